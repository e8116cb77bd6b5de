package lambview

import (
	"strconv"

	"bergerie/ai"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/ui/internal/coach"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/task"
)

var gradeNames = []lang.Text{"easy", "medium", "hard"}

// puzzle is the last one that was set.
type puzzle struct {
	coach.Puzzle
	game  board.Game
	grade coach.Grade
	seed  uint64
}

func (v *view) choosePuzzle() {
	next := v.puzzle.seed + 1
	if v.puzzle.game == nil {
		next = v.Shell.NextSeed() % 10000
	}
	grade := &dialog.Choice{Label: "Grade", Options: v.Shell.All(gradeNames...), Chosen: int(v.puzzle.grade)}
	number := dialog.NewEntry("Seed", strconv.FormatUint(next, 10), "")
	v.Shell.Open(dialog.Form("Puzzle", []dialog.Field{grade, number}, func() error {
		seed, err := board.ParseSeed(number.Value())
		if err == nil {
			v.setPuzzle(coach.Grade(grade.Chosen), seed)
		}
		return err
	}))
}

func (v *view) setPuzzle(grade coach.Grade, seed uint64) {
	v.Shell.Await("Puzzle", func(job *task.Job, _ func(ai.Progress)) func() {
		found, err := v.coach.Puzzle(job.Context(), grade, seed)
		return func() {
			if v.Shell.Warn(err); err != nil {
				return
			}
			v.puzzle, v.advice.analysing = puzzle{found, lamb.GameFrom(found.Position), grade, seed}, false
			var seats [2]save.Seat
			seats[found.Position.Turn().Other()].Machine = roster.LevelName(roster.Levels)
			v.Practise(v.NewRecord(v.puzzle.game, seats))
		}
	})
}

// puzzleStatus sets the question and judges the answer. After that, play goes on as usual.
func (v *view) puzzleStatus() string {
	played := v.Match.Played()
	switch {
	case v.puzzle.game != v.Match.Game() || v.Match.IsReplay() || len(played) > 2:
		return ""
	case len(played) == 0:
		return v.Shell.T("Puzzle %d (%v): only one move wins. Find it.", v.puzzle.seed, gradeNames[v.puzzle.grade])
	case played[0] == v.puzzle.Answer.String():
		return v.Shell.T("Right: only %s wins. Play it out, or press z for the next puzzle.", played[0])
	}
	return v.Shell.T("%s loses. Press e to try again, then h for the answer.", played[0])
}
