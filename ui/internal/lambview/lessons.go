package lambview

import (
	"strconv"

	"bergerie/save/score"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lesson"
)

// lessonPlace is where the user is among the lessons.
type lessonPlace struct{ index, step int }

// chooseLesson lists the lessons, and offers the first that the user has not done.
func (v *view) chooseLesson() {
	s, name := v.Shell, v.Flow.UserName()
	table := s.Dialogs.NewTable()
	window := s.Dialogs.Open("Lessons", 60, table)
	window.Title = s.T("Lessons: %s", name)
	start := func(index int) { window.Closing(func() { v.startLesson(lessonPlace{index: index}) })() }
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

func (v *view) startLesson(place lessonPlace) {
	v.lesson = place
	v.startExercise(flow.Lesson, lesson.All()[place.index].Steps[place.step])
}

func (p lessonPlace) isLastStep() bool   { return p.step == len(lesson.All()[p.index].Steps)-1 }
func (p lessonPlace) isLastLesson() bool { return p.index == len(lesson.All())-1 }

func (v *view) nextStep() {
	switch p := v.lesson; {
	case !p.isLastStep():
		v.startLesson(lessonPlace{p.index, p.step + 1})
	case !p.isLastLesson():
		v.startLesson(lessonPlace{index: p.index + 1})
	default:
		v.Flow.Leave()
		v.Shell.Say("The lessons are over. t sets up a real game, and z a puzzle.")
	}
}

// noteLesson keeps a lesson as done, if this was its last step.
func (v *view) noteLesson() {
	s, name, id := v.Shell, v.Flow.UserName(), lesson.All()[v.lesson.index].ID
	if v.lesson.isLastStep() {
		s.Runner.Write(func() error { return score.NoteLesson(s.Store, name, id) }, s.Warn)
	}
}

func (v *view) lessonTitle() string {
	p := v.lesson
	return v.Shell.T("Lesson %d, step %d of %d", p.index+1, p.step+1, len(lesson.All()[p.index].Steps))
}

func (v *view) lessonStatus() string {
	switch s, p := v.Shell, v.lesson; {
	case !p.isLastStep():
		return s.T("Well done. Enter goes on to the next step.")
	case !p.isLastLesson():
		return s.T("Lesson done. Enter starts the next; Esc goes back to your game.")
	default:
		return s.T("You have beaten level 5. Moves taken back: %d. R plays again; Enter ends.", v.exercise.slips)
	}
}
