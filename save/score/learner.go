package score

import (
	"bergerie/save/record"
)

// Learner is a player with the progress of that name. A machine has none.
type Learner struct {
	Player   Player
	Progress Progress
}

// Learners gives each player its progress, in the same order. If asked, the names that have progress and no game follow.
func Learners(players []Player, progress []Progress, withoutGames bool) []Learner {
	var learners []Learner
	rows := map[record.Identity]int{}
	for row, player := range players {
		learners = append(learners, Learner{Player: player})
		if !player.Machine {
			rows[human(player.Name).Identity()] = row
		}
	}
	for _, each := range progress {
		if row, hasGames := rows[human(each.Name).Identity()]; hasGames {
			learners[row].Progress = each
		} else if withoutGames {
			learners = append(learners, Learner{Player: Player{Name: each.Name}, Progress: each})
		}
	}
	return learners
}

// HasExercises reports whether the learner has done a lesson or tried a puzzle.
func (l Learner) HasExercises() bool { return l.Progress.Name != "" }

// WithProgress keeps the humans who have done an exercise or beaten a level.
func WithProgress(learners []Learner) []Learner {
	var kept []Learner
	for _, learner := range learners {
		if learner.HasExercises() || !learner.Player.Machine && learner.Player.BestLevel > 0 {
			kept = append(kept, learner)
		}
	}
	return kept
}
