package arena

import (
	"context"
	"runtime"
	"sync"
	"time"

	"bergerie/board"
)

// Tournament has everyone meet everyone.
type Tournament struct {
	Entrants []*Entrant
	// Deal returns the starting position of a seed. Any goroutine may call it.
	Deal func(seed uint64) board.Game
	// Games is the number of games of each pair. Each start is played from both sides,
	// but for the last of an odd number.
	Games    int
	MoveTime time.Duration
	// ReadyTime is how long a player has to get ready; zero stands for the protocol's 10 s.
	ReadyTime time.Duration
	// Parallel is the number of games at once; zero chooses it so that each thinker has a core.
	Parallel int
	Seed     uint64
	// Moved, if not nil, is called on a referee's goroutine at the start of each game and
	// after each move. It may keep the result's moves.
	Moved func(Result)
	// Skip holds the numbers of games that are not to be played, as when a tournament is resumed.
	Skip map[int]bool
	// KeepLogs has each result carry the logs of its programs.
	KeepLogs bool
}

func (t *Tournament) readyTime() time.Duration {
	if t.ReadyTime == 0 {
		return defaultReadyTime
	}
	return t.ReadyTime
}

func (t *Tournament) parallel() int {
	cores := runtime.GOMAXPROCS(0)
	switch {
	case t.Parallel > 0:
		return t.Parallel
	case cores > 2:
		return cores - 1 // one for the referee, and for bots that are starting
	}
	return cores
}

// Run plays the games, and hands each to finished, one at a time. It stops at
// the first error or when ctx ends, and leaves no process behind.
func (t *Tournament) Run(parent context.Context, finished func(Result) error) (failure error) {
	ctx, stop := context.WithCancel(parent)
	defer stop()
	games := make(chan *Result)
	var mutex sync.Mutex
	var referees sync.WaitGroup
	for i := 0; i < t.parallel(); i++ {
		referees.Add(1)
		go func() {
			defer referees.Done()
			for r := range games {
				dice := board.NewDice(^t.Seed, uint64(r.Number))
				err := t.referee(ctx, r, dice.Uint64())
				mutex.Lock()
				if err == nil && failure == nil {
					err = finished(*r)
				}
				if err != nil && ctx.Err() == nil {
					failure = err
					stop()
				}
				mutex.Unlock()
			}
		}()
	}
	t.schedule(ctx, games)
	referees.Wait()
	for _, entrant := range t.Entrants {
		entrant.Opponent(t.MoveTime, nil).Close()
	}
	if failure == nil {
		return parent.Err()
	}
	return failure
}
