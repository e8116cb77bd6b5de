package arena

import (
	"context"
	"fmt"
	"runtime/debug"

	"bergerie/ai"
	"bergerie/board"
)

// Result is one finished game of a tournament.
type Result struct {
	// Number counts from 1 in the order of the schedule, which is not that of finishing.
	Number int
	// Entrants gives, for each side, a place in the tournament's list.
	Entrants [2]int
	Game     board.Game
	Moves    []string
	Outcome  board.Outcome
	// Forfeit, if not nil, is what the loser did wrong.
	Forfeit error
}

// referee plays one game. Its error is the program's own or the context's; a bot's fault is a forfeit.
func (t *Tournament) referee(ctx context.Context, r *Result, seed uint64) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v\n%s", cause, debug.Stack())
		}
	}()
	blame := func(side board.Side, fault error) error {
		if ctx.Err() != nil || !t.Entrants[r.Entrants[side]].isProgram() {
			return fault
		}
		r.Forfeit = fault
		r.Outcome = board.Outcome{Over: true, Winner: side.Other(), Why: board.Forfeit}
		return nil
	}
	t.announce(*r)
	var players [2]ai.Player
	for side, place := range r.Entrants {
		session, err := t.Entrants[place].opponent(t.readyTime(), t.MoveTime, nil).Open(ctx, r.Game, board.Mix(seed+uint64(side)))
		if err != nil {
			return blame(board.Side(side), err)
		}
		defer session.Close()
		players[side] = session
	}
	state := r.Game.Start()
	for !state.Outcome().Over {
		move, err := t.move(ctx, players[state.Turn()], state)
		if err != nil {
			return blame(state.Turn(), err)
		}
		r.Moves = append(r.Moves, move)
		r.Outcome = state.Outcome()
		t.announce(*r)
	}
	r.Outcome = state.Outcome()
	return nil
}

func (t *Tournament) move(ctx context.Context, player ai.Player, state board.State) (string, error) {
	choice, err := player.Choose(ctx, ai.Request{State: state.Clone(), Limit: t.MoveTime})
	if err != nil {
		return "", err
	}
	if err := ctx.Err(); err != nil {
		return "", err
	}
	return play(state, choice)
}

func (t *Tournament) announce(r Result) {
	if t.Moved != nil {
		r.Moves = append([]string(nil), r.Moves...)
		t.Moved(r)
	}
}
