package lambview

import (
	"bergerie/ai/coach"
	"bergerie/ai/method"
	"bergerie/ai/roster"
	"bergerie/board/lamb"
	"bergerie/save/record"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lesson"
	"bergerie/ui/internal/widget"
	"bergerie/ui/internal/wording"
)

// exercise is the state of a puzzle, or of a lesson's step. Each move of the user's is judged.
type exercise struct {
	lesson.Step
	// remark, if not nil, words the coach's answer to the last move. isPraise tells a right move from a wrong one.
	remark   func() string
	isPraise bool
	slips    int
	isHelped bool
	// isHelpNoted is true once the help has gone into the user's progress.
	isHelpNoted bool
	// donePly, if not 0, is the ply at which all was done.
	donePly int
}

func (v *view) startExercise(mode flow.Mode, step lesson.Step) {
	var seats [2]record.Seat
	seats[step.Side].Name = v.Flow.UserName()
	seats[step.Side.Other()].Machine = roster.LevelName(roster.Levels)
	v.exercise = exercise{Step: step}
	v.Flow.StartExercise(mode, lamb.GameFrom(step.Start()), seats, step.Moves())
}

// refreshExercise follows a change of the controller.
func (v *view) refreshExercise() {
	e, rec := &v.exercise, v.Flow.Record()
	v.noteHelp()
	if !v.Flow.Mode().IsExercise() {
		return
	}
	e.isHelped = e.isHelped || rec.Assisted
	if len(rec.Moves) < e.donePly {
		e.donePly, e.remark = 0, nil
	}
}

func (v *view) isExerciseDone() bool { return v.Flow.Mode().IsExercise() && v.exercise.donePly > 0 }

// taughtMove returns the move that a lesson is after, if it is after one.
func (v *view) taughtMove() (lamb.Move, bool) {
	line, ply := v.exercise.Moves(), len(v.Flow.Record().Moves)
	if v.Flow.Mode() != flow.Lesson || ply >= len(line) {
		return lamb.Move{}, false
	}
	move, err := lamb.ParseMove(line[ply])
	return move, err == nil
}

// judgeExercise punishes a move that loses, takes back one that strays from the line, and accepts any other.
func (v *view) judgeExercise(before lamb.Position, verdict coach.Verdict) {
	s, e := v.Shell, &v.exercise
	line, ply := e.Moves(), len(v.Flow.Record().Moves)
	strays := ply <= len(line) && line[ply-1] != verdict.Move.String()
	if v.Flow.Mode() == flow.Puzzle {
		v.notePuzzle(!verdict.Mistake)
	}
	e.isPraise = !verdict.Mistake && !strays
	switch {
	case verdict.Mistake:
		e.slips++
		e.remark = func() string { return sayMove(&s.Catalogue, verdict.Move, verdict.Why) }
		v.punish(verdict)
	case strays && verdict.After.WonBy(e.Side):
		e.remark = func() string { return s.T("%s wins too, but is not the move that this lesson teaches.", verdict.Move) }
		v.Flow.Reject()
	case strays:
		e.remark = func() string { return s.T("%s is not the move that this lesson teaches.", verdict.Move) }
		v.Flow.Reject()
	default:
		e.remark = func() string { return v.praise(before, verdict) }
		v.goOnWithExercise(ply)
	}
}

// praise speaks of the method in a lesson: of its idea, or of its move if the user has found another way to win.
func (v *view) praise(before lamb.Position, verdict coach.Verdict) string {
	s := v.Shell
	usual, isCovered := method.Advise(before)
	switch {
	case !isCovered || v.Flow.Mode() != flow.Lesson || verdict.After.Plies == 0:
	case usual.Move == verdict.Move:
		return s.T("Right: %s", verdict.Move.String()+" ("+wording.IdeaName(s, usual.Idea)+").")
	default:
		return s.T("%s wins too. The method plays %s: e goes back.", verdict.Move, usual.Move)
	}
	return s.T("Right: %s", sayMove(&s.Catalogue, verdict.Move, verdict.Why))
}

// goOnWithExercise leaves the last move held, so that the machine does not answer it.
func (v *view) goOnWithExercise(ply int) {
	e := &v.exercise
	if !v.Flow.Record().Outcome.Over && (e.PlaysOut || ply < len(e.Moves())) {
		v.Flow.Accept()
		return
	}
	e.donePly = ply
	if v.Flow.Mode() == flow.Lesson {
		v.noteLesson()
	}
}

func (v *view) exercisePanel() *widget.Panel {
	// The panel is as high as most of its texts need, so that the others stay still.
	const puzzleHeight, lessonHeight = 10, 15
	panel := v.panels.exercise
	if v.Flow.Mode() == flow.Puzzle {
		panel.Title, panel.MinHeight = v.puzzleTitle(), puzzleHeight
	} else {
		panel.Title, panel.MinHeight = v.lessonTitle(), lessonHeight
	}
	return panel
}

func (v *view) writeExercise(w *widget.Writer) {
	e := &v.exercise
	if v.Flow.Mode() == flow.Lesson {
		w.Paragraph(w.T(lesson.All()[v.lesson.index].Title), w.Theme.Title)
	}
	w.Paragraph(v.task(), widget.Plain)
	if e.remark != nil && !v.showsMoral() {
		style := w.Theme.Warning
		if e.isPraise {
			style = w.Theme.Good
		}
		w.Paragraph(e.remark(), style)
	}
	if cue := v.cue(); cue != "" {
		w.Paragraph(cue, widget.Bold)
	}
	if v.Flow.Mode() == flow.Puzzle {
		v.writeStreak(w)
	}
}

func (v *view) cue() string { return v.Shell.T(v.exercise.CueAt(len(v.Flow.Record().Moves))) }

func (v *view) showsMoral() bool { return v.isExerciseDone() && v.exercise.Moral != "" }

func (v *view) task() string {
	if v.showsMoral() {
		return v.Shell.T(v.exercise.Moral)
	}
	return v.Shell.T(v.exercise.Task)
}

// exerciseStatus says what to press. With the panels hidden, it says what they would.
func (v *view) exerciseStatus() string {
	s, e := v.Shell, &v.exercise
	status := v.View.Status()
	switch isPuzzle := v.Flow.Mode() == flow.Puzzle; {
	case v.punishment != nil:
		status = s.T("See how that move is punished. Any key takes it back.")
	case v.isExerciseDone() && isPuzzle:
		status = s.T("The puzzle is over: z for the next, R to try again, Esc for your game.")
	case v.isExerciseDone():
		status = v.lessonStatus()
	case isPuzzle && len(v.Flow.Record().Moves) > 0 && e.isPraise:
		status = s.T("Play it out, or press z for the next puzzle.")
	case e.remark != nil && !e.isPraise && v.Flow.IsHumansTurn():
		status = s.T("The move is taken back: try again. h shows the right one.")
	}
	if s.FullScreen() && e.remark != nil {
		status = e.remark() + " " + status
	}
	if s.FullScreen() {
		status = v.task() + " " + v.cue() + "\n" + status
	}
	return status
}

// exerciseKeys come first, since the panel of keys is short during an exercise.
func (v *view) exerciseKeys() []keys.Binding {
	mode := v.Flow.Mode()
	return keys.Grouped(keys.Coach,
		keys.Binding{
			Keys: "Enter", Aliases: "Space", Label: "go on", Description: "lesson: go on, once a step is done",
			Disabled: keys.Unless(mode == flow.Lesson && v.isExerciseDone(), keys.Hidden), Handler: v.nextStep,
		},
		keys.Binding{Keys: "z", Label: "next", Disabled: keys.Unless(mode == flow.Puzzle, keys.Hidden), Handler: v.nextPuzzle},
		keys.Binding{
			Keys: "t", Label: "side, grade", Description: "puzzle: choose the side, the grade or a seed",
			Disabled: keys.Unless(mode == flow.Puzzle, keys.Hidden), Handler: v.askPuzzle,
		},
		keys.Binding{Keys: "h", Label: "hint", Disabled: keys.Unless(mode.IsExercise() && v.hinter.Key().Disabled == "", keys.Hidden), Handler: v.hinter.Key().Handler},
		keys.Binding{Keys: "L", Label: "lessons", Disabled: keys.Unless(mode == flow.Lesson, keys.Hidden), Handler: v.chooseLesson},
	)
}
