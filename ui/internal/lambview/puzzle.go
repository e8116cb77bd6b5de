package lambview

import (
	"bergerie/ai"
	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/save/score"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lesson"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/widget"
)

// kindNames lists the coach's grades, and then ownMistakes.
var kindNames = []board.Message{"easy", "medium", "hard", "my own mistakes"}

const (
	ownMistakes = 3
	// sideNames has eitherSide first, and then the sides in order.
	eitherSide = 0
)

const errPuzzleNumber board.Message = "%q is not a puzzle's number: write a whole number, 0 or more"

var sideNames = []board.Message{"either", "the lamb", "the wolves"}

// puzzles holds what the user has asked for.
type puzzles struct {
	kind, side int
	// seed is that of the last puzzle found by the coach, if hasSeed.
	seed     uint64
	hasSeed  bool
	mistakes mistakeFinder
}

func (p *puzzles) takes(side board.Side) bool {
	return p.side == eitherSide || board.Side(p.side-1) == side
}

// puzzleMode sets positions in which the user must find the win, and play it out.
type puzzleMode struct {
	exercise
	puzzles
	// isNoted is true once the result of this try has gone into the user's progress, and isHelpNoted once help with the puzzle has.
	isNoted, isHelpNoted bool
}

func init() {
	registerMode(func(v *view) mode {
		m := &puzzleMode{}
		m.setUpPuzzles(v, m.write)
		m.onAttempt = func() { m.isNoted = false }
		m.onVerdict = func(_ lamb.Position, verdict coach.Verdict) {
			if verdict.Mistake {
				m.noteResult(false)
			}
		}
		m.onDone = func() { m.noteResult(m.isFaultless()) }
		v.hinter.OnAsk = m.noteHelp
		return m
	})
}

// setUpPuzzles makes an exercise one that is played out against the best defence, until its point is made.
func (e *exercise) setUpPuzzles(v *view, write func(*widget.Writer)) {
	const panelHeight = 13
	*e = newExercise(v, "This is a puzzle: Esc goes back to the game.", panelHeight, write)
	e.isTest = true
	e.isFinished = func(verdict coach.Verdict) bool {
		return coach.IsPointMade(v.position, verdict.After, e.step.PupilsMoves(e.ply()))
	}
}

func (m *puzzleMode) openKeys() []keys.Binding {
	return []keys.Binding{{
		Keys: "z", Label: "puzzles", IsMinor: true, Description: "puzzles: choose the grade, the side or a number", Handler: m.ask,
	}}
}

func (m *puzzleMode) Keys() []keys.Binding {
	next := func() { m.find(m.nextSeed()) }
	return m.keysWith(
		keys.Binding{Label: "next puzzle", Handler: next},
		keys.Binding{Keys: "N", Label: "another", Description: "puzzle: the next one, without finishing this one", Handler: next},
	)
}

func (m *puzzleMode) Changed() {
	m.noteHelp()
	m.exercise.Changed()
}

func (m *puzzleMode) ask() {
	s, p := m.Shell, &m.puzzles
	side := s.Dialogs.NewChoice("You play", s.All(sideNames...), p.side)
	kind := s.Dialogs.NewChoice("Grade", s.All(kindNames...), p.kind)
	seedField := s.Dialogs.NewEntry("Number", "", "the next")
	if p.hasSeed {
		seedField.SetPlaceholder(s.T("the next; the last was %d", p.seed))
	}
	s.Dialogs.Form("Puzzle", []dialog.Field{kind, seedField, side}, func() error {
		seed := m.nextSeed()
		if seedField.Seed(&seed) != nil {
			return errPuzzleNumber.With(board.Excerpt(seedField.Value()))
		}
		p.kind, p.side = kind.Chosen(), side.Chosen()
		m.find(seed)
		return nil
	})
}

// nextSeed is short, and follows the last, so that a class can go through the same puzzles.
func (m *puzzleMode) nextSeed() uint64 {
	if m.hasSeed {
		return m.seed + 1
	}
	return m.Shell.NextSeed() % 10000
}

func (m *puzzleMode) find(seed uint64) {
	s, wanted, readProgress := m.Shell, m.puzzles, m.progressReader()
	wanted.mistakes = wanted.mistakes.copy()
	s.Await("Puzzle", func(job *task.Job, report func(ai.Progress)) func() {
		progress, damage := readProgress()
		step, err := m.newPuzzle(job, &wanted, seed, progress, report)
		return func() {
			s.Warn(damage)
			s.Warn(err)
			m.mistakes = wanted.mistakes
			if err == nil {
				m.puzzles, m.progress = wanted, progress
				m.isHelpNoted = false
				m.start(step)
			}
		}
	})
}

// newPuzzle works away from the event loop, on a copy of the view's puzzles.
func (m *puzzleMode) newPuzzle(
	job *task.Job, p *puzzles, seed uint64, progress score.Progress, report func(ai.Progress),
) (lesson.Step, error) {
	if p.kind == ownMistakes {
		position, err := p.mistakes.next(job.Context(), m.v.coach, m.Shell.Store, progress, p, report)
		tasks := [2]board.Message{
			"You had the lamb here, and let the win go. Find a move that keeps it.",
			"You had the wolves here, and let the win go. Find a move that keeps it.",
		}
		return puzzleStep(position, tasks), err
	}
	var found coach.Puzzle
	var err error
	if p.side == eitherSide {
		found, err = m.v.coach.Puzzle(job.Context(), coach.Grade(p.kind), seed)
	} else {
		found, err = m.v.coach.PuzzleFor(job.Context(), coach.Grade(p.kind), board.Side(p.side-1), seed)
	}
	p.seed, p.hasSeed = seed, true
	return puzzleStep(found.Position, puzzleTasks), err
}

var puzzleTasks = [2]board.Message{
	"You are the lamb. Only one move wins: find it, and get through.",
	"You are the wolves. Only one move wins: find it, and trap the lamb.",
}

func puzzleStep(position lamb.Position, tasks [2]board.Message) lesson.Step {
	return lesson.Step{Position: position.String(), Side: position.Turn(), PlaysOut: true, Task: tasks[position.Turn()]}
}

// noteResult keeps how a try went: as a failure at its first losing move, and otherwise once it is played out.
func (m *puzzleMode) noteResult(isSolved bool) {
	if position := m.step.Position; !m.isNoted {
		m.isNoted = true
		m.note(func(store save.Store, name string) error { return score.NotePuzzle(store, name, position, isSolved) })
	}
}

// noteHelp keeps help with a puzzle as soon as it is taken, since the user may leave before the end.
func (m *puzzleMode) noteHelp() {
	if position := m.step.Position; m.Flow.IsAssistedIn(m.rules) && !m.isHelpNoted {
		m.isHelpNoted = true
		m.note(func(store save.Store, name string) error { return score.NoteHelp(store, name, position) })
	}
}

func (m *puzzleMode) Panels() []*widget.Panel {
	m.panel.Title = m.Shell.T("Puzzle: %v", kindNames[m.kind])
	if m.kind != ownMistakes {
		m.panel.Title = m.Shell.T("Puzzle no. %d: %v", m.seed, kindNames[m.kind])
	}
	return []*widget.Panel{m.panel}
}

func (m *puzzleMode) write(w *widget.Writer) {
	m.writeTask(w)
	if m.progress.HadHelp(m.step.Position) && m.ply() == 0 && m.remark == nil {
		w.Paragraph(w.T("You have had help with this one: it does not count."), w.Theme.Faint)
	}
	w.Paragraph(w.T("Solved: %d. Streak: %d.", m.progress.Puzzles, m.progress.Streak), w.Theme.Faint)
}

func (m *puzzleMode) Status() string {
	switch {
	case !m.isDone():
		return m.statusWith("")
	case m.isFaultless():
		return m.statusWith(m.Shell.T("Solved. Enter sets the next puzzle; Esc goes back to your game."))
	}
	return m.statusWith(m.Shell.T("Done, with help or a move taken back. Enter sets the next puzzle."))
}
