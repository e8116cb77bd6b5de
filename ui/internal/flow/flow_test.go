package flow

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/ui/internal/task"
)

// lambEscapes is a whole game on 4×4.
const lambEscapes = "c1-b2 b4-a3 b2-c3 a3-b2 c3-b4"

// harness is a controller on an event loop that the test turns itself.
type harness struct {
	*Controller
	*testing.T
	runner  task.Runner
	store   save.Store
	posted  chan func()
	warning error
}

// scripted plays one move whatever the position. With none, it thinks until it is told to move.
type scripted string

func (s scripted) Choose(ctx context.Context, request ai.Request) (ai.Choice, error) {
	if s != "" {
		return ai.Choice{Move: string(s)}, nil
	}
	<-ctx.Done()
	return ai.Choice{Move: request.State.Moves()[0]}, nil
}

func opponent(_, name string) (ai.Opponent, error) {
	player := map[string]ai.Player{"random": ai.Random{}, "slow": scripted(""), "b4-a3": scripted("b4-a3")}[name]
	if player == nil {
		return nil, errors.New("no such player")
	}
	return ai.BuiltIn(func(uint64) (ai.Player, error) { return player, nil }), nil
}

// open opens a record on 4×4.
func open(t *testing.T, text string) *harness {
	h := &harness{T: t, store: save.Store{Dir: t.TempDir()}, posted: make(chan func(), 1000)}
	h.runner = task.Runner{Post: func(f func()) { h.posted <- f }, Hasten: 1000}
	h.Controller = New(Host{
		Runner: &h.runner, Store: h.store, NextSeed: func() uint64 { return 1 }, Opponent: opponent, Changed: func() {},
		DefaultName: func(number int) string { return []string{"Ann", "Bob"}[number-1] },
		Player:      func() string { return "Ann" },
		Warn: func(err error) {
			if err != nil {
				h.warning = err
			}
		},
	})
	t.Cleanup(func() { _ = h.runner.Close() })
	h.Open(h.parse(text), "")
	return h
}

func (h *harness) parse(text string) record.Record {
	rec, err := record.Parse([]byte("[Size 4x4]" + text))
	if err != nil {
		h.Fatal(err)
	}
	return rec
}

// expect lets all work finish, and checks the mode and the number of moves.
func (h *harness) expect(mode *Mode, plies int) {
	h.Helper()
	for h.runner.Busy() {
		(<-h.posted)()
	}
	if h.Mode() != mode || len(h.Record().Moves) != plies {
		h.Fatalf("mode %+v after %v, want mode %+v and %d plies", h.Mode(), h.Record().Moves, mode, plies)
	}
}

func (h *harness) play(moves string) {
	h.Helper()
	if err := h.Play(moves); err != nil {
		h.Fatal(err)
	}
}

func TestAMoveForAnOldPositionIsDropped(t *testing.T) {
	h := open(t, "[WolvesMachine b4-a3]")
	h.play("c1-b2")
	// The delay, the search and the three steps of saving have all ended, and wait for the loop.
	var ended []func()
	for len(ended) < 5 {
		ended = append(ended, <-h.posted)
	}
	h.ChangeSides()
	for _, finish := range ended {
		finish()
	}
	h.expect(Playing, 1)
}

func TestMoveNowGetsAMove(t *testing.T) {
	h := open(t, "[LambMachine slow]")
	h.MoveNow()
	h.expect(Playing, 1)
}

func TestUndoKeepsTheHumanOnTheSameSide(t *testing.T) {
	h := open(t, "[LambMachine random]")
	h.expect(Playing, 1)
	h.Undo()
	h.play("b4-c3")
	h.expect(Playing, 3)
	h.Undo()
	h.expect(Playing, 1)
	h.Redo()
	h.expect(Playing, 3)
	if !h.Record().Assisted {
		t.Error("an undo must mark the game as assisted")
	}
}

func TestANewMoveReplacesWhatWasUndone(t *testing.T) {
	h := open(t, "c1-b2 b4-a3 b2-c3")
	h.ChangeSides()
	h.Undo()
	h.play("b2-a1")
	if rec := h.Record(); h.Length() != 3 || rec.Moves[2] != "b2-a1" || len(rec.Comments) > 0 {
		t.Errorf("got %+v", rec)
	}
}

func TestAGameKeepsItsDateUntilAMoveIsPlayed(t *testing.T) {
	h := open(t, "[Date 2020-11-20] c1-b2")
	before := h.Snapshot().Date
	h.play("b4-a3")
	if before.Year() != 2020 || !h.Snapshot().Date.After(before) {
		t.Errorf("got %v, then %v", before, h.Snapshot().Date)
	}
}

func TestUndoPausesTheMachinePlayingItself(t *testing.T) {
	h := open(t, "[LambMachine random][WolvesMachine random] c1-b2 b4-a3")
	h.Undo()
	h.expect(Playing, 1)
}

func TestAMachinesIllegalMoveIsReported(t *testing.T) {
	h := open(t, "[LambMachine b4-a3]")
	h.expect(Playing, 0)
	if h.warning == nil || !h.IsPaused() {
		t.Errorf("got %v", h.warning)
	}
}

func TestSeveralMovesAreAllPlayedOrNone(t *testing.T) {
	h := open(t, "[WolvesMachine slow]")
	for text, want := range map[string]string{"c1-b2 b4-a3 x": `"x" is refused`, "c1 c2": "c2 is not one diagonal", "c1-c2 b4-a3": "c2 is not one diagonal"} {
		if err := h.Play(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
	h.play("1. c1-b2, b4-a3")
	h.expect(Playing, 2)
	if !h.Record().Assisted {
		t.Error("playing the machine's move must mark the game as assisted")
	}
}

func TestAPuzzleIsNeverKeptScoredOrRemembered(t *testing.T) {
	h := open(t, "[WolvesMachine random] c1-b2 b4-a3")
	_, seats := h.Setup()
	puzzle := NewExercise("no")
	h.StartExercise(puzzle, h.Record().Game, [2]record.Seat{}, nil)
	playThrough := func() {
		for _, move := range strings.Fields(lambEscapes) {
			h.play(move)
			h.Accept()
		}
	}
	playThrough()
	h.Rematch()
	playThrough()
	h.StartReplay(h.Snapshot(), 4)
	_ = h.TakeOver()
	h.play("c3-b4")
	h.SetSeats([2]record.Seat{{Machine: "slow"}})
	h.Remember()
	h.expect(puzzle, 5)
	h.Leave()
	h.expect(Playing, 2)
	if last, _ := h.store.LastSetup("lamb"); last.Seats != seats || len(h.store.Archive()) > 0 || h.Record().Assisted {
		t.Errorf("remembered %v, archived %v", last.Seats, h.store.Archive())
	}
}

func TestAFinishedGameKeepsItsPlayers(t *testing.T) {
	h := open(t, "")
	h.play(lambEscapes)
	h.ChangeSides()
	h.expect(Over, 5)
	if winner := h.Snapshot().Seats[0].Name; winner != "Ann" || h.store.Archive()[0].Seats[0].Name != "Ann" {
		t.Errorf("the winner is saved as %s", winner)
	}
	h.Rematch()
	if h.Record().Seats[0].Name != "Bob" {
		t.Error("the rematch does not have the sides changed")
	}
}

func TestNobodyTakesAnOutsideBotsPlaceUnasked(t *testing.T) {
	h := open(t, "[WolvesMachine team7][Forfeit wolves] c1-b2")
	h.expect(Over, 1)
	h.Undo()
	h.expect(Seating, 0)
	h.Redo()
	h.expect(Over, 1)
	if rec := h.Snapshot(); rec.Outcome.Why != board.Forfeit || rec.Seats[1].Machine != "team7" || len(h.store.Archive()) > 0 {
		t.Errorf("got %+v, archived %v", rec, h.store.Archive())
	}
	h.Rematch()
	h.expect(Seating, 0)
	h.Open(h.parse("[WolvesMachine team7] c1-b2"), "")
	h.expect(Seating, 1)
	h.SetSeats([2]record.Seat{1: {Machine: "b4-a3"}})
	h.expect(Playing, 2)
}

func TestAnAbandonedGameIsSetAside(t *testing.T) {
	h := open(t, "")
	h.play("c1-b2")
	h.StartPlacing(h.Record().Game, [2]record.Seat{})
	h.expect(Placing, 0)
	if offered, _, err := h.store.LatestInProgress(func(save.Entry) bool { return true }); len(h.store.Unfinished()) != 1 || err == nil {
		t.Errorf("unfinished %v, in progress %v", h.store.Unfinished(), offered)
	}
}

func TestAGameThatCouldNotBeSavedIsTriedAgainAfterItIsLeft(t *testing.T) {
	h := open(t, "")
	obstacle := filepath.Join(h.store.Dir, "unfinished")
	if err := os.WriteFile(obstacle, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	h.play("c1-b2")
	h.StartPlacing(h.Record().Game, [2]record.Seat{})
	h.expect(Placing, 0)
	if h.SaveError() == nil || os.Remove(obstacle) != nil {
		t.Fatal("the failure is not reported")
	}
	h.play("c1-d2")
	h.expect(Playing, 1)
	if h.SaveError() != nil || len(h.store.Unfinished()) != 2 || len(h.autosaves) != 1 {
		t.Errorf("got %v, with %v", h.SaveError(), h.store.Unfinished())
	}
}

func TestPlayGoesOnWhileTheDiskIsBusy(t *testing.T) {
	h := open(t, "")
	release := make(chan struct{})
	defer close(release)
	h.runner.Write(func() error {
		<-release
		return nil
	}, func(error) {})
	h.play("c1-b2")
	h.Remember()
	h.play("b4-a3")
	h.play("b2-c3")
	<-h.autosave().written
	if kept := h.store.Unfinished(); len(kept) != 1 || kept[0].Plies != 3 {
		t.Errorf("a program killed now would leave %+v", kept)
	}
}
