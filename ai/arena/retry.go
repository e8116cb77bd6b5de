package arena

import (
	"context"
	"strings"
	"time"

	"bergerie/ai"
	"bergerie/board"
)

// Retry puts the position after some moves to a bot again. The earlier positions of the same
// side go first, since a bot's answer may depend on what it has kept from them.
type Retry struct {
	Game                board.Game
	Moves               []string
	MoveTime, ReadyTime time.Duration
}

// Verdict is how a retry ended.
type Verdict struct {
	// Ply is the number of moves before the last position that the bot was given.
	Ply int
	// Move is its legal answer, or else Fault is why it would forfeit.
	Move  string
	Fault error
	// Differs tells that an earlier answer was not the move of the game, so the bot's state may differ too.
	Differs bool
}

// question is a position that the bot is given, after ply moves.
type question struct {
	ply   int
	state board.State
}

func (r Retry) questions() ([]question, error) {
	state := r.Game.Start()
	all := []question{{0, state.Clone()}}
	for i, move := range r.Moves {
		if _, err := state.Play(move); err != nil {
			return nil, err
		}
		all = append(all, question{i + 1, state.Clone()})
	}
	if state.Outcome().Over {
		return nil, board.ErrGameOver
	}
	var own []question
	for _, q := range all {
		if q.state.Turn() == state.Turn() {
			own = append(own, q)
		}
	}
	return own, nil
}

// Input returns all that Run would send, for a bot that reads it from a file.
func (r Retry) Input() (string, error) {
	questions, err := r.questions()
	if err != nil {
		return "", err
	}
	lines := []string{greetingLine(r.Game)}
	for _, q := range questions {
		lines = append(lines, requestLine(r.MoveTime, q.state))
	}
	return strings.Join(lines, "\n") + "\nquit\n", nil
}

// Run asks a program, and stops at its first fault. If hear is not nil, it is told of each line, on any goroutine.
func (r Retry) Run(ctx context.Context, entrant *Entrant, hear func(Line)) (Verdict, error) {
	questions, err := r.questions()
	if err != nil {
		return Verdict{}, err
	}
	session, fault := entrant.opponent(r.ReadyTime, r.MoveTime, hear).Open(ctx, r.Game, 0)
	if fault != nil {
		return Verdict{Fault: fault}, ctx.Err()
	}
	defer session.Close()
	var verdict Verdict
	for _, q := range questions {
		choice, fault := session.Choose(ctx, ai.Request{State: q.state, Limit: r.MoveTime})
		verdict.Ply, verdict.Move, verdict.Fault = q.ply, choice.Move, fault
		if fault != nil {
			break
		}
		if q.ply < len(r.Moves) && choice.Move != r.Moves[q.ply] {
			verdict.Differs = true
		}
	}
	return verdict, ctx.Err()
}
