package arena

import (
	"context"
	"sync"
	"time"

	"bergerie/ai"
	"bergerie/board"
)

// Entrant is a player in a tournament.
type Entrant struct {
	Name string

	command []string
	create  func(seed uint64) (ai.Player, error)
	mutex   sync.Mutex
	learner ai.Learner
}

// BuiltIn returns an entrant that plays inside this program.
func BuiltIn(name string, create func(seed uint64) (ai.Player, error)) *Entrant {
	return &Entrant{Name: name, create: create}
}

// Program returns an entrant that is started afresh for each game, and speaks
// the bot protocol. It starts the command once, to make sure that it can.
func Program(name, command string) (*Entrant, error) {
	words, err := splitCommand(command)
	if err != nil {
		return nil, err
	}
	trial, err := startProcess(words)
	if err != nil {
		return nil, ErrCannotStart.With(board.Excerpt(command), err)
	}
	trial.kill()
	return &Entrant{Name: name, command: words}, nil
}

// seat returns the entrant's player for one game.
func (e *Entrant) seat(ctx context.Context, game board.Game, seed uint64, patience time.Duration) (ai.Player, error) {
	if e.command != nil {
		return startBot(ctx, e.command, game, patience)
	}
	e.mutex.Lock()
	defer e.mutex.Unlock()
	if e.learner != nil {
		return e.learner.WithSeed(seed), nil
	}
	player, err := e.create(seed)
	e.learner, _ = player.(ai.Learner)
	return player, err
}

func (e *Entrant) retire() {
	if e.learner != nil {
		_ = e.learner.Close() // it holds nothing but memory
	}
	e.learner = nil
}
