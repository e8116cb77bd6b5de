package method

import (
	"context"
	"sync"

	"bergerie/ai"
	"bergerie/ai/hunt"
	"bergerie/board/lamb"
)

// Advice is the table's move in a position, and the idea behind it.
type Advice struct {
	Move lamb.Move
	Idea Idea
}

var stored struct {
	once    sync.Once
	covered map[lamb.Position]Advice
}

// Stored returns the table that Advise uses. A test compares it with what Derive finds.
func Stored() Table { return parse(storedText) }

// Advise looks in the table and nothing else. It reports false unless the wolves are to move in a
// position that play by the table reaches, since elsewhere a shape's move may lose.
func Advise(p lamb.Position) (Advice, bool) {
	stored.once.Do(func() {
		stored.covered, _ = Stored().adviceByPosition() // A table that fails covers nothing.
	})
	advice, found := stored.covered[p]
	return advice, found
}

// Name is the player's name in the roster.
const Name = "method"

// FallbackLevel is the level that plays where the table has no advice.
const FallbackLevel = hunt.Levels

type player struct{ fallback ai.Player }

// NewPlayer returns the player that follows Advise, with the basis ai.Method. Where there is
// no advice it plays as level 4 does with the same seed, with the basis ai.Search.
func NewPlayer(seed uint64) ai.Player { return player{hunt.NewPlayer(FallbackLevel, seed)} }

func (p player) Choose(ctx context.Context, request ai.Request) (ai.Choice, error) {
	position, err := hunt.PositionOf(request.State)
	if err != nil {
		return ai.Choice{}, err
	}
	if advice, found := Advise(position); found {
		return ai.Choice{Move: advice.Move.String(), Basis: ai.Method}, nil
	}
	return p.fallback.Choose(ctx, request)
}

// NotifyOfFallback wraps the method's player, so that it calls notify the first time that the table has no move for it.
// The result is for one game at a time.
func NotifyOfFallback(player ai.Player, notify func()) ai.Player {
	return &notifyingPlayer{player: player, notify: notify}
}

type notifyingPlayer struct {
	player   ai.Player
	notify   func()
	notified bool
}

func (p *notifyingPlayer) Choose(ctx context.Context, request ai.Request) (ai.Choice, error) {
	choice, err := p.player.Choose(ctx, request)
	if err == nil && choice.Basis != ai.Method && !p.notified {
		p.notified = true
		p.notify()
	}
	return choice, err
}
