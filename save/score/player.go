package score

import (
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/save/record"
)

// CurrentName returns the name of the person who is playing. If none is stored, it is that
// of the first human in the last setup of wolf and lamb, or else "Player 1".
func CurrentName(store save.Store) (string, error) {
	name, err := store.Player()
	if name != "" {
		return name, err
	}
	last, _ := store.LastSetup(lamb.Name) // Whoever opens that game reports any damage.
	for _, seat := range last.Seats {
		if seat.IsHuman() && seat.Name != "" {
			return seat.Name, err
		}
	}
	return "Player 1", err
}

// Of returns a human's row of the table of all games.
func Of(name string, archive []save.Entry, levelOf func(machine string) int) Player {
	for _, player := range Table(Filter(archive, "", ""), Orders()[0], levelOf) {
		if player.Holds(record.Seat{Name: name}) {
			return player
		}
	}
	return Player{Name: name}
}

// LearnerOf reads a human's results and progress. The table of scores lists any damage.
func LearnerOf(store save.Store, name string, levelOf func(machine string) int) Learner {
	progress, _ := ProgressOf(store, name)
	return Learner{Player: Of(name, store.Archive(), levelOf), Progress: progress}
}
