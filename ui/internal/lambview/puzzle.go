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

var sideNames = []board.Message{"either", "the lamb", "the wolves"}

// puzzles holds what the user has asked for, and how the last one went.
type puzzles struct {
	kind, side int
	// seed is that of the last puzzle found by the coach, if hasSeed.
	seed    uint64
	hasSeed bool
	// isNoted is true once the first answer has gone into the user's progress.
	isNoted bool
	// hadHelp is true if help was taken with this puzzle when it was set before.
	hadHelp  bool
	progress score.Progress
	mistakes mistakeFinder
}

func (p *puzzles) takes(side board.Side) bool {
	return p.side == eitherSide || board.Side(p.side-1) == side
}

// puzzleMode sets positions in which the user must find the win.
type puzzleMode struct {
	exercise
	puzzles
	// isHelpNoted is true once help with this puzzle has gone into the user's progress.
	isHelpNoted bool
}

func init() {
	registerMode(func(v *view) mode {
		const panelHeight = 10
		m := &puzzleMode{}
		m.exercise = newExercise(v, "This is a puzzle: Esc goes back to the game.", panelHeight, m.write)
		m.onVerdict = m.noteAnswer
		v.hinter.OnAsk = m.noteHelp
		return m
	})
}

func (m *puzzleMode) openKeys() []keys.Binding {
	return []keys.Binding{{
		Keys: "z", Label: "puzzles", IsMinor: !m.v.isIdle(), Description: "puzzles; in a puzzle, the next one", Handler: m.ask,
	}}
}

func (m *puzzleMode) Keys() []keys.Binding {
	return keys.Grouped(keys.Coach,
		keys.Binding{Keys: "z", Label: "next", Handler: func() { m.find(m.nextSeed()) }},
		keys.Binding{Keys: "t", Label: "side, grade", Description: "puzzle: choose the side, the grade or a seed", Handler: m.ask},
		m.hintKey(),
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
	seedField := s.Dialogs.NewEntry("Seed", "", "a new one")
	if p.hasSeed {
		seedField.SetPlaceholder(s.T("a new one; the last was %d", p.seed))
	}
	s.Dialogs.Form("Puzzle", []dialog.Field{kind, seedField, side}, func() error {
		seed := m.nextSeed()
		if err := seedField.Seed(&seed); err != nil {
			return err
		}
		p.kind, p.side = kind.Chosen(), side.Chosen()
		m.find(seed)
		return nil
	})
}

// nextSeed is short, and follows the last, so that a class can go through the same puzzles.
func (m *puzzleMode) nextSeed() uint64 {
	if m.puzzles.hasSeed {
		return m.puzzles.seed + 1
	}
	return m.Shell.NextSeed() % 10000
}

func (m *puzzleMode) find(seed uint64) {
	s, wanted, name, written := m.Shell, m.puzzles, m.Flow.UserName(), m.Shell.Runner.Written()
	wanted.mistakes = wanted.mistakes.copy()
	s.Await("Puzzle", func(job *task.Job, report func(ai.Progress)) func() {
		<-written
		progress, damage := score.ProgressOf(s.Store, name)
		wanted.progress = progress
		step, err := m.newPuzzle(job, &wanted, seed, name, report)
		return func() {
			s.Warn(damage)
			s.Warn(err)
			m.puzzles.mistakes = wanted.mistakes
			if err == nil {
				m.puzzles = wanted
				m.puzzles.isNoted = false
				m.puzzles.hadHelp = progress.HadHelp(step.Position)
				m.isHelpNoted = false
				m.start(step)
			}
		}
	})
}

// newPuzzle works away from the event loop, on a copy of the view's puzzles.
func (m *puzzleMode) newPuzzle(job *task.Job, p *puzzles, seed uint64, name string, report func(ai.Progress)) (lesson.Step, error) {
	if p.kind == ownMistakes {
		position, err := p.mistakes.next(job.Context(), m.v.coach, m.Shell.Store, name, p, report)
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
	tasks := [2]board.Message{"You are the lamb. Only one move wins: find it.", "You are the wolves. Only one move wins: find it."}
	return puzzleStep(found.Position, tasks), err
}

func puzzleStep(position lamb.Position, tasks [2]board.Message) lesson.Step {
	return lesson.Step{Position: position.String(), Side: position.Turn(), PlaysOut: true, Task: tasks[position.Turn()]}
}

// noteAnswer keeps how the first answer went.
func (m *puzzleMode) noteAnswer(_ lamb.Position, verdict coach.Verdict) {
	p, e := &m.puzzles, &m.exercise
	if p.isNoted {
		return
	}
	p.isNoted = true
	isSolved := !verdict.Mistake && !e.isHelped
	m.addProgress(func(store save.Store, name, position string) error {
		return score.NotePuzzle(store, name, position, isSolved)
	})
}

// noteHelp keeps help with a puzzle as soon as it is taken, since the user may leave before answering.
func (m *puzzleMode) noteHelp() {
	if m.Flow.IsAssistedIn(m.rules) && !m.isHelpNoted {
		m.isHelpNoted = true
		m.addProgress(score.NoteHelp)
	}
}

// addProgress stores something of the current puzzle, and reads the user's progress again.
func (m *puzzleMode) addProgress(note func(store save.Store, name, position string) error) {
	s, name, position := m.Shell, m.Flow.UserName(), m.step.Position
	var progress score.Progress
	s.Runner.Write(func() error {
		err := note(s.Store, name, position)
		progress, _ = score.ProgressOf(s.Store, name) // Any damage was told when the puzzle was set.
		return err
	}, func(err error) {
		s.Warn(err)
		m.puzzles.progress = progress
	})
}

func (m *puzzleMode) Panels() []*widget.Panel {
	m.panel.Title = m.Shell.T("Puzzle: %v", kindNames[m.kind])
	return []*widget.Panel{m.panel, m.MovesPanel()}
}

func (m *puzzleMode) write(w *widget.Writer) {
	m.writeTask(w)
	if m.hadHelp && !m.isNoted {
		w.Paragraph(w.T("You have had help with this one: it does not count."), w.Theme.Faint)
	}
	w.Paragraph(w.T("Solved: %d. Streak: %d.", m.progress.Puzzles, m.progress.Streak), w.Theme.Faint)
}

func (m *puzzleMode) Status() string {
	switch {
	case m.isDone():
		return m.statusWith(m.Shell.T("The puzzle is over: z for the next, R to try again, Esc for your game."))
	case m.ply() > 0 && m.isPraise:
		return m.statusWith(m.Shell.T("Play it out, or press z for the next puzzle."))
	}
	return m.statusWith("")
}
