package ai_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/lamb"
)

func start(t *testing.T) board.State {
	t.Helper()
	game, err := lamb.NewGame(lamb.DefaultSetup(board.Size{Width: 8, Height: 8}))
	if err != nil {
		t.Fatal(err)
	}
	return game.Start()
}

func TestRandomPicksEveryMove(t *testing.T) {
	state, picked := start(t), map[string]bool{}
	for seed := uint64(0); seed < 20; seed++ {
		choice, err := ai.Random{Seed: seed}.Choose(context.Background(), ai.Request{State: state})
		if err != nil {
			t.Fatal(err)
		}
		picked[choice.Move] = true
	}
	if len(picked) != 2 || !picked["e1-d2"] || !picked["e1-f2"] {
		t.Errorf("picked %v", picked)
	}
}

func TestPlayOutReturnsTheWholeGame(t *testing.T) {
	state, replay := start(t), start(t)
	moves, err := ai.PlayOut(context.Background(), state, [2]ai.Player{ai.Random{Seed: 1}, ai.Random{Seed: 2}}, ai.NoLimit)
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range moves {
		if _, err := replay.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	if !replay.Outcome().Over || replay.String() != state.String() {
		t.Errorf("the moves lead to %s, the game to %s", replay, state)
	}
	if _, err := (ai.Random{}).Choose(context.Background(), ai.Request{State: state}); !errors.Is(err, board.ErrGameOver) {
		t.Errorf("after the end: got %v", err)
	}
}

type stubborn string

func (s stubborn) Choose(context.Context, ai.Request) (ai.Choice, error) {
	return ai.Choice{Move: string(s)}, nil
}

func TestPlayOutStopsAtAnIllegalMove(t *testing.T) {
	moves, err := ai.PlayOut(context.Background(), start(t), [2]ai.Player{stubborn("e1-d2"), ai.Random{}}, ai.NoLimit)
	if len(moves) != 2 || !errors.Is(err, lamb.ErrNoPiece) {
		t.Errorf("got %v, %v", moves, err)
	}
}

func TestPlayOutStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	moves, err := ai.PlayOut(ctx, start(t), [2]ai.Player{ai.Random{}, ai.Random{}}, ai.NoLimit)
	if len(moves) != 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, %v", moves, err)
	}
}

func TestALimitReplacesTheUsualTime(t *testing.T) {
	for limit, wantEnded := range map[time.Duration]bool{0: true, ai.NoLimit: false} {
		ctx, cancel := ai.Request{Limit: limit}.Timed(context.Background(), -time.Hour)
		if ended := ctx.Err() != nil; ended != wantEnded {
			t.Errorf("limit %v: ended is %v", limit, ended)
		}
		cancel()
	}
}
