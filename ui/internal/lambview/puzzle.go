package lambview

import (
	"strconv"

	"bergerie/ai"
	"bergerie/ai/coach"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/task"
)

var gradeNames = []board.Message{"easy", "medium", "hard"}

// puzzle is the last one that was set.
type puzzle struct {
	coach.Puzzle
	isSet bool
	grade coach.Grade
	seed  uint64
}

func (v *view) choosePuzzle() {
	next := v.puzzle.seed + 1
	if !v.puzzle.isSet {
		next = v.Shell.NextSeed() % 10000
	}
	grade := v.Shell.Dialogs.NewChoice("Grade", v.Shell.All(gradeNames...), int(v.puzzle.grade))
	number := v.Shell.Dialogs.NewEntry("Seed", strconv.FormatUint(next, 10), "")
	v.Shell.Dialogs.Form("Puzzle", []dialog.Field{grade, number}, func() error {
		seed, err := board.ParseSeed(number.Value())
		if err == nil {
			v.setPuzzle(coach.Grade(grade.Chosen()), seed)
		}
		return err
	})
}

func (v *view) setPuzzle(grade coach.Grade, seed uint64) {
	v.Shell.Await("Puzzle", func(job *task.Job, _ func(ai.Progress)) func() {
		found, err := v.coach.Puzzle(job.Context(), grade, seed)
		if err != nil {
			return func() { v.Shell.Warn(err) }
		}
		return func() {
			v.puzzle = puzzle{Puzzle: found, isSet: true, grade: grade, seed: seed}
			var seats [2]save.Seat
			seats[found.Position.Turn().Other()].Machine = roster.LevelName(roster.Levels)
			v.Flow.StartPuzzle(lamb.GameFrom(found.Position), seats)
		}
	})
}

// puzzleStatus sets the question and judges the answer. After that, play goes on as usual.
func (v *view) puzzleStatus() string {
	s, record := v.Shell, v.Flow.Record()
	switch played := record.Moves; {
	case record.Outcome.Over:
		return s.T("The puzzle is over: z for the next, R to try again, Esc for your game.")
	case len(played) == 0:
		return s.T("Puzzle %d (%v): only one move wins. Find it.", v.puzzle.seed, gradeNames[v.puzzle.grade])
	case len(played) > 2:
		return v.View.Status()
	case played[0] == v.puzzle.Answer.String():
		return s.T("Right: only %s wins. Play it out, or press z for the next puzzle.", played[0])
	default:
		return s.T("%s loses. Press e to try again, then h for the answer.", played[0])
	}
}
