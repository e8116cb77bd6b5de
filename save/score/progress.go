package score

import (
	"sort"
	"strings"
	"time"

	"bergerie/board/ints"
	"bergerie/save"
	"bergerie/save/record"
)

// Progress is what one name has done of the lessons, the puzzles and the challenges.
type Progress struct {
	Name string `json:"name"`
	// Lessons holds each lesson once, in the order in which they were first done.
	Lessons []string `json:"lessons"`
	// Puzzles counts the distinct puzzles solved before any help was taken with them.
	Puzzles int `json:"puzzles_solved"`
	// Streak counts the latest new puzzles that were all solved at their first attempt.
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
	// Challenges holds the id of each challenge that was won without help, and ChallengesInPar of each that was won in par.
	Challenges      []string `json:"challenges_won"`
	ChallengesInPar []string `json:"challenges_in_par"`
	// Dailies counts the daily puzzles solved on their day. DailyStreak is DailyStreakOn the day when the progress was added up.
	Dailies         int `json:"daily_puzzles_solved"`
	DailyStreak     int `json:"daily_streak"`
	BestDailyStreak int `json:"best_daily_streak"`

	// solved has a key for each puzzle that was tried, and helped for each with which help was taken.
	solved, helped map[string]bool
	// days has a key for the date of each daily puzzle.
	days map[day]bool
}

// NoteLesson stores that someone has done a lesson, which is known by a short id such as "rules".
func NoteLesson(store save.Store, name, lesson string) error {
	return store.AddExercise(save.Exercise{Name: human(name).DisplayName(), Lesson: lesson})
}

// NotePuzzle stores an attempt at a puzzle, which is known by its position.
// Only the first attempt at a puzzle bears on the streak.
func NotePuzzle(store save.Store, name, puzzle string, solved bool) error {
	return store.AddExercise(save.Exercise{Name: human(name).DisplayName(), Puzzle: puzzle, Solved: solved})
}

// NoteHelp stores that someone has taken a hint or analysis in a puzzle. It is a failed attempt, and no later one counts.
func NoteHelp(store save.Store, name, puzzle string) error {
	return store.AddExercise(save.Exercise{Name: human(name).DisplayName(), Puzzle: puzzle, Helped: true})
}

// NoteChallenge stores that someone has won a challenge without help.
func NoteChallenge(store save.Store, name, id string, inPar bool) error {
	return store.AddExercise(save.Exercise{Name: human(name).DisplayName(), Challenge: id, InPar: inPar})
}

// ProgressOf returns the progress of a name. The error names the first file that is damaged
// or has a warning, and the progress still counts all the others.
func ProgressOf(store save.Store, name string) (Progress, error) {
	exercises := store.Exercises()
	progress := Progress{Name: human(name).DisplayName()}
	who := human(name).Identity()
	for _, other := range AllProgress(exercises) {
		if human(other.Name).Identity() == who {
			progress = other
		}
	}
	for _, exercise := range exercises {
		if exercise.Err != nil {
			return progress, exercise.Err
		}
		if len(exercise.Warnings) > 0 {
			return progress, save.ErrWarning.With(exercise.Path, exercise.Warnings[0])
		}
	}
	return progress, nil
}

// AllProgress adds up the sound exercises for each name, under its latest spelling, in the order of the names.
func AllProgress(exercises []save.Exercise) []Progress {
	all := []Progress{}
	rows := map[record.Identity]int{}
	for _, exercise := range exercises {
		if exercise.Err != nil {
			continue
		}
		seat := human(exercise.Name)
		who := seat.Identity()
		if _, known := rows[who]; !known {
			rows[who] = len(all)
			all = append(all, Progress{
				Lessons: []string{}, Challenges: []string{}, ChallengesInPar: []string{},
				solved: map[string]bool{}, helped: map[string]bool{}, days: map[day]bool{},
			})
		}
		progress := &all[rows[who]]
		progress.Name = seat.DisplayName()
		progress.add(exercise)
	}
	for i := range all {
		all[i].countDays(time.Now())
	}
	sort.SliceStable(all, func(i, j int) bool { return strings.ToLower(all[i].Name) < strings.ToLower(all[j].Name) })
	return all
}

// HasSolved reports whether any attempt at a puzzle succeeded.
func (p Progress) HasSolved(puzzle string) bool { return p.solved[record.FoldName(puzzle)] }

// HadHelp reports whether help was ever taken with a puzzle.
func (p Progress) HadHelp(puzzle string) bool { return p.helped[record.FoldName(puzzle)] }

// HasDone reports whether a lesson was done.
func (p Progress) HasDone(lesson string) bool { return hasID(p.Lessons, lesson) }

// HasWon reports whether a challenge was won, in par or not.
func (p Progress) HasWon(challenge string) bool { return hasID(p.Challenges, challenge) }

// HasWonInPar reports whether a challenge was won in par.
func (p Progress) HasWonInPar(challenge string) bool { return hasID(p.ChallengesInPar, challenge) }

func human(name string) record.Seat { return record.Seat{Name: strings.TrimSpace(name)} }

func hasID(ids []string, id string) bool {
	for _, other := range ids {
		if strings.EqualFold(other, id) {
			return true
		}
	}
	return false
}

func withID(ids []string, id string) []string {
	if hasID(ids, id) {
		return ids
	}
	return append(ids, id)
}

func (p *Progress) add(exercise save.Exercise) {
	switch {
	case exercise.Lesson != "":
		p.Lessons = withID(p.Lessons, exercise.Lesson)
	case exercise.Challenge != "":
		p.Challenges = withID(p.Challenges, exercise.Challenge)
		if exercise.InPar {
			p.ChallengesInPar = withID(p.ChallengesInPar, exercise.Challenge)
		}
	case exercise.Daily != "":
		date, _ := save.ParseDate(exercise.Daily) // The store has checked it.
		p.days[dayOf(date)] = true
	default:
		p.addAttempt(exercise)
	}
}

func (p *Progress) addAttempt(attempt save.Exercise) {
	puzzle := record.FoldName(attempt.Puzzle)
	p.helped[puzzle] = p.helped[puzzle] || attempt.Helped
	counts := attempt.Solved && !p.helped[puzzle]
	wasSolved, wasTried := p.solved[puzzle]
	p.solved[puzzle] = attempt.Solved || wasSolved
	if counts && !wasSolved {
		p.Puzzles++
	}
	switch {
	case wasTried:
	case counts:
		p.Streak++
		p.BestStreak = ints.Max(p.BestStreak, p.Streak)
	default:
		p.Streak = 0
	}
}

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

// HasExercises reports whether the learner has any progress stored.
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
