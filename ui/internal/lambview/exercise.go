package lambview

import (
	"bergerie/ai/coach"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/save/record"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lesson"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/widget"
)

// exercise is what the modes share in which the user plays level 5 from a set position, and each move is judged.
type exercise struct {
	baseMode
	rules *flow.Mode
	panel *widget.Panel
	// onVerdict is told of each move before the game goes on. It may change the remark.
	onVerdict func(before lamb.Position, verdict coach.Verdict)
	// onDone is called when the step is done.
	onDone func()

	attempt
	check      *task.Job
	punishment *punishment
}

// attempt is the state of one step.
type attempt struct {
	step lesson.Step
	// remark, if not nil, words the coach's answer to the last move. isPraise tells a right move from a wrong one.
	remark   func() string
	isPraise bool
	slips    int
	isHelped bool
	// donePly, if not 0, is the ply at which all was done.
	donePly int
}

// newExercise takes what to say of a command that does not apply, and the panel's usual height, which keeps the others still.
func newExercise(v *view, refusal board.Message, panelHeight int, write func(*widget.Writer)) exercise {
	e := exercise{baseMode: newBaseMode(v), rules: flow.NewExercise(refusal), panel: v.newPanel(write)}
	e.panel.DisplacesKeys, e.panel.MinHeight = true, panelHeight
	e.onVerdict, e.onDone = func(lamb.Position, coach.Verdict) {}, func() {}
	return e
}

func (e *exercise) start(step lesson.Step) {
	var seats [2]record.Seat
	seats[step.Side].Name = e.Flow.UserName()
	seats[step.Side.Other()].Machine = roster.LevelName(roster.Levels)
	e.attempt = attempt{step: step}
	e.Flow.StartExercise(e.rules, lamb.GameFrom(step.Start()), seats, step.Moves())
}

func (e *exercise) IsActive() bool { return e.Flow.Mode() == e.rules }

func (e *exercise) isDone() bool { return e.donePly > 0 }

func (e *exercise) ply() int { return len(e.Flow.Record().Moves) }

func (e *exercise) Changed() {
	e.check.Cancel()
	if e.punishment != nil {
		e.punishment.next.Cancel()
	}
	e.punishment = nil
	if !e.IsActive() {
		return
	}
	e.isHelped = e.isHelped || e.Flow.Record().Assisted
	if e.ply() < e.donePly {
		e.donePly, e.remark = 0, nil
	}
	if e.Flow.IsHeld() {
		e.check = e.v.judgeHeldMove(e.judge)
	}
}

// judge punishes a move that loses, takes back one that strays from the line, and accepts any other.
func (e *exercise) judge(before lamb.Position, verdict coach.Verdict) {
	s, line, ply := e.Shell, e.step.Moves(), e.ply()
	strays := ply <= len(line) && line[ply-1] != verdict.Move.String()
	e.isPraise = !verdict.Mistake && !strays
	switch {
	case verdict.Mistake:
		e.remark = func() string { return sayMove(&s.Catalogue, verdict.Move, verdict.Why) }
	case strays && verdict.After.WonBy(e.step.Side):
		e.remark = func() string { return s.T("%s wins too, but is not the move that this lesson teaches.", verdict.Move) }
	case strays:
		e.remark = func() string { return s.T("%s is not the move that this lesson teaches.", verdict.Move) }
	default:
		e.remark = func() string { return s.T("Right: %s", sayMove(&s.Catalogue, verdict.Move, verdict.Why)) }
	}
	e.onVerdict(before, verdict)
	switch {
	case verdict.Mistake:
		e.slips++
		e.punishment = e.v.newPunishment(verdict)
	case strays:
		e.Flow.Reject()
	case !e.Flow.Record().Outcome.Over && (e.step.PlaysOut || ply < len(line)):
		e.Flow.Accept()
	default:
		e.donePly = ply // The move stays held, so that the machine does not answer it.
		e.onDone()
	}
}

func (e *exercise) marks() marks {
	if e.punishment == nil {
		return marks{}
	}
	return e.punishment.marks()
}

func (e *exercise) interrupt() bool {
	if e.punishment == nil {
		return false
	}
	e.Flow.Reject()
	return true
}

// hintKey stands early, since the panel of keys is short during an exercise.
func (e *exercise) hintKey() keys.Binding {
	hint := e.v.hinter.Key()
	return keys.Binding{Keys: hint.Keys, Label: hint.Label, Disabled: keys.Unless(hint.Disabled == "", keys.Hidden), Handler: hint.Handler}
}

func (e *exercise) writeTask(w *widget.Writer) {
	w.Paragraph(e.task(), widget.Plain)
	if e.remark != nil && !e.showsMoral() {
		style := w.Theme.Warning
		if e.isPraise {
			style = w.Theme.Good
		}
		w.Paragraph(e.remark(), style)
	}
	if cue := e.cue(); cue != "" {
		w.Paragraph(cue, widget.Bold)
	}
}

func (e *exercise) cue() string { return e.Shell.T(e.step.CueAt(e.ply())) }

func (e *exercise) showsMoral() bool { return e.isDone() && e.step.Moral != "" }

func (e *exercise) task() string {
	if e.showsMoral() {
		return e.Shell.T(e.step.Moral)
	}
	return e.Shell.T(e.step.Task)
}

// statusWith says what to press, which is own unless that is empty. With the panels hidden, it says what they would.
func (e *exercise) statusWith(own string) string {
	s, status := e.Shell, e.Play.Status()
	switch {
	case e.punishment != nil:
		status = s.T("See how that move is punished. Any key takes it back.")
	case own != "":
		status = own
	case e.remark != nil && !e.isPraise && e.Flow.IsHumansTurn():
		status = s.T("The move is taken back: try again. h shows the right one.")
	}
	if s.FullScreen() && e.remark != nil {
		status = e.remark() + " " + status
	}
	if s.FullScreen() {
		status = e.task() + " " + e.cue() + "\n" + status
	}
	return status
}
