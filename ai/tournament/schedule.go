package tournament

import (
	"context"
	"runtime"
	"sync"

	"bergerie/ai/arena"
	"bergerie/board"
)

// Result is a game of a tournament, as far as it has been played.
type Result struct {
	arena.Result
	// Number counts from 1 in the order of the schedule, which is not that of finishing.
	Number int
	// Names holds the player of each side, and places their positions in the list of entries.
	Names  [2]string
	places [2]int
	// round counts the games of one pair from 0. Rounds 2k and 2k+1 have the same start, with the sides swapped.
	round int
}

// Total returns the number of games in all.
func (t *Tournament) Total() int { return t.Games * t.pairs() }

func (t *Tournament) pairs() int { return len(t.entries) * (len(t.entries) - 1) / 2 }

// EvenSides reports whether each entrant has each side equally often. That cannot
// be if each plays an odd number of games; one side then comes once more than the other.
func (t *Tournament) EvenSides() bool { return t.Games*(len(t.entries)-1)%2 == 0 }

// planned returns the game of a number, from 1 to Total, before it is played. The numbers go
// round the pairs before any has a second game, so that a tournament that is cut short is still fair.
func (t *Tournament) planned(number int) Result {
	round, pair := (number-1)/t.pairs(), (number-1)%t.pairs()
	a := 0
	for later := len(t.entries) - 1; pair >= later; later-- {
		pair -= later
		a++
	}
	b := a + 1 + pair
	swapped := round%2 == 1
	if round == t.Games-1 && t.Games%2 == 1 {
		// This round has no return games, so each entrant changes sides from one opponent to the
		// next. They all have the same deal, so the first move is spread with the sides.
		swapped = (b-a)%2 == 0
	}
	dice := board.NewDice(t.Seed, uint64(round/2))
	if swapped {
		a, b = b, a
	}
	names := [2]string{t.entries[a].Name, t.entries[b].Name}
	return Result{Number: number, Names: names, places: [2]int{a, b}, round: round, Result: arena.Result{Game: t.Deal(dice.Uint64())}}
}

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
	for number := 1; number <= t.Total(); number++ {
		if t.resumed[number] {
			continue
		}
		select {
		case numbers <- number:
		case <-ctx.Done():
			return
		}
	}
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
