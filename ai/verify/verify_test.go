package verify_test

import (
	"context"
	"errors"
	"runtime"
	"testing"

	"bergerie/ai/solve"
	"bergerie/ai/verify"
	"bergerie/board"
	"bergerie/board/lamb"
)

const plenty = 1 << 30

// withClaim lends the solver's claim for the default start of a square board.
func withClaim(t *testing.T, side int, first board.Side, use func(lamb.Position, verify.Claim)) {
	setup := lamb.DefaultSetup(board.Size{Width: side, Height: side})
	setup.First = first
	start, err := setup.Position()
	if err != nil {
		t.Fatal(err)
	}
	var solver solve.Solver
	defer func() { _ = solver.Close() }()
	values := solver.WithStrategy(context.Background(), []lamb.Position{start}, nil, func(s *solve.Strategy) {
		use(start, verify.Claim{
			Size: start.Size(), Wolves: start.Wolves(), Lambs: []board.Cell{start.Lamb()},
			WolvesFirst: first == lamb.Wolves, Strategy: s.For,
		})
	})
	if !values[0].WonBy(lamb.Wolves) {
		t.Fatalf("no strategy for %s", &start)
	}
}

// countByTheGamesRules walks a strategy with package lamb, and adds to seen the positions with the lamb to move.
func countByTheGamesRules(p lamb.Position, strategy verify.Strategy, seen map[string]bool) {
	if p.Turn() == lamb.Wolves {
		from, to, _ := strategy(p.Wolves())(p.Lamb())
		p.Apply(lamb.Move{From: from, To: to})
	}
	if seen[p.String()] {
		return
	}
	seen[p.String()] = true
	for _, move := range p.Moves() {
		next := p
		next.Apply(move)
		countByTheGamesRules(next, strategy, seen)
	}
}

func TestTheCountIsThatOfTheGamesRulesOnAnyNumberOfThreads(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	sides := []int{7, 8, 12} // The last has a proof, and the others tables.
	if testing.Short() {
		sides = sides[:1]
	}
	for _, side := range sides {
		for _, first := range []board.Side{lamb.Lamb, lamb.Wolves} {
			withClaim(t, side, first, func(start lamb.Position, claim verify.Claim) {
				seen := map[string]bool{}
				countByTheGamesRules(start, claim.Strategy, seen)
				for _, threads := range []int{1, 5} {
					runtime.GOMAXPROCS(threads)
					if got, err := verify.Walk(context.Background(), claim, plenty, nil); err != nil || got != int64(len(seen)) {
						t.Errorf("%s on %d threads: got %d, %v; want %d", &start, threads, got, err, len(seen))
					}
				}
			})
		}
	}
}

// withOneMove returns a claim whose strategy differs in one position alone.
func withOneMove(claim verify.Claim, where lamb.Position, move lamb.Move) verify.Claim {
	sound := claim.Strategy
	claim.Strategy = func(wolves []board.Cell) verify.Answer {
		return func(at board.Cell) (from, to board.Cell, ok bool) {
			if here, _ := lamb.NewPosition(where.Size(), wolves, at, lamb.Wolves); here == where {
				return move.From, move.To, true
			}
			return sound(wolves)(at)
		}
	}
	return claim
}

func TestOneWrongMoveIsCaught(t *testing.T) {
	var judge solve.Solver
	defer func() { _ = judge.Close() }()
	caught := 0
	withClaim(t, 8, lamb.Lamb, func(p lamb.Position, claim verify.Claim) {
		for !p.Outcome().Over {
			p.Apply(p.Moves()[0])
			for _, move := range judge.Analyse(context.Background(), p, nil).Moves {
				_, err := verify.Walk(context.Background(), withOneMove(claim, p, move.Move), plenty, nil)
				var flaw *verify.Flaw
				if errors.As(err, &flaw) != move.WonBy(lamb.Lamb) {
					t.Errorf("%s in %s is worth %+v, but the walk says %v", move.Move, &p, move.Value, err)
				}
				if flaw != nil {
					caught++
				}
			}
			if testing.Short() && caught > 0 {
				return
			}
			from, to, _ := claim.Strategy(p.Wolves())(p.Lamb())
			p.Apply(lamb.Move{From: from, To: to})
		}
	})
	if caught == 0 {
		t.Error("no wrong move was tried")
	}
}

// walkWithMove walks a position against a strategy that knows one move.
func walkWithMove(t *testing.T, position, text string) board.Message {
	p, errPosition := lamb.ParsePosition(position)
	move, errMove := lamb.ParseMove(text)
	if errPosition != nil || errMove != nil {
		t.Fatal(errPosition, errMove)
	}
	claim := verify.Claim{Size: p.Size(), Wolves: p.Wolves(), Lambs: []board.Cell{p.Lamb()}, WolvesFirst: p.Turn() == lamb.Wolves}
	claim.Strategy = func([]board.Cell) verify.Answer {
		return func(board.Cell) (from, to board.Cell, ok bool) { return from, to, false }
	}
	_, err := verify.Walk(context.Background(), withOneMove(claim, p, move), plenty, nil)
	var flaw *verify.Flaw
	if errors.As(err, &flaw) {
		return flaw.Reason
	}
	return ""
}

func TestIllegalMovesAreCaught(t *testing.T) {
	for why, move := range map[string]string{
		"backwards": "e5-d6", "straight": "e5-e4", "too far": "e5-c3", "sideways": "e5-b4", "onto a wolf": "f6-e5",
		"onto the lamb": "e5-d4", "off the board": "h6-i5", "no wolf": "b6-a5", "the lamb": "d4-c3",
	} {
		if got := walkWithMove(t, "8x8:f6,h6,e5:d4:wolves", move); got != verify.ErrIllegal {
			t.Errorf("%s: got %q", why, got)
		}
	}
}

func TestOnlyATrappedLambLoses(t *testing.T) {
	for position, want := range map[string]board.Message{
		"4x4:c3:a1:wolves": "",
		"4x4:c3:c1:wolves": verify.ErrNoMove,
		"4x4:c1:a1:wolves": verify.ErrIllegal,
		"4x4:c3:d4:lamb":   verify.ErrEscape,
		"4x4:b2:a3:lamb":   verify.ErrEscape,
	} {
		if got := walkWithMove(t, position, "c3-b2"); got != want {
			t.Errorf("%s: got %q, want %q", position, got, want)
		}
	}
}

func TestAWalkThatIsCutShortFails(t *testing.T) {
	withClaim(t, 7, lamb.Lamb, func(_ lamb.Position, claim verify.Claim) {
		ctx, cancel := context.WithCancel(context.Background())
		defer cancel()
		if got, err := verify.Walk(ctx, claim, plenty, func(int, int) { cancel() }); got != 1 || !errors.Is(err, context.Canceled) {
			t.Errorf("cancelled after a round: got %d, %v", got, err)
		}
		if _, err := verify.Walk(context.Background(), claim, 1000, nil); !errors.Is(err, verify.ErrMemory) {
			t.Errorf("with little memory: got %v", err)
		}
	})
}
