package lambview

import (
	"bergerie/ai"
	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/save/score"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/flow"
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

func (v *view) askPuzzle() {
	s, p := v.Shell, &v.puzzles
	side := s.Dialogs.NewChoice("You play", s.All(sideNames...), p.side)
	kind := s.Dialogs.NewChoice("Grade", s.All(kindNames...), p.kind)
	seedField := s.Dialogs.NewEntry("Seed", "", "a new one")
	if p.hasSeed {
		seedField.SetPlaceholder(s.T("a new one; the last was %d", p.seed))
	}
	s.Dialogs.Form("Puzzle", []dialog.Field{kind, seedField, side}, func() error {
		seed := v.nextSeed()
		if err := seedField.Seed(&seed); err != nil {
			return err
		}
		p.kind, p.side = kind.Chosen(), side.Chosen()
		v.findPuzzle(seed)
		return nil
	})
}

func (v *view) nextPuzzle() { v.findPuzzle(v.nextSeed()) }

// nextSeed is short, and follows the last, so that a class can go through the same puzzles.
func (v *view) nextSeed() uint64 {
	if v.puzzles.hasSeed {
		return v.puzzles.seed + 1
	}
	return v.Shell.NextSeed() % 10000
}

func (v *view) findPuzzle(seed uint64) {
	s, wanted, name, written := v.Shell, v.puzzles, v.Flow.UserName(), v.Shell.Runner.Written()
	wanted.mistakes = wanted.mistakes.copy()
	s.Await("Puzzle", func(job *task.Job, report func(ai.Progress)) func() {
		<-written
		progress, damage := score.ProgressOf(s.Store, name)
		wanted.progress = progress
		step, err := v.newPuzzle(job, &wanted, seed, name, report)
		return func() {
			s.Warn(damage)
			s.Warn(err)
			v.puzzles.mistakes = wanted.mistakes
			if err == nil {
				v.puzzles = wanted
				v.puzzles.isNoted = false
				v.puzzles.hadHelp = progress.HadHelp(step.Position)
				v.hinter.OnAsk = v.noteHelp
				v.startExercise(flow.Puzzle, step)
			}
		}
	})
}

// newPuzzle works away from the event loop, on a copy of the view's puzzles.
func (v *view) newPuzzle(job *task.Job, p *puzzles, seed uint64, name string, report func(ai.Progress)) (lesson.Step, error) {
	if p.kind == ownMistakes {
		position, err := p.mistakes.next(job.Context(), v.coach, v.Shell.Store, name, p, report)
		tasks := [2]board.Message{"You had the lamb here, and let the win go. Find a move that keeps it.", "You had the wolves here, and let the win go. Find a move that keeps it."}
		return puzzleStep(position, tasks), err
	}
	var found coach.Puzzle
	var err error
	if p.side == eitherSide {
		found, err = v.coach.Puzzle(job.Context(), coach.Grade(p.kind), seed)
	} else {
		found, err = v.coach.PuzzleFor(job.Context(), coach.Grade(p.kind), board.Side(p.side-1), seed)
	}
	p.seed, p.hasSeed = seed, true
	tasks := [2]board.Message{"You are the lamb. Only one move wins: find it.", "You are the wolves. Only one move wins: find it."}
	return puzzleStep(found.Position, tasks), err
}

func puzzleStep(position lamb.Position, tasks [2]board.Message) lesson.Step {
	return lesson.Step{Position: position.String(), Side: position.Turn(), PlaysOut: true, Task: tasks[position.Turn()]}
}

// notePuzzle keeps how the first answer went.
func (v *view) notePuzzle(isRight bool) {
	p, e := &v.puzzles, &v.exercise
	if p.isNoted {
		return
	}
	p.isNoted = true
	isSolved := isRight && !e.isHelped
	v.addProgress(func(store save.Store, name, position string) error {
		return score.NotePuzzle(store, name, position, isSolved)
	})
}

// noteHelp keeps help with a puzzle as soon as it is taken, since the user may leave before answering.
func (v *view) noteHelp() {
	if e := &v.exercise; v.Flow.IsPuzzleAssisted() && !e.isHelpNoted {
		e.isHelpNoted = true
		v.addProgress(score.NoteHelp)
	}
}

// addProgress stores something of the current puzzle, and reads the user's progress again.
func (v *view) addProgress(note func(store save.Store, name, position string) error) {
	s, name, position := v.Shell, v.Flow.UserName(), v.exercise.Position
	var progress score.Progress
	s.Runner.Write(func() error {
		err := note(s.Store, name, position)
		progress, _ = score.ProgressOf(s.Store, name) // Any damage was told when the puzzle was set.
		return err
	}, func(err error) {
		s.Warn(err)
		v.puzzles.progress = progress
	})
}

func (v *view) puzzleTitle() string { return v.Shell.T("Puzzle: %v", kindNames[v.puzzles.kind]) }

func (v *view) writeStreak(w *widget.Writer) {
	progress := v.puzzles.progress
	if v.puzzles.hadHelp && !v.puzzles.isNoted {
		w.Paragraph(w.T("You have had help with this one: it does not count."), w.Theme.Faint)
	}
	w.Paragraph(w.T("Solved: %d. Streak: %d.", progress.Puzzles, progress.Streak), w.Theme.Faint)
}
