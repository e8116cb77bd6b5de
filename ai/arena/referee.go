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
	// SecondForfeit is not nil if neither side got ready. It is then the fault of side 1, and Forfeit
	// that of side 0. The outcome is a draw, since nobody wins, but standings count a loss for each.
	SecondForfeit error
	// Logs holds, for each side that is a program, the start and the end of its exchange, if the tournament keeps them.
	Logs [2]string
}

// Faults returns, for each side, why it forfeits, or nil.
func (r Result) Faults() (faults [2]error) {
	if r.SecondForfeit != nil {
		return [2]error{r.Forfeit, r.SecondForfeit}
	}
	faults[r.Outcome.Winner.Other()] = r.Forfeit
	return faults
}

// AddForfeit ends the game by a side's fault. If both sides forfeit, side 0 must come first.
func (r *Result) AddForfeit(side board.Side, fault error) {
	if r.Forfeit != nil {
		r.SecondForfeit = fault
		r.Outcome = board.Outcome{Over: true, Draw: true, Why: board.Forfeit}
		return
	}
	r.Forfeit = fault
	r.Outcome = board.Outcome{Over: true, Winner: side.Other(), Why: board.Forfeit}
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
		r.AddForfeit(side, fault)
		return nil
	}
	t.announce(*r)
	var logs [2]gameLog
	// This runs after the sessions are closed, when their last lines are in.
	defer func() { r.Logs = [2]string{logs[0].String(), logs[1].String()} }()
	var players [2]ai.Session
	// The second side is opened even if the first has failed, since it must get ready to win.
	for side, place := range r.Entrants {
		var hear listener
		if t.KeepLogs {
			hear = logs[side].add
		}
		session, fault := t.Entrants[place].opponent(t.readyTime(), t.MoveTime, hear).Open(ctx, r.Game, board.Mix(seed+uint64(side)))
		if fault == nil {
			defer session.Close()
			players[side] = session
			ai.Prepare(ctx, session, r.Game.Start(), t.readyTime())
		} else if err := blame(board.Side(side), fault); err != nil {
			return err
		}
	}
	defer func() {
		for _, session := range players {
			if session != nil && r.Outcome.Over {
				session.Ended(r.Outcome)
			}
		}
	}()
	if r.Outcome.Over {
		return nil
	}
	state := r.Game.Start()
	for !state.Outcome().Over {
		move, err := t.move(ctx, players[state.Turn()], state)
		if err != nil {
			return blame(state.Turn(), err)
		}
		for _, session := range players {
			session.Played(move)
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
