package solve

import (
	"context"
	"runtime"
	"testing"

	"bergerie/board"
	"bergerie/board/lamb"
)

func proofFor(t testing.TB, p *lamb.Position) knowledge {
	f, worthTrying := familyFor(p.Size().Width, len(p.Wolves()))
	if !worthTrying {
		t.Fatalf("no family for %s", p)
	}
	return knowledge{proof: prove(context.Background(), takeCensus(context.Background(), f), p.Size(), phaseOf(p), DefaultMemory, &progressCounter{})}
}

// strategy asks a proof for the wolves' move; nothing else is taken on its word.
func strategy(k knowledge, p *lamb.Position) lamb.Move {
	dice := board.NewDice(0, 0)
	return pick(k.analyse(p).Moves, func(m MoveValue) int { return m.Merit(lamb.Wolves)<<8 + positionalScore(p, m.Move) }, &dice)
}

// walkReplies plays every move of the lamb's against the strategy, by the rules
// alone, and returns the number of positions with the lamb to move.
func walkReplies(t testing.TB, first lamb.Position) int {
	k := proofFor(t, &first)
	seen, pending := map[string]bool{}, []lamb.Position(nil)
	reach := func(p lamb.Position) {
		if p.Turn() == lamb.Wolves && !p.Outcome().Over {
			move := strategy(k, &p)
			if err := p.Check(move); err != nil {
				t.Fatalf("%s: %v", &p, err)
			}
			p.Apply(move)
		}
		if p.Outcome().WonBy(lamb.Lamb) {
			t.Fatalf("the lamb wins at %s", &p)
		}
		if name := p.String(); !seen[name] {
			seen[name] = true
			pending = append(pending, p)
		}
	}
	reach(first)
	for len(pending) > 0 {
		p := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, move := range p.Moves() {
			next := p
			next.Apply(move)
			reach(next)
		}
	}
	return len(seen)
}

func TestTheWolvesStrategyBeatsEveryReply(t *testing.T) {
	starts := []lamb.Position{start(t, 6, 6, 0, lamb.Wolves), start(t, 9, 4, 0, lamb.Lamb)}
	if !testing.Short() {
		// On 8×40 most layers are repeats, and most of the lamb's squares are beyond the window.
		starts = append(starts, start(t, 12, 12, 0, lamb.Lamb), start(t, 12, 12, 0, lamb.Wolves), start(t, 11, 11, 0, lamb.Lamb),
			start(t, 8, 40, 0, lamb.Lamb), start(t, 10, 11, 6, lamb.Lamb),
			start(t, 11, 4, 0, lamb.Wolves), start(t, 15, 4, 0, lamb.Lamb), start(t, 37, 4, 0, lamb.Lamb))
	}
	for _, p := range starts {
		t.Logf("%s: %d positions", &p, walkReplies(t, p))
	}
}

func TestNeitherProofNorRaceContradictsATable(t *testing.T) {
	games, claims := 150, 0
	starts := []lamb.Position{start(t, 7, 7, 0, lamb.Wolves), start(t, 6, 6, 0, lamb.Lamb), start(t, 6, 19, 0, lamb.Lamb),
		start(t, 7, 4, 0, lamb.Lamb), start(t, 9, 4, 0, lamb.Wolves), start(t, 11, 4, 0, lamb.Lamb), start(t, 13, 4, 0, lamb.Wolves)}
	if testing.Short() {
		games, starts = 3, starts[:1]
	}
	for i, first := range starts {
		k, s, dice := proofFor(t, &first), newSolver(t), board.NewDice(2, uint64(i))
		for game := 0; game < games; game++ {
			for p := first; !p.Outcome().Over; {
				got, want := k.analyse(&p), analyse(s, p)
				if got.Known && got.Winner != want.Winner || got.Exact && got.Plies != want.Plies {
					t.Fatalf("%s: got %+v, want %+v", &p, got.Value, want.Value)
				}
				move := got.Moves[dice.Roll(len(got.Moves))].Move
				if got.WonBy(lamb.Wolves) && p.Turn() == lamb.Wolves && dice.Roll(10) > 0 {
					move = strategy(k, &p)
					claims++
				}
				p.Apply(move)
			}
		}
	}
	if claims < games {
		t.Errorf("the proofs made only %d claims", claims)
	}
}

func TestOneGraphHoldsTheShapesOfBothParities(t *testing.T) {
	ctx := context.Background()
	f, _ := familyFor(12, 6)
	counted := takeCensus(ctx, f)
	g := newGraph(ctx, counted, 0)
	for parity, shapes := range counted.listings {
		shapes.each(ctx, func(s shape) {
			if parity == 1 {
				s = f.mirrorShape(s)
			}
			if _, found := g[s.depths()].find(&s); !found {
				t.Fatalf("%b is missing, for parity %d", s, parity)
			}
		})
	}
}

func TestWolvesOneShortAreTriedOnLowBoardsOnly(t *testing.T) {
	for height, want := range map[int]bool{4: true, 6: false} {
		p := start(t, 11, height, 0, lamb.Lamb)
		f, _ := familyFor(11, 5)
		r := proofRecipe(key{size: p.Size(), wolves: 5, phase: phaseOf(&p)}, f, budget{DefaultMemory, DefaultMemory})
		known := r.build(context.Background(), r.measure(context.Background()), &progressCounter{})
		if got := known.proof != nil; got != want || known.lacksProof {
			t.Errorf("height %d: got a proof: %v, short of memory: %v", height, got, known.lacksProof)
		}
	}
}

func TestASmallProofFitsInTheMemoryThatItAsksFor(t *testing.T) {
	for width := 3; width <= 8; width++ {
		f, _ := familyFor(width, (width+1)/2)
		r := proofRecipe(key{size: board.Size{Width: width, Height: 99}, wolves: f.wolves}, f, budget{DefaultMemory, DefaultMemory})
		if r.build(context.Background(), r.measure(context.Background()), &progressCounter{}).proof == nil {
			t.Errorf("width %d: no proof", width)
		}
	}
}

func TestAWideProofIsSmallWithAnyNumberOfThreads(t *testing.T) {
	if testing.Short() {
		t.Skip("it proves a wide board twice")
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	p := start(t, 34, 34, 0, lamb.Lamb)
	alone := proofFor(t, &p).proof
	runtime.GOMAXPROCS(4)
	shared := proofFor(t, &p).proof
	if !alone.covers(&p) || !shared.covers(&p) || alone.bytes() != shared.bytes() || alone.bytes() > 8<<20 {
		t.Errorf("got %v in %d bytes, and %v in %d", alone.covers(&p), alone.bytes(), shared.covers(&p), shared.bytes())
	}
}

func TestAColumnKeepsNumbersOfEveryWidth(t *testing.T) {
	for width := uint(0); width <= 32; width++ {
		numbers, unpacked := make([]uint32, 67), make([]uint32, 67)
		for i := range numbers {
			numbers[i] = uint32(board.Mix(uint64(i)) & (1<<width - 1))
		}
		c := newColumn(numbers)
		c.unpack(unpacked)
		for i, want := range numbers {
			if got := c.at(uint32(i)); got != want || unpacked[i] != want {
				t.Fatalf("width %d, number %d: got %d and %d, want %d", width, i, got, unpacked[i], want)
			}
		}
	}
}

// BenchmarkWalk checks larger proofs in the same way as the test.
func BenchmarkWalk(b *testing.B) {
	for _, side := range []int{20, 26} {
		p := start(b, side, side, 0, lamb.Lamb)
		b.Run(p.Size().String(), func(b *testing.B) { b.ReportMetric(float64(walkReplies(b, p)), "positions") })
	}
}
