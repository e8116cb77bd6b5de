package lambview

import (
	"time"

	"bergerie/ai"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/save/score"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/widget"
)

// dailyMode sets the puzzle of a date.
type dailyMode struct {
	exercise
	date time.Time
	// isToday is settled when a try starts, so that one that runs past midnight still counts.
	isToday bool
}

func init() {
	registerMode(func(v *view) mode {
		m := &dailyMode{}
		m.setUpPuzzles(v, m.write)
		m.onAttempt = func() { m.isToday = m.date.Format(save.DateLayout) == time.Now().Format(save.DateLayout) }
		m.onDone = m.noteProgress
		return m
	})
}

// OpenDaily brings the game to the front, on the puzzle of a date.
func OpenDaily(s *shell.Shell, date time.Time) {
	for _, m := range s.Show(lamb.Name).(*view).modes {
		if daily, isDaily := m.(*dailyMode); isDaily {
			daily.open(date)
		}
	}
}

func (m *dailyMode) openKeys() []keys.Binding {
	return []keys.Binding{{
		Keys: "D", Label: "daily puzzle", IsMinor: true, Description: "today's puzzle, the same for everyone", Handler: m.openToday,
	}}
}

func (m *dailyMode) Keys() []keys.Binding {
	return m.keysWith(keys.Binding{Label: "a challenge", Handler: m.v.openNextChallenge})
}

func (m *dailyMode) suggestions(progress score.Progress) []Suggestion {
	s, today := m.Shell, time.Now()
	text := s.T("Today's puzzle")
	switch streak := progress.DailyStreakOn(today); {
	case progress.HasSolvedDaily(today):
		text = s.T("Today's puzzle is done (days in a row: %d)", streak)
	case streak > 0:
		text = s.T("Today's puzzle (days in a row: %d)", streak)
	}
	return []Suggestion{{Key: "D", Text: text, Start: m.openToday}}
}

func (m *dailyMode) openToday() { m.open(time.Now()) }

func (m *dailyMode) open(date time.Time) {
	s, readProgress := m.Shell, m.progressReader()
	s.Await("Puzzle", func(job *task.Job, _ func(ai.Progress)) func() {
		progress, damage := readProgress()
		puzzle, err := m.v.coach.Daily(job.Context(), date)
		return func() {
			s.Warn(damage)
			s.Warn(err)
			if err == nil {
				m.date, m.progress = date, progress
				m.start(puzzleStep(puzzle.Position, puzzleTasks))
			}
		}
	})
}

// isAtStake reports whether a faultless try would add a day to the streak.
func (m *dailyMode) isAtStake() bool { return m.isToday && !m.progress.HasSolvedDaily(m.date) }

func (m *dailyMode) noteProgress() {
	if date := m.date; m.isAtStake() && m.isFaultless() {
		m.note(func(store save.Store, name string) error { return score.NoteDaily(store, name, date) })
	}
}

func (m *dailyMode) Panels() []*widget.Panel {
	m.panel.Title = m.Shell.T("Puzzle of %s", m.date.Format(save.DateLayout))
	return []*widget.Panel{m.panel}
}

func (m *dailyMode) write(w *widget.Writer) {
	m.writeTask(w)
	switch {
	case !m.isToday:
		w.Paragraph(w.T("It is not today's: it earns no streak."), w.Theme.Faint)
	case m.isAtStake() && !m.isFaultless():
		w.Paragraph(w.T(tryIsSpoilt), w.Theme.Faint)
	case m.isAtStake():
		w.Paragraph(w.T("Days in a row: %d.", m.progress.DailyStreakOn(m.date)), w.Theme.Faint)
	default:
		w.Paragraph(w.T("Solved today. Days in a row: %d.", m.progress.DailyStreakOn(m.date)), w.Theme.Good)
	}
}

func (m *dailyMode) Status() string {
	switch s := m.Shell; {
	case !m.isDone():
		return m.statusWith("")
	case !m.isFaultless():
		return m.statusWith(s.T("Done, with help or a move taken back. R tries again; Enter starts a challenge."))
	case m.isToday:
		return m.statusWith(s.T("Solved. There is a new puzzle tomorrow; Enter starts a challenge."))
	default:
		return m.statusWith(s.T("Solved. D sets today's puzzle; Enter starts a challenge."))
	}
}
