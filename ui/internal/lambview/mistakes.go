package lambview

import (
	"context"

	"bergerie/ai"
	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/board/yield"
	"bergerie/save"
	"bergerie/save/score"
)

const errNoMistake board.Message = "your finished games hold no mistake that is still to be put right"

// mistakeFinder goes through a user's mistakes in the archive, latest game first.
type mistakeFinder struct {
	// found holds, by a game's file, the positions in which either side threw a win away.
	found map[string][]lamb.Position
	// offered holds those that have been set since the last time round.
	offered map[string]bool
}

// copy lets a job that may be cancelled work on maps of its own.
func (f mistakeFinder) copy() mistakeFinder {
	other := mistakeFinder{found: map[string][]lamb.Position{}, offered: map[string]bool{}}
	for path, positions := range f.found {
		other.found[path] = positions
	}
	for position := range f.offered {
		other.offered[position] = true
	}
	return other
}

// next returns a mistake that the user has not yet put right. Once all have been offered, it starts again.
func (f *mistakeFinder) next(
	ctx context.Context, c *coach.Coach, store save.Store, progress score.Progress, wanted *puzzles, report func(ai.Progress),
) (lamb.Position, error) {
	user, entries := score.Player{Name: progress.Name}, score.Filter(store.Archive(), lamb.Name, "")
	var again []lamb.Position
	for i, entry := range entries {
		if !user.Holds(entry.Seats[0]) && !user.Holds(entry.Seats[1]) {
			continue
		}
		report(ai.Progress{Done: i, Total: len(entries)})
		positions, err := f.mistakesIn(ctx, c, entry.Path)
		if err != nil {
			return lamb.Position{}, err
		}
		for _, position := range positions {
			side, text := position.Turn(), position.String()
			switch {
			case !user.Holds(entry.Seats[side]) || !wanted.takes(side) || progress.HasSolved(text):
			case f.offered[text]:
				again = append(again, position)
			default:
				f.offered[text] = true
				return position, nil
			}
		}
	}
	if len(again) == 0 {
		return lamb.Position{}, errNoMistake
	}
	f.offered = map[string]bool{again[0].String(): true}
	return again[0], nil
}

func (f *mistakeFinder) mistakesIn(ctx context.Context, c *coach.Coach, path string) ([]lamb.Position, error) {
	if positions, isKnown := f.found[path]; isKnown {
		return positions, nil
	}
	rec, err := save.Read(path)
	if err != nil {
		return nil, err
	}
	var positions []lamb.Position
	position := rec.Game.Start().(*lamb.State).Position()
	for _, verdict := range c.Review(ctx, rec.Game, rec.Moves, nil).Moves {
		if verdict.Mistake {
			positions = append(positions, position)
		}
		position.Apply(verdict.Move)
	}
	f.found[path] = positions
	return positions, yield.Err(ctx)
}
