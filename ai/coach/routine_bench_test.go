package coach

import (
	"context"
	"fmt"
	"testing"
	"time"

	"bergerie/ai"
	"bergerie/ai/hunt"
	"bergerie/board"
	"bergerie/board/lamb"
)

func start(t testing.TB, width, height int, first board.Side) lamb.Position {
	setup := lamb.DefaultSetup(board.Size{Width: width, Height: height})
	setup.First = first
	p, err := setup.Position()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func choose(t testing.TB, player ai.Player, p lamb.Position, limit time.Duration) lamb.Move {
	choice, err := player.Choose(context.Background(), ai.Request{State: lamb.NewState(p), Limit: limit})
	if err != nil {
		t.Fatal(err)
	}
	move, err := lamb.ParseMove(choice.Move)
	if err != nil {
		t.Fatal(err)
	}
	return move
}

// effort counts what the wolves' player had to do over some games.
type effort struct {
	games, wins, moves, choices, handBacks int
	inRoutine                              time.Duration
}

// play adds a game in which the wolves make the routine move if there is one, and otherwise ask.
func (e *effort) play(t testing.TB, c *Coach, p lamb.Position, opponent, ask func(lamb.Position) lamb.Move) {
	wasRoutine := true
	for !p.Outcome().Over {
		if p.Turn() == lamb.Lamb {
			p.Apply(opponent(p))
			continue
		}
		began := time.Now()
		step, isRoutine := c.Routine(context.Background(), p, nil)
		move := step.Move
		e.inRoutine += time.Since(began)
		e.moves++
		if !isRoutine {
			move = ask(p)
			e.choices++
		}
		if wasRoutine && !isRoutine {
			e.handBacks++
		}
		if err := p.Check(move); err != nil {
			t.Fatalf("%v in %v: %v", move, &p, err)
		}
		wasRoutine = isRoutine
		p.Apply(move)
	}
	e.games++
	if p.Outcome().Winner == lamb.Wolves {
		e.wins++
	}
}

func (e *effort) report(b *testing.B) {
	b.ReportMetric(100*float64(e.choices)/float64(e.moves), "%chosen")
	b.ReportMetric(float64(e.moves)/float64(e.games), "moves/game")
	b.ReportMetric(float64(e.handBacks)/float64(e.games), "hand-backs/game")
	b.ReportMetric(100*float64(e.wins)/float64(e.games), "%won")
	b.ReportMetric(float64(e.inRoutine.Microseconds())/float64(e.moves), "µs/call")
}

// lambOfLevel returns a lamb's play. Level 5 gets little time, or a game would take many minutes.
func lambOfLevel(t testing.TB, c *Coach, level int, seed uint64) func(lamb.Position) lamb.Move {
	if level > hunt.Levels {
		return func(p lamb.Position) lamb.Move { return choose(t, c.player.WithSeed(seed), p, 10*time.Millisecond) }
	}
	return func(p lamb.Position) lamb.Move { return choose(t, hunt.NewPlayer(level, seed), p, ai.NoLimit) }
}

func hints(t testing.TB, c *Coach) func(lamb.Position) lamb.Move {
	return func(p lamb.Position) lamb.Move {
		hint, err := c.Hint(context.Background(), p)
		if err != nil {
			t.Fatal(err)
		}
		return hint.Move
	}
}

// BenchmarkRoutineShare plays one game for each seed: -benchtime 10x plays ten.
func BenchmarkRoutineShare(b *testing.B) {
	for _, side := range []int{8, 30} {
		for _, level := range []int{2, 3, 5} {
			side, level := side, level
			b.Run(fmt.Sprintf("%dx%d/level%d", side, side, level), func(b *testing.B) {
				c := New()
				defer c.Close()
				p := start(b, side, side, lamb.Lamb)
				c.analyse(context.Background(), p)
				var e effort
				for seed := 0; seed < b.N; seed++ {
					e.play(b, c, p, lambOfLevel(b, c, level, uint64(seed)), hints(b, c))
				}
				e.report(b)
			})
		}
	}
}

func BenchmarkRoutineOnWidestBoard(b *testing.B) {
	c := New()
	defer c.Close()
	p := start(b, lamb.MaxSize, lamb.MaxSize, lamb.Lamb)
	c.analyse(context.Background(), p)
	b.ResetTimer()
	var e effort
	for seed := 0; seed < b.N; seed++ {
		e.play(b, c, p, lambOfLevel(b, c, 3, uint64(seed)), hints(b, c))
	}
	e.report(b)
}
