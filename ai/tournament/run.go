package tournament

import (
	"context"
	"runtime"
	"sync"

	"bergerie/ai/arena"
	"bergerie/board"
)

// Run plays the games that have no result yet. Each is counted, recorded and then handed to onResult, one at a time.
// It stops at the first error or when ctx ends, and leaves no process behind.
func (t *Tournament) Run(parent context.Context, onResult func(Result)) (failure error) {
	ctx, stop := context.WithCancel(parent)
	defer stop()
	numbers := make(chan int)
	var finishing sync.Mutex
	var referees sync.WaitGroup
	for i := 0; i < t.parallel(); i++ {
		referees.Add(1)
		go func() {
			defer referees.Done()
			for number := range numbers {
				result, err := t.play(ctx, number)
				finishing.Lock()
				if err == nil {
					err = t.finish(ctx, result, onResult)
				}
				if err != nil && ctx.Err() == nil {
					failure = err
					stop()
				}
				finishing.Unlock()
			}
		}()
	}
	t.sendNumbers(ctx, numbers)
	referees.Wait()
	if failure == nil {
		return parent.Err()
	}
	return failure
}

func (t *Tournament) parallel() int {
	cores := runtime.GOMAXPROCS(0)
	switch {
	case t.Parallel > 0:
		return t.Parallel
	case cores > 2:
		return cores - 1 // One is left for the referee, and for bots that are starting.
	}
	return cores
}

func (t *Tournament) sendNumbers(ctx context.Context, numbers chan<- int) {
	defer close(numbers)
	t.eachMissing(func(number int) bool {
		select {
		case numbers <- number:
			return true
		case <-ctx.Done():
			return false
		}
	})
}

func (t *Tournament) play(ctx context.Context, number int) (Result, error) {
	result, dice := t.planned(number), board.NewDice(^t.Seed, uint64(number))
	match := arena.Match{
		Game:     result.Game,
		Entrants: [2]*arena.Entrant{t.entries[result.places[0]].Entrant, t.entries[result.places[1]].Entrant},
		Limits:   t.Limits,
		Seed:     dice.Uint64(),
		KeepLogs: t.folder != nil,
	}
	if t.OnMove != nil {
		match.OnMove = func(soFar arena.Result) {
			result.Result = soFar
			t.OnMove(result)
		}
	}
	played, err := match.Play(ctx)
	result.Result = played
	return result, err
}

func (t *Tournament) finish(ctx context.Context, result Result, onResult func(Result)) error {
	if err := t.count(ctx, result); err != nil {
		return err
	}
	if t.folder != nil {
		if err := t.keep(result); err != nil {
			return err
		}
	}
	onResult(result)
	return nil
}

// count refuses a game that ends after an interruption, since the standings may have been printed without it.
func (t *Tournament) count(ctx context.Context, result Result) error {
	t.counting.Lock()
	defer t.counting.Unlock()
	if err := ctx.Err(); err != nil {
		return err
	}
	t.standings.Add(result)
	return nil
}
