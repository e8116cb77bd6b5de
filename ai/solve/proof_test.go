package solve

import (
	"context"
	"testing"

	"bergerie/ai/solve/internal/cache"
	"bergerie/ai/solve/internal/work"
	"bergerie/ai/solve/table"
	"bergerie/board"
	"bergerie/board/lamb"
)

// buildProof gives a proof just the memory that it asks for.
func buildProof(scope table.Scope) evaluator {
	r := proofRecipe(scope, cache.Limits{Wanted: DefaultMemory, Process: DefaultMemory})
	return r.Build(context.Background(), r.Measure(context.Background()), &work.Progress{}).(evaluator)
}

func proofFor(t testing.TB, p *lamb.Position) evaluator {
	e := buildProof(table.ScopeOf(p))
	if e.proof == nil {
		t.Fatalf("no proof for %s", p)
	}
	return e
}

// strategy asks a proof for the wolves' move; nothing else is taken on its word.
func strategy(k evaluator, p *lamb.Position) lamb.Move {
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

func TestWolvesOneShortAreTriedOnLowBoardsOnly(t *testing.T) {
	for height, want := range map[int]bool{4: true, 6: false} {
		p := start(t, 11, height, 0, lamb.Lamb)
		known := buildProof(table.ScopeOf(&p))
		if got := known.proof != nil; got != want || known.shortOfMemory {
			t.Errorf("height %d: got a proof: %v, short of memory: %v", height, got, known.shortOfMemory)
		}
	}
}

func TestASmallProofFitsInTheMemoryThatItAsksFor(t *testing.T) {
	for width := 3; width <= 8; width++ {
		if buildProof(table.Scope{Size: board.Size{Width: width, Height: 99}, Wolves: (width + 1) / 2}).proof == nil {
			t.Errorf("width %d: no proof", width)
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
