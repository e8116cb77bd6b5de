package tournament

import (
	"context"
	"time"

	"bergerie/ai"
	"bergerie/board"
)

// Estimate is how long the games that are left should take.
type Estimate struct {
	Games int
	Time  time.Duration
}

// estimate times each entrant on a few positions of a game between random players, and takes every game to be as long as that one.
func (t *Tournament) estimate(ctx context.Context) (Estimate, error) {
	game := t.Deal(t.Seed)
	positions, err := positionsOfOneSide(ctx, game)
	if err != nil {
		return Estimate{}, err
	}
	costs := make([]time.Duration, len(t.entries))
	t.onEachCore(len(costs), func(place int) { costs[place] = t.timeOfOneGame(ctx, t.entries[place], game, positions) })
	var estimate Estimate
	t.eachMissing(func(number int) bool {
		estimate.Games++
		_, places := t.schedule.find(number)
		if t.entries[places[0]].submitted.forfeit() == nil && t.entries[places[1]].submitted.forfeit() == nil {
			estimate.Time += (costs[places[0]] + costs[places[1]]) / time.Duration(t.parallel())
		}
		return ctx.Err() == nil
	})
	return estimate, ctx.Err()
}

func positionsOfOneSide(ctx context.Context, game board.Game) ([]question, error) {
	moves, err := ai.PlayOut(ctx, game.Start(), [2]ai.Player{ai.Random{Seed: 1}, ai.Random{Seed: 2}}, ai.NoLimit)
	if err != nil {
		return nil, err
	}
	return questionsOf(game, moves[:len(moves)-1])
}

// timeOfOneGame returns the time that an entrant would take to start, to answer every position, and to end.
func (t *Tournament) timeOfOneGame(ctx context.Context, e entry, game board.Game, positions []question) time.Duration {
	const step, enough = 7, 300 * time.Millisecond
	started := time.Now()
	session, fault := e.Opponent(t.Limits, nil).Open(ctx, game, 0)
	if fault != nil {
		return time.Since(started)
	}
	var thinking time.Duration
	asked := 0
	// The middle of a game comes first, since a slow player is asked only once.
	for ; fault == nil && thinking < enough && asked*step < len(positions); asked++ {
		position := positions[(len(positions)/2+asked*step)%len(positions)]
		before := time.Now()
		_, fault = session.Choose(ctx, ai.Request{State: position.state.Clone(), Limit: t.MoveTime})
		thinking += time.Since(before)
	}
	session.Close()
	if fault != nil {
		return time.Since(started)
	}
	return time.Since(started) + thinking*time.Duration(len(positions)-asked)/time.Duration(asked)
}
