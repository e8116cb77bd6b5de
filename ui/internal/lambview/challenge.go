package lambview

import (
	"bergerie/ai"
	"bergerie/ai/challenge"
	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/save/score"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lesson"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/widget"
	"bergerie/ui/internal/wording"
)

// challengeMode has the user play the winning side of a challenge, to the end of the game.
type challengeMode struct {
	exercise
	index int
	// proofs holds, by id, what the solver has found so far.
	proofs map[string]challenge.Proof
}

func init() {
	registerMode(func(v *view) mode {
		const panelHeight = 13
		m := &challengeMode{proofs: map[string]challenge.Proof{}}
		m.exercise = newExercise(v, "This is a challenge: Esc goes back to the game.", panelHeight, m.write)
		m.isTest, m.onDone = true, m.noteProgress
		// A move that keeps the win may still lose par, so it is not called right.
		m.onVerdict = func(lamb.Position, coach.Verdict) {
			if m.isPraise {
				m.remark = nil
			}
		}
		return m
	})
}

func (m *challengeMode) openKeys() []keys.Binding {
	return []keys.Binding{{
		Keys: "C", Label: "challenges", IsMinor: true, Description: "challenges: win against perfect play, then win in par",
		Handler: m.choose,
	}}
}

func (m *challengeMode) Keys() []keys.Binding {
	return m.keysWith(
		keys.Binding{Label: "next challenge", Handler: func() { m.openNext(m.index + 1) }},
		keys.Binding{Keys: "C", Label: "challenges", Handler: m.choose},
	)
}

func (m *challengeMode) suggestions(progress score.Progress) []Suggestion {
	index, found := challenge.Next(progress, 0)
	if !found {
		return nil
	}
	next, text := challenge.All()[index], board.Message("Challenge %d: %v")
	if progress.HasWon(next.ID) {
		text = "Challenge %d, in par: %v"
	}
	return []Suggestion{{Key: "C", Text: m.Shell.T(text, index+1, next.Name), Start: func() { m.open(index) }}}
}

// choose lists the challenges at once, and fills in each side and par as the solver finds them.
func (m *challengeMode) choose() {
	s, readProgress := m.Shell, m.progressReader()
	table := s.Dialogs.NewTable()
	window := s.Dialogs.Open("Challenges", 76, table)
	window.Title = s.T("Challenges: %s", m.Flow.UserName())
	window.Keys = func() []keys.Binding { return []keys.Binding{{Keys: "Enter", Label: "start"}} }
	var progress score.Progress
	fill := func() {
		rows := wording.ChallengeRows(s, m.proofs, progress)
		table.SetCells(rows, len(rows[0]), func(index int) { window.Closing(func() { m.open(index) })() })
	}
	fill()
	window.OnClose = s.Runner.Start(func(job *task.Job) func() {
		read, damage := readProgress()
		job.Post(func() {
			s.Warn(damage)
			progress = read
			fill()
			next, _ := challenge.Next(progress, 0)
			table.Select(next+1, 0)
		})
		var failure error
		for _, each := range challenge.All() {
			id := each.ID
			proof, err := each.Prove(job.Context(), m.v.coach.Solver())
			if err != nil {
				failure = err
				continue
			}
			job.Post(func() {
				m.proofs[id] = proof
				fill()
			})
		}
		return func() { s.Warn(failure) }
	}).Cancel
}

// openNextChallenge is where the other exercises lead.
func (v *view) openNextChallenge() {
	for _, m := range v.modes {
		if challenges, isChallenges := m.(*challengeMode); isChallenges {
			challenges.openNext(0)
		}
	}
}

// openNext starts the next challenge from an index on. Once all are won in par, it lists them.
func (m *challengeMode) openNext(from int) {
	readProgress := m.progressReader()
	m.Shell.Await("Challenges", func(*task.Job, func(ai.Progress)) func() {
		progress, _ := readProgress() // What follows tells of any damage.
		if index, found := challenge.Next(progress, from); found {
			return func() { m.open(index) }
		}
		return m.choose
	})
}

func (m *challengeMode) open(index int) {
	s, chosen, readProgress := m.Shell, challenge.All()[index], m.progressReader()
	tasks := [2]board.Message{"You are the lamb, and can win against any defence.", "You are the wolves, and can win against any defence."}
	s.Await(chosen.Name, func(job *task.Job, _ func(ai.Progress)) func() {
		progress, damage := readProgress()
		proof, err := chosen.Prove(job.Context(), m.v.coach.Solver())
		if err != nil {
			return func() { s.Warn(err) }
		}
		step := lesson.Step{Position: chosen.Position, Side: proof.Side, PlaysOut: true, Task: tasks[proof.Side]}
		if start := chosen.Start(); start.Turn() != proof.Side {
			step.Line = m.v.coach.BestMove(job.Context(), start).String()
		}
		return func() {
			s.Warn(damage)
			m.index, m.progress = index, progress
			m.proofs[chosen.ID] = proof
			m.start(step)
		}
	})
}

func (m *challengeMode) challenge() challenge.Challenge { return challenge.All()[m.index] }

// moves and par count the user's own moves.
func (m *challengeMode) moves() int { return m.step.PupilsMoves(m.acceptedPly()) }
func (m *challengeMode) par() int   { return coach.WinnersMoves(m.proofs[m.challenge().ID].Par) }

func (m *challengeMode) noteProgress() {
	if id, inPar := m.challenge().ID, m.moves() <= m.par(); m.isFaultless() {
		m.note(func(store save.Store, name string) error { return score.NoteChallenge(store, name, id, inPar) })
	}
}

func (m *challengeMode) Panels() []*widget.Panel {
	m.panel.Title = m.Shell.T("Challenge %d of %d", m.index+1, len(challenge.All()))
	return []*widget.Panel{m.panel}
}

func (m *challengeMode) write(w *widget.Writer) {
	w.Paragraph(w.T(m.challenge().Name), w.Theme.Title)
	w.Paragraph(w.T("Your moves: %d. Par: %d.", m.moves(), m.par()), widget.Bold)
	m.writeTask(w)
	switch standing := wording.ChallengeStanding(w, m.challenge(), m.progress); {
	case !m.isFaultless():
		w.Paragraph(w.T(tryIsSpoilt), w.Theme.Faint)
	case standing != "":
		w.Paragraph(w.T("Your best: %s.", standing), w.Theme.Good)
	case m.moves() == 0:
		w.Paragraph(w.T("Par is the fewest moves that it takes."), w.Theme.Faint)
	}
}

func (m *challengeMode) Status() string {
	switch s := m.Shell; {
	case !m.isDone():
		return m.statusWith("")
	case !m.isFaultless():
		return m.statusWith(s.T("Done, with help or a move taken back. R tries again; Enter starts the next."))
	case m.moves() > m.par():
		return m.statusWith(s.T("Won in %d moves, and par is %d. R tries for par; Enter starts the next.", m.moves(), m.par()))
	default:
		return m.statusWith(s.T("Won in par. Enter starts the next challenge."))
	}
}
