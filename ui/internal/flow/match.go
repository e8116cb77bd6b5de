// Package flow is the course of a two-player game, with no screen: whose turn
// it is, who holds which side, undo, and the machine's pending move.
// Everything here belongs to the event loop.
package flow

import (
	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/task"
)

// Match is a game being played or replayed.
type Match struct {
	// Pace spaces out the moves when no human is playing.
	Pace task.Pace

	host     *Host
	record   save.Record // its Moves go on past ply with those that were undone
	state    board.State
	ply      int
	paused   bool
	replay   bool
	thinking thinking
}

// New returns a match at the end of a record, whose moves must be legal. No
// machine moves until Resume is called.
func New(host *Host, record save.Record) *Match {
	record.Moves = append([]string(nil), record.Moves...)
	record.Comments = append([]save.Comment(nil), record.Comments...)
	m := &Match{host: host, record: record, state: record.Game.Start(), paused: true}
	m.seek(len(record.Moves))
	return m
}

// NewReplay returns a match at the start of a record. Nobody moves in it:
// Resume plays the record's own moves, at the match's pace.
func NewReplay(host *Host, record save.Record) *Match {
	return &Match{host: host, record: record, state: record.Game.Start(), paused: true, replay: true}
}

// IsReplay reports whether the match only shows a record.
func (m *Match) IsReplay() bool { return m.replay }

// Seek pauses a replay after some number of moves.
func (m *Match) Seek(ply int) {
	m.seek(ply)
	m.paused = true
	m.changed()
}

// Assist marks the game as played with help.
func (m *Match) Assist() {
	if !m.replay && !m.Over() {
		m.record.Assisted = true
	}
}

// Game returns the rules and the setup.
func (m *Match) Game() board.Game { return m.record.Game }

// State returns the current position, which the caller must not change.
func (m *Match) State() board.State { return m.state }

// Seats returns who holds each side.
func (m *Match) Seats() [2]save.Seat { return m.record.Seats }

// Played returns the moves that led to the current position.
func (m *Match) Played() []string { return m.record.Moves[:m.ply] }

// Ahead returns the moves that can be redone, or are still to be replayed.
func (m *Match) Ahead() []string { return m.record.Moves[m.ply:] }

// Record returns the game up to the current position. It shares memory with
// the match, so it is good until the next change.
func (m *Match) Record() save.Record {
	record := m.record
	record.Moves, record.Outcome = m.Played(), m.Outcome()
	for n := len(record.Comments); n > 0 && record.Comments[n-1].Ply > m.ply; n-- {
		record.Comments = record.Comments[:n-1]
	}
	return record
}

// Whole returns the record that a replay shows, or else the game so far.
func (m *Match) Whole() save.Record {
	if m.replay {
		return m.record
	}
	return m.Record()
}

// Outcome tells how the game stands. Only a replay shows a forfeit: in play, the game can go on.
func (m *Match) Outcome() board.Outcome {
	if m.replay && m.ply == len(m.record.Moves) {
		return m.record.Outcome
	}
	return m.state.Outcome()
}

// Over reports whether the game has ended.
func (m *Match) Over() bool { return m.Outcome().Over }

// HumansTurn reports whether the match waits for a human's move.
func (m *Match) HumansTurn() bool { return !m.replay && !m.Over() && m.humanToMove() }

func (m *Match) humanToMove() bool { return m.record.Seats[m.state.Turn()].IsHuman() }

// Unattended reports whether moves follow one another without a human.
func (m *Match) Unattended() bool {
	return m.replay || !m.record.Seats[0].IsHuman() && !m.record.Seats[1].IsHuman()
}

// Play applies a move for the side to move. Keys, mouse, typed notation and the
// machine all come through here.
func (m *Match) Play(move string) error {
	played, err := m.state.Play(move)
	if err != nil {
		return err
	}
	m.record = m.Record()
	m.record.Moves = append(m.record.Moves, played)
	m.ply++
	m.paused = m.paused && m.Unattended()
	m.changed()
	return nil
}

// CanUndo reports whether Undo has a turn to go back to.
func (m *Match) CanUndo() bool {
	// After a single move, the only earlier turn is that of the side not to move now.
	return m.ply > 1 || m.ply == 1 && (m.Unattended() || m.record.Seats[m.state.Turn().Other()].IsHuman())
}

// Undo goes back to a human's previous turn. With no human playing it goes
// back one move and pauses.
func (m *Match) Undo() {
	if m.CanUndo() {
		m.record.Assisted = true
		m.stepToHuman(-1)
	}
}

// Redo plays again what Undo took back.
func (m *Match) Redo() { m.stepToHuman(1) }

func (m *Match) stepToHuman(direction int) {
	m.seek(m.ply + direction)
	if !m.Unattended() && !m.humanToMove() {
		m.seek(m.ply + direction)
	}
	m.paused = m.Unattended()
	m.changed()
}

func (m *Match) seek(ply int) {
	for ; m.ply > ply && m.ply > 0; m.ply-- {
		m.state.Undo()
	}
	for ; m.ply < ply && m.ply < len(m.record.Moves); m.ply++ {
		if _, err := m.state.Play(m.record.Moves[m.ply]); err != nil {
			panic(err) // records are checked whole before they get here
		}
	}
}

// ChangeSides has the two players swap.
func (m *Match) ChangeSides() {
	m.record.Seats[0], m.record.Seats[1] = m.record.Seats[1], m.record.Seats[0]
	m.reseated("sides changed", m.ply > 0)
}

// SetSeats changes who plays.
func (m *Match) SetSeats(seats [2]save.Seat) {
	before := m.record.Seats
	m.record.Seats = seats
	if before[0].Machine == seats[0].Machine && before[1].Machine == seats[1].Machine {
		m.changed()
		return
	}
	// Until both sides have moved, picking an opponent is still part of setting up.
	m.reseated("players changed", m.ply > 1)
}

func (m *Match) reseated(event string, underWay bool) {
	if underWay && !m.Over() {
		later := m.record.Comments[len(m.Record().Comments):]
		m.record.Comments = append(m.Record().Comments, append([]save.Comment{{Ply: m.ply, Text: event}}, later...)...)
		m.record.Assisted = true
	}
	m.paused = m.paused && m.Unattended()
	m.changed()
}

func (m *Match) changed() {
	m.think()
	m.host.Changed()
}
