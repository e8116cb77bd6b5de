package arena

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"

	"bergerie/ai"
	"bergerie/board"
)

// Match is one game to be played between two entrants.
type Match struct {
	Game board.Game
	// Entrants holds the player of each side.
	Entrants [2]*Entrant
	Limits
	Seed uint64
	// KeepLogs has the result carry the logs of the bots.
	KeepLogs bool
	// OnMove, if not nil, is called at the start of the game and after each move. It may keep the result's moves.
	OnMove func(Result)
}

// Result is a game as far as it has been played.
type Result struct {
	Game    board.Game
	Moves   []string
	Outcome board.Outcome
	// Faults holds, for each side, why it forfeits, or nil.
	Faults [2]error
	// Logs holds, for each side that is a bot, the start and the end of its exchange, if the match keeps them.
	Logs [2]string
}

// AddForfeit ends the game by a side's fault. If both sides forfeit, the outcome is a draw, since nobody wins.
func (r *Result) AddForfeit(side board.Side, fault error) {
	r.Faults[side] = fault
	r.Outcome = board.Outcome{Over: true, Winner: side.Other(), Why: board.Forfeit}
	if r.BothForfeit() {
		r.Outcome = board.Outcome{Over: true, Draw: true, Why: board.Forfeit}
	}
}

// BothForfeit reports whether neither side got ready.
func (r Result) BothForfeit() bool { return r.Faults[0] != nil && r.Faults[1] != nil }

// Play referees the game, and leaves no process behind. Its error is this program's own or the
// context's: a bot's fault is a forfeit.
func (m Match) Play(ctx context.Context) (result Result, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v\n%s", cause, debug.Stack())
		}
	}()
	r := referee{Match: m, result: Result{Game: m.Game}}
	err = r.run(ctx)
	// The sessions are closed by now, so the logs have their last lines.
	r.result.Logs = [2]string{r.logs[0].String(), r.logs[1].String()}
	return r.result, err
}

// referee holds a match while it is played.
type referee struct {
	Match
	result Result
	// sessions has nil for a side that did not get ready.
	sessions [2]ai.Session
	logs     [2]gameLog
}

func (r *referee) run(ctx context.Context) error {
	defer r.closeSessions()
	r.announce()
	// The second side is opened even if the first has failed, since it must get ready to win.
	for side := range r.Entrants {
		if err := r.open(ctx, board.Side(side)); err != nil {
			return err
		}
	}
	if r.result.Outcome.Over {
		return nil
	}
	state := r.Game.Start()
	r.result.Outcome = state.Outcome()
	for !r.result.Outcome.Over {
		if err := r.playMove(ctx, state); err != nil {
			return r.blame(ctx, state.Turn(), err)
		}
		r.announce()
	}
	return nil
}

func (r *referee) open(ctx context.Context, side board.Side) error {
	var onLine lineHandler
	if r.KeepLogs {
		onLine = r.logs[side].add
	}
	session, err := r.Entrants[side].Opponent(r.Limits, onLine).Open(ctx, r.Game, board.Mix(r.Seed+uint64(side)))
	if err != nil {
		return r.blame(ctx, side, err)
	}
	r.sessions[side] = session
	ai.Prepare(ctx, session, r.Game.Start(), r.ReadyTime)
	return nil
}

func (r *referee) playMove(ctx context.Context, state board.State) error {
	choice, err := r.sessions[state.Turn()].Choose(ctx, ai.Request{State: state.Clone(), Limit: r.MoveTime})
	if err != nil {
		return err
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	move, err := play(state, choice)
	if err != nil {
		return err
	}
	for _, session := range r.sessions {
		session.Played(move)
	}
	r.result.Moves = append(r.result.Moves, move)
	r.result.Outcome = state.Outcome()
	return nil
}

// blame makes a forfeit of a bot's error, and returns any other error.
func (r *referee) blame(ctx context.Context, side board.Side, err error) error {
	if ctx.Err() != nil || r.Entrants[side].builtIn != nil || errors.Is(err, ErrMachine) {
		return err
	}
	r.result.AddForfeit(side, err)
	return nil
}

func (r *referee) announce() {
	if r.OnMove != nil {
		soFar := r.result
		soFar.Moves = append([]string(nil), soFar.Moves...)
		r.OnMove(soFar)
	}
}

func (r *referee) closeSessions() {
	for _, session := range r.sessions {
		if session == nil {
			continue
		}
		if r.result.Outcome.Over {
			session.Ended(r.result.Outcome)
		}
		session.Close()
	}
}
