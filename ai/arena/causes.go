package arena

import (
	"errors"
	"sort"

	"bergerie/board"
)

// Cause sums up an entrant's forfeits of one kind, such as its illegal moves.
type Cause struct {
	Count int
	// First is the number of the earliest game, and Fault what went wrong in it.
	First int
	Fault error
}

// kindOf leaves out the details, which differ from game to game.
func kindOf(fault error) board.Message {
	for _, kind := range []board.Message{errKitUnfilled, ErrIllegal, ErrExited, ErrLate, ErrNotReady, ErrFlood} {
		if errors.Is(fault, kind) {
			return kind
		}
	}
	return ""
}

// withForfeit returns a new list, in the order of the first games, so that rows already handed out do not change.
func withForfeit(old []Cause, number int, fault error) []Cause {
	added := Cause{Count: 1, First: number, Fault: fault}
	var causes []Cause
	for _, cause := range old {
		if kindOf(cause.Fault) != kindOf(fault) {
			causes = append(causes, cause)
			continue
		}
		added.Count += cause.Count
		if cause.First < number {
			added.First, added.Fault = cause.First, cause.Fault
		}
	}
	causes = append(causes, added)
	sort.Slice(causes, func(i, j int) bool { return causes[i].First < causes[j].First })
	return causes
}
