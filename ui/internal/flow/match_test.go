package flow

import (
	"context"
	"errors"
	"strings"
	"testing"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/ui/internal/task"
)

// bench is an event loop that the test turns itself.
type bench struct {
	*Match
	t       *testing.T
	runner  task.Runner
	posted  chan func()
	failure error
}

// ponderer thinks until it is told to move.
type ponderer struct{}

func (ponderer) Choose(ctx context.Context, request ai.Request) (ai.Choice, error) {
	<-ctx.Done()
	return ai.Choice{Move: request.State.Moves()[0]}, nil
}

type cheat struct{}

func (cheat) Choose(context.Context, ai.Request) (ai.Choice, error) {
	return ai.Choice{Move: "a1-a8"}, nil
}

func newBench(t *testing.T, lambPlayer, wolvesPlayer string) *bench {
	game, err := lamb.NewGame(lamb.DefaultSetup(board.Size{Width: 8, Height: 8}))
	if err != nil {
		t.Fatal(err)
	}
	b := &bench{t: t, posted: make(chan func(), 1000)}
	b.runner = task.Runner{Post: func(f func()) { b.posted <- f }, Hasten: 1000}
	players := map[string]ai.Player{"random": ai.Random{}, "ponderer": ponderer{}, "cheat": cheat{}}
	b.Match = New(&Host{
		Runner: &b.runner, Changed: func() {}, Failed: func(err error) { b.failure = err },
		Player: func(name string, _ uint64) (ai.Player, error) { return players[name], nil },
	}, save.Record{Game: game, Seats: [2]save.Seat{{Machine: lambPlayer}, {Machine: wolvesPlayer}}})
	b.Resume()
	t.Cleanup(b.runner.Close)
	return b
}

func (b *bench) settle() {
	for b.runner.Busy() {
		(<-b.posted)()
	}
}

func (b *bench) play(moves string) {
	for _, move := range strings.Fields(moves) {
		if err := b.Play(move); err != nil {
			b.t.Fatal(err)
		}
	}
}

func (b *bench) expectPlies(want int) {
	b.t.Helper()
	if len(b.Played()) != want {
		b.t.Fatalf("played %v, want %d plies", b.Played(), want)
	}
}

func TestAMoveForAnOldPositionIsDropped(t *testing.T) {
	b := newBench(t, "", "ponderer")
	b.play("e1-d2")
	b.Undo()
	b.runner.Close()
	for len(b.posted) > 0 {
		(<-b.posted)()
	}
	b.expectPlies(0)
}

func TestMoveNowGetsAMove(t *testing.T) {
	b := newBench(t, "ponderer", "")
	b.MoveNow()
	b.settle()
	b.expectPlies(1)
}

func TestUndoKeepsTheHumanOnTheSameSide(t *testing.T) {
	b := newBench(t, "random", "")
	if b.settle(); b.CanUndo() {
		t.Error("the machine's first move is not the human's to undo")
	}
	b.play("b8-a7")
	b.settle()
	b.Undo()
	b.settle()
	b.expectPlies(1)
	b.Redo()
	b.expectPlies(3)
	if !b.Record().Assisted {
		t.Error("an undo must mark the game as assisted")
	}
}

func TestANewMoveReplacesWhatWasUndone(t *testing.T) {
	b := newBench(t, "", "")
	b.play("e1-d2 b8-a7 d2-c3")
	b.ChangeSides()
	b.Undo()
	b.play("d2-e3")
	if record := b.Record(); len(b.Ahead()) > 0 || record.Moves[2] != "d2-e3" || len(record.Comments) > 0 {
		t.Errorf("got %+v", record)
	}
}

func TestUndoPausesTheMachinePlayingItself(t *testing.T) {
	b := newBench(t, "random", "random")
	b.settle()
	plies := len(b.Played())
	b.Undo()
	b.settle()
	b.expectPlies(plies - 1)
}

func TestAMachinesIllegalMoveIsReported(t *testing.T) {
	b := newBench(t, "cheat", "")
	if b.settle(); !errors.Is(b.failure, lamb.ErrNoPiece) || !b.Paused() {
		t.Errorf("got %v", b.failure)
	}
}
