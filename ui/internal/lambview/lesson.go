package lambview

import (
	"strconv"

	"bergerie/ai/coach"
	"bergerie/ai/method"
	"bergerie/board/lamb"
	"bergerie/save/score"
	"bergerie/ui/internal/dialog"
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
		{Keys: "L", Label: "lessons", IsMinor: !m.v.isIdle(), Description: "lessons: learn to win with either side", Handler: m.choose},
	}
}

func (m *lessonMode) Keys() []keys.Binding {
	return keys.Grouped(keys.Coach,
		keys.Binding{
			Keys: "Enter", Aliases: "Space", Label: "go on", Description: "lesson: go on, once a step is done",
			Disabled: keys.Unless(m.isDone(), keys.Hidden), Handler: m.nextStep,
		},
		m.hintKey(),
		keys.Binding{Keys: "L", Label: "lessons", Handler: m.choose},
	)
}

// choose lists the lessons, and offers the first that the user has not done.
func (m *lessonMode) choose() {
	s, name := m.Shell, m.Flow.UserName()
	table := s.Dialogs.NewTable()
	window := s.Dialogs.Open("Lessons", 60, table)
	window.Title = s.T("Lessons: %s", name)
	start := func(index int) { window.Closing(func() { m.open(index, 0) })() }
	window.Keys = func() []keys.Binding { return []keys.Binding{{Keys: "Enter", Label: "start"}} }
	fill := func(done []string) {
		rows, first := [][]string{s.All("#", "Lesson", "")}, -1
		for i, l := range lesson.All() {
			state := ""
			if dialog.IndexOf(done, l.ID) >= 0 {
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
	fill(nil)
	window.OnClose = s.Runner.Read(func() func() {
		progress, err := score.ProgressOf(s.Store, name)
		return func() {
			s.Warn(err)
			fill(progress.Lessons)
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
		m.Flow.Leave()
		m.Shell.Say("The lessons are over. t sets up a real game, and z a puzzle.")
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
	case !m.isPraise || !isCovered || verdict.After.Plies == 0:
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
	s, name, id := m.Shell, m.Flow.UserName(), m.lesson().ID
	if m.isLastStep() {
		s.Runner.Write(func() error { return score.NoteLesson(s.Store, name, id) }, s.Warn)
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
	case !m.isLastLesson():
		return m.statusWith(s.T("Lesson done. Enter starts the next; Esc goes back to your game."))
	default:
		return m.statusWith(s.T("You have beaten level 5. Moves taken back: %d. R plays again; Enter ends.", m.slips))
	}
}
