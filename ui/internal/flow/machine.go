package flow

import (
	"time"

	"bergerie/ai"
	"bergerie/ui/internal/task"
)

// answerDelay lets a human see their own move before the machine answers.
const answerDelay = 150 * time.Millisecond

// Host is what matches need from the program around them.
type Host struct {
	Runner *task.Runner
	// Player returns a built-in player by name.
	Player func(name string, seed uint64) (ai.Player, error)
	// Changed is called after each change of position or players.
	Changed func()
	// Failed is called when a machine could not move; play is then paused.
	Failed func(error)
}

// thinking is the machine's pending move.
type thinking struct {
	search, delay *task.Job
	choice        ai.Choice
	progress      ai.Progress
	bases         [2]ai.Basis
}

// Paused reports whether the machine is being held back.
func (m *Match) Paused() bool { return m.paused }

// Pause holds the machine back and drops the move that it is working on.
func (m *Match) Pause() {
	m.paused = true
	m.think()
}

// Resume lets the machine move when it is its turn.
func (m *Match) Resume() {
	if m.paused {
		m.paused = false
		m.think()
	}
}

// Thinking reports whether the machine is searching, and how far it has got.
func (m *Match) Thinking() (ai.Progress, bool) {
	return m.thinking.progress, m.thinking.search.Active()
}

// Bases returns what each side's last machine move rested on.
func (m *Match) Bases() [2]ai.Basis { return m.thinking.bases }

// MoveNow tells a thinking machine to play the best move that it has.
func (m *Match) MoveNow() {
	m.thinking.search.Hurry()
	m.thinking.delay.Hurry()
}

// think drops any pending move and, if one is due, starts on the next. The
// move is played once the search and the delay are both over.
func (m *Match) think() {
	t := &m.thinking
	t.search.Cancel()
	t.delay.Cancel()
	t.progress = ai.Progress{}
	if m.replay {
		if m.paused = m.paused || len(m.Ahead()) == 0; !m.paused {
			t.delay = m.host.Runner.After(m.Pace.Delay(), m.replayNext)
		}
		return
	}
	if m.paused || m.Over() || m.humanToMove() {
		return
	}
	player, err := m.host.Player(m.record.Seats[m.state.Turn()].Machine, m.record.Seed)
	if err != nil {
		m.fail(err)
		return
	}
	delay := answerDelay
	if m.Unattended() {
		delay = m.Pace.Delay()
	}
	t.delay = m.host.Runner.After(delay, m.playChoice)
	state := m.state.Clone()
	t.search = m.host.Runner.Start(func(job *task.Job) func() {
		report := func(progress ai.Progress) { job.Post(func() { t.progress = progress }) }
		choice, err := player.Choose(job.Context(), ai.Request{State: state, Progress: report})
		if err != nil {
			return func() { m.fail(err) }
		}
		return func() {
			t.choice = choice
			m.playChoice()
		}
	})
}

func (m *Match) replayNext() {
	m.seek(m.ply + 1)
	m.changed()
}

func (m *Match) playChoice() {
	t := &m.thinking
	if t.search.Active() || t.delay.Active() {
		return
	}
	t.bases[m.state.Turn()] = t.choice.Basis
	if err := m.Play(t.choice.Move); err != nil {
		m.fail(err)
	}
}

func (m *Match) fail(err error) {
	m.Pause()
	m.host.Failed(err)
}
