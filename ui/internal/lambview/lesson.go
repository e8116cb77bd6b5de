package lambview

import (
	"strconv"

	"bergerie/ai/coach"
	"bergerie/ai/method"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/save/score"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lesson"
	"bergerie/ui/internal/widget"
	"bergerie/ui/internal/wording"
)

// lessonMode takes the user through the steps of the lessons.
type lessonMode struct {
	exercise
	lessonIndex, stepIndex int
}

func init() {
	registerMode(func(v *view) mode {
		const panelHeight = 15
		m := &lessonMode{}
		m.exercise = newExercise(v, "This is a lesson: Esc goes back to the game.", panelHeight, m.write)
		m.onVerdict, m.onDone = m.praiseByMethod, m.noteProgress
		return m
	})
}

func (m *lessonMode) openKeys() []keys.Binding {
	return []keys.Binding{
		{Keys: "L", Label: "lessons", Description: "lessons: learn to win with either side", Handler: m.choose},
	}
}

func (m *lessonMode) Keys() []keys.Binding {
	own := keys.Binding{Keys: "L", Label: "lessons", Handler: m.choose}
	if m.step.Side == lamb.Wolves {
		own = keys.Binding{Keys: "K", Label: "the method", Handler: m.v.openCard}
	}
	return m.keysWith(keys.Binding{Label: "go on", Description: "once an exercise is done: go on to the next", Handler: m.nextStep}, own)
}

func (m *lessonMode) suggestions(progress score.Progress) []Suggestion {
	for index, l := range lesson.All() {
		if index := index; !progress.HasDone(l.ID) {
			return []Suggestion{{Key: "L", Text: m.Shell.T("Lesson %d: %v", index+1, l.Title), Start: func() { m.open(index, 0) }}}
		}
	}
	return nil
}

// choose lists the lessons, and offers the first that the user has not done.
func (m *lessonMode) choose() {
	s, name := m.Shell, m.Flow.UserName()
	table := s.Dialogs.NewTable()
	window := s.Dialogs.Open("Lessons", 60, table)
	window.Title = s.T("Lessons: %s", name)
	start := func(index int) { window.Closing(func() { m.open(index, 0) })() }
	window.Keys = func() []keys.Binding { return []keys.Binding{{Keys: "Enter", Label: "start"}} }
	fill := func(progress score.Progress) {
		rows, first := [][]string{s.All("#", "Lesson", "")}, -1
		for i, l := range lesson.All() {
			state := ""
			if progress.HasDone(l.ID) {
				state = s.T("done")
			} else if first < 0 {
				first = i
			}
			rows = append(rows, []string{strconv.Itoa(i + 1), s.T(l.Title), state})
		}
		table.SetCells(rows, len(rows[0]), start)
		if first >= 0 {
			table.Select(first+1, 0)
		}
	}
	fill(score.Progress{})
	window.OnClose = s.Runner.Read(func() func() {
		progress, err := score.ProgressOf(s.Store, name)
		return func() {
			s.Warn(err)
			fill(progress)
		}
	}).Cancel
}

func (m *lessonMode) open(lessonIndex, stepIndex int) {
	m.lessonIndex, m.stepIndex = lessonIndex, stepIndex
	m.start(m.lesson().Steps[stepIndex])
}

func (m *lessonMode) lesson() lesson.Lesson { return lesson.All()[m.lessonIndex] }
func (m *lessonMode) isLastStep() bool      { return m.stepIndex == len(m.lesson().Steps)-1 }
func (m *lessonMode) isLastLesson() bool    { return m.lessonIndex == len(lesson.All())-1 }

func (m *lessonMode) nextStep() {
	switch {
	case !m.isLastStep():
		m.open(m.lessonIndex, m.stepIndex+1)
	case !m.isLastLesson():
		m.open(m.lessonIndex+1, 0)
	default:
		m.v.openNextChallenge()
	}
}

// taughtMove implements teacher.
func (m *lessonMode) taughtMove() (lamb.Move, bool) {
	line := m.step.Moves()
	if m.ply() >= len(line) {
		return lamb.Move{}, false
	}
	move, err := lamb.ParseMove(line[m.ply()])
	return move, err == nil
}

// praiseByMethod speaks of the method's idea, or of its move if the user has found another way to win.
func (m *lessonMode) praiseByMethod(before lamb.Position, verdict coach.Verdict) {
	s := m.Shell
	usual, isCovered := method.Advise(before)
	switch {
	case !m.isPraise || !isCovered || m.Flow.Record().Outcome.Over:
	case usual.Move == verdict.Move:
		m.remark = func() string {
			return s.T("Right: %s", verdict.Move.String()+" ("+wording.IdeaName(s, usual.Idea)+").")
		}
	default:
		m.remark = func() string { return s.T("%s wins too. The method plays %s: e goes back.", verdict.Move, usual.Move) }
	}
}

// noteProgress keeps a lesson as done, if this was its last step.
func (m *lessonMode) noteProgress() {
	if id := m.lesson().ID; m.isLastStep() {
		m.note(func(store save.Store, name string) error { return score.NoteLesson(store, name, id) })
	}
}

func (m *lessonMode) Panels() []*widget.Panel {
	m.panel.Title = m.Shell.T("Lesson %d, step %d of %d", m.lessonIndex+1, m.stepIndex+1, len(m.lesson().Steps))
	return []*widget.Panel{m.panel}
}

func (m *lessonMode) write(w *widget.Writer) {
	w.Paragraph(w.T(m.lesson().Title), w.Theme.Title)
	m.writeTask(w)
}

func (m *lessonMode) Status() string {
	switch s := m.Shell; {
	case !m.isDone():
		return m.statusWith("")
	case !m.isLastStep():
		return m.statusWith(s.T("Well done. Enter goes on to the next step."))
	case m.lesson().ID == lesson.WholeGame:
		return m.statusWith(s.T("You have beaten level 5. Moves taken back: %d. R plays again; Enter goes on.", m.slips))
	case m.isLastLesson():
		return m.statusWith(s.T("That was the last lesson. Enter starts a challenge."))
	default:
		return m.statusWith(s.T("Lesson done. Enter starts the next; Esc goes back to your game."))
	}
}
