package lambview

import (
	"strings"

	"bergerie/ai/coach"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/save/score"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lesson"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/widget"
)

const tryIsSpoilt board.Message = "This try no longer counts: R starts another."

// exercise is what the modes share in which the user plays from a set position, and each move is judged.
type exercise struct {
	baseMode
	rules *flow.Mode
	panel *widget.Panel
	// isTest has the machine resist as long as it can, and keeps back reasons that would give the next moves away.
	// Otherwise the machine is level 5, which sets traps.
	isTest bool
	// isFinished reports whether a right move ends the step, once its line is played and while the game goes on.
	isFinished func(coach.Verdict) bool
	// onAttempt is called when the step starts, or starts again. onDone is called when it is done.
	onAttempt, onDone func()
	// onVerdict is told of each move before the game goes on. It may change the remark.
	onVerdict func(before lamb.Position, verdict coach.Verdict)

	step lesson.Step
	attempt
	// progress is the user's, as it was last read.
	progress   score.Progress
	check      *task.Job
	punishment *punishment
}

// exerciser is a mode that embeds exercise.
type exerciser interface{ isDone() bool }

// attempt is the state of one try at a step.
type attempt struct {
	// recordID tells one try from the next, however that was started.
	recordID string
	// remark, if not nil, words the coach's answer to the move that led to remarkPly. isPraise tells a right move from a wrong one.
	remark    func() string
	remarkPly int
	isPraise  bool
	slips     int
	// donePly, if not 0, is the ply at which all was done. wasFaultless then tells that there had been no slip and no help.
	donePly      int
	wasFaultless bool
}

// newExercise takes what to say of a command that does not apply, and the panel's usual height, which keeps the others still.
func newExercise(v *view, refusal board.Message, panelHeight int, write func(*widget.Writer)) exercise {
	e := exercise{baseMode: newBaseMode(v), rules: flow.NewExercise(refusal), panel: v.newPanel(write)}
	e.panel.DisplacesKeys, e.panel.MinHeight = true, panelHeight
	e.isFinished = func(coach.Verdict) bool { return false }
	e.onAttempt, e.onDone, e.onVerdict = func() {}, func() {}, func(lamb.Position, coach.Verdict) {}
	return e
}

func (e *exercise) start(step lesson.Step) {
	var seats [2]record.Seat
	seats[step.Side].Name = e.Flow.UserName()
	seats[step.Side.Other()].Machine = roster.LevelName(roster.Levels)
	e.step = step
	e.Flow.StartExercise(e.rules, lamb.GameFrom(step.Start()), seats, step.Moves())
}

func (e *exercise) IsActive() bool { return e.Flow.Mode() == e.rules }

func (e *exercise) isDone() bool { return e.donePly > 0 }

// isFaultless reports whether this try has had neither a losing move nor help.
func (e *exercise) isFaultless() bool {
	if e.isDone() {
		return e.wasFaultless
	}
	return e.slips == 0 && !e.Flow.Record().Assisted
}

func (e *exercise) ply() int { return len(e.Flow.Record().Moves) }

// acceptedPly leaves out a move that is still to be judged or taken back.
func (e *exercise) acceptedPly() int {
	if e.Flow.IsHeld() && !e.isDone() {
		return e.ply() - 1
	}
	return e.ply()
}

func (e *exercise) Changed() {
	e.check.Cancel()
	if e.punishment != nil {
		e.punishment.next.Cancel()
	}
	e.punishment = nil
	if !e.IsActive() {
		return
	}
	if id := e.Flow.Record().ID; id != e.recordID {
		e.attempt = attempt{recordID: id}
		e.onAttempt()
	}
	if e.ply() < e.donePly {
		e.donePly = 0
	}
	if !e.remarkApplies() {
		e.remark = nil
	}
	if e.Flow.IsHeld() && !e.isDone() {
		e.check = e.v.judgeHeldMove(e.judge)
	}
}

// remarkApplies keeps praise until the user's next move, and blame for as long as the wrong move is to be tried again.
func (e *exercise) remarkApplies() bool {
	switch since := e.ply() - e.remarkPly; {
	case e.Flow.IsHeld():
		return e.isDone()
	case e.isPraise:
		return since == 0 || since == 1
	default:
		return since == -1
	}
}

// judge punishes a move that loses, takes back one that strays from the line or from the proof, and accepts any other.
func (e *exercise) judge(before lamb.Position, verdict coach.Verdict) {
	line, ply := e.step.Moves(), e.ply()
	strays := verdict.LeavesProof || ply <= len(line) && line[ply-1] != verdict.Move.String()
	isLast := e.Flow.Record().Outcome.Over || ply >= len(line) && (!e.step.PlaysOut || e.isFinished(verdict))
	e.isPraise, e.remarkPly = !verdict.Mistake && !strays, ply
	if e.isPraise {
		e.remark = e.praise(verdict, isLast)
	} else {
		e.remark = e.blame(verdict)
	}
	e.onVerdict(before, verdict)
	switch {
	case verdict.Mistake:
		e.slips++
		e.punishment = e.v.newPunishment(verdict)
	case strays:
		e.Flow.Reject()
	case isLast:
		e.wasFaultless = e.isFaultless()
		e.donePly = ply // The move stays held, so that the machine does not answer it.
		e.onDone()
	case e.isTest:
		e.Flow.AcceptAndAnswer(verdict.Reply.String())
	default:
		e.Flow.Accept()
	}
}

// praise gives a reason only if that stays true after the machine's reply, and spoils no test.
func (e *exercise) praise(verdict coach.Verdict, isLast bool) func() string {
	s := e.Shell
	if !isLast && (e.isTest || verdict.Why.DependsOnReply()) {
		return func() string { return s.T("Right: %s", verdict.Move.String()+".") }
	}
	return func() string { return s.T("Right: %s", sayMove(&s.Catalogue, verdict.Move, verdict.Why)) }
}

func (e *exercise) blame(verdict coach.Verdict) func() string {
	return func() string {
		switch s := e.Shell; {
		case verdict.Mistake:
			return sayMove(&s.Catalogue, verdict.Move, verdict.Why)
		case verdict.LeavesProof:
			return s.T("%s may win, but that is not proved.", verdict.Move)
		case verdict.After.WonBy(e.step.Side):
			return s.T("%s wins too, but is not the move that this lesson teaches.", verdict.Move)
		default:
			return s.T("%s is not the move that this lesson teaches.", verdict.Move)
		}
	}
}

// note stores something under the user's name, and reads their progress again.
func (e *exercise) note(write func(store save.Store, name string) error) {
	s, name := e.Shell, e.Flow.UserName()
	var progress score.Progress
	s.Runner.Write(func() error {
		err := write(s.Store, name)
		progress, _ = score.ProgressOf(s.Store, name) // Any damage was told when the exercise was chosen.
		return err
	}, func(err error) {
		s.Warn(err)
		e.progress = progress
	})
}

// progressReader returns a function that reads the user's progress away from the event loop, after all writes so far.
func (e *exercise) progressReader() func() (score.Progress, error) {
	store, name, written := e.Shell.Store, e.Flow.UserName(), e.Shell.Runner.Written()
	return func() (score.Progress, error) {
		<-written
		return score.ProgressOf(store, name)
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

// keysWith returns the bindings that lead the key bar: next, which is for Enter once all is done, and the mode's own.
// While the user plays, the keys for moving follow these. Afterwards the keys that open an exercise do.
func (e *exercise) keysWith(next keys.Binding, own ...keys.Binding) []keys.Binding {
	next.Keys, next.Aliases, next.Disabled = "Enter", "Space", keys.Unless(e.isDone(), keys.Hidden)
	hint := e.v.hinter.Key()
	hint.Description, hint.Disabled = "", keys.Unless(hint.Disabled == "", keys.Hidden)
	again := keys.Binding{Keys: "R", Label: "try again", ActsAtOnce: true, Handler: e.Flow.Rematch}
	if e.punishment != nil {
		again.Label = "" // A click would only take the move back.
	}
	bindings := []keys.Binding{next, hint, again}
	if e.isDone() {
		bindings = append(bindings, keys.Binding{Keys: "Esc", Label: "back to the game", Handler: e.Flow.Leave})
		bindings = append(bindings, e.v.exerciseKeys()...)
	}
	return keys.Grouped(keys.Coach, append(bindings, own...)...)
}

// exerciseKeys returns the key that opens each kind of exercise, for the key bar alone.
func (v *view) exerciseKeys() []keys.Binding {
	var bindings []keys.Binding
	for _, m := range v.modes {
		if _, isExercise := m.(exerciser); isExercise {
			open := m.openKeys()[0]
			bindings = append(bindings, keys.Binding{Keys: open.Keys, Label: open.Label, Handler: open.Handler})
		}
	}
	return bindings
}

func (e *exercise) writeTask(w *widget.Writer) {
	if task := e.task(); task != "" {
		w.Paragraph(task, widget.Plain)
	}
	if e.showsRemark() {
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

func (e *exercise) showsRemark() bool { return e.remark != nil && (!e.isDone() || e.step.Moral == "") }

// cue and task are empty during a punishment, since the board then shows another position.
func (e *exercise) cue() string {
	if e.punishment != nil {
		return ""
	}
	return e.Shell.T(e.step.CueAt(e.acceptedPly()))
}

func (e *exercise) task() string {
	switch {
	case e.punishment != nil:
		return ""
	case e.isDone():
		return e.Shell.T(e.step.Moral)
	}
	return e.Shell.T(e.step.TaskAt(e.acceptedPly()))
}

// statusWith says what to press, which is own unless that is empty. With the panels hidden, it says what they would.
func (e *exercise) statusWith(own string) string {
	s, status := e.Shell, e.Status()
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
	if words := strings.TrimSpace(e.task() + " " + e.cue()); s.FullScreen() && words != "" {
		status = words + "\n" + status
	}
	return status
}
