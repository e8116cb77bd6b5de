package ai

import (
	"context"
	"sync"

	"bergerie/board"
	"bergerie/board/yield"
)

// Opponent is a machine that plays whole games: a built-in player or an outside
// program, on the screen or in a tournament. It is opened for each game, asked
// for moves, and closed. Any goroutine may use it, and several games may be open at once.
type Opponent interface {
	// Open gets ready for one game. The same seed gives the same play.
	Open(ctx context.Context, game board.Game, seed uint64) (Session, error)
	// Close frees what the opponent keeps from one game to the next. Its sessions must be closed first.
	Close()
}

// Session is an opponent's part in one game. One goroutine at a time may use it.
type Session interface {
	Player
	Listener
	// Close ends the session, and any process that it started.
	Close()
}

// Listener hears all that happens in a game, in order, so that it can keep a copy of it.
type Listener interface {
	// Played tells of a move by either side. A move that Choose gave counts only once it is told here.
	Played(move string)
	// TakenBack tells that the game goes on from its first few moves, and that any result is void.
	TakenBack(plies int)
	// Ended tells the result, which may come from a resignation or a forfeit.
	Ended(outcome board.Outcome)
}

// NopListener is the Listener of a player that needs only the position of each request.
type NopListener struct{}

// Played implements Listener.
func (NopListener) Played(string) {}

// TakenBack implements Listener.
func (NopListener) TakenBack(int) {}

// Ended implements Listener.
func (NopListener) Ended(board.Outcome) {}

// BuiltIn returns the opponent that plays with the players that create makes. If
// they are Learners, all its games share one set of tables.
func BuiltIn(create func(seed uint64) (Player, error)) Opponent {
	return &builtIn{create: create}
}

type builtIn struct {
	create func(seed uint64) (Player, error)

	mutex   sync.Mutex
	learner Learner
}

func (b *builtIn) Open(_ context.Context, _ board.Game, seed uint64) (Session, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.learner != nil {
		return builtInSession{Player: b.learner.WithSeed(seed)}, nil
	}
	player, err := b.create(seed)
	if err != nil {
		return nil, err
	}
	b.learner, _ = player.(Learner)
	return builtInSession{Player: player}, nil
}

func (b *builtIn) Close() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.learner != nil {
		_ = b.learner.Close() // It holds nothing but memory.
	}
	b.learner = nil
}

// builtInSession has nothing of its own to free.
type builtInSession struct {
	Player
	NopListener
}

// Choose yields first, since a quick player never does, and a tournament of them is one long loop.
func (s builtInSession) Choose(ctx context.Context, request Request) (Choice, error) {
	yield.Now()
	return s.Player.Choose(ctx, request)
}

// Prepare implements Preparer.
func (s builtInSession) Prepare(ctx context.Context, start board.State) {
	if preparer, ok := s.Player.(Preparer); ok {
		preparer.Prepare(ctx, start)
	}
}

func (builtInSession) Close() {}
