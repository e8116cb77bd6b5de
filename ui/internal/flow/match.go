package flow

import (
	"time"

	"bergerie/board"
	"bergerie/save"
)

// match is a record with a place in it.
type match struct {
	mode Mode
	// record's moves go on past ply with those that were undone, or are still to be replayed.
	record save.Record
	state  board.State
	ply    int

	paused, analysing bool
	// fault is what a bot did to forfeit the game, if it did so here.
	fault error
	// heldPly, if not 0, is the ply after a move that waits to be accepted.
	heldPly int
	// script holds the first moves of a lesson. The machine plays those of its side.
	script []string
	// browsing is true of a replay that gives way to the match behind it when it is stepped to its end.
	browsing bool
	// machineMoves holds each side's last move, unless a human entered it.
	machineMoves [2]MachineMove
	// endedElsewhere is true of a record that was over when it was opened, until a new move is played in it.
	endedElsewhere bool
	// nextSeats are the players of the next game. They differ from the record's only once it is over.
	nextSeats [2]save.Seat
}

// newMatch returns a match at the end of a record whose moves are legal.
func newMatch(mode Mode, record save.Record) *match {
	m := &match{mode: mode, record: copyOf(record), state: record.Game.Start(), endedElsewhere: record.Outcome.Over, nextSeats: record.Seats}
	m.seek(len(record.Moves))
	return m
}

func copyOf(record save.Record) save.Record {
	record.Moves = append([]string(nil), record.Moves...)
	record.Comments = append([]save.Comment(nil), record.Comments...)
	return record
}

// outcome comes from the position, but for a forfeit or a resignation, which only the record knows of.
func (m *match) outcome() board.Outcome {
	if why := m.record.Outcome.Why; m.ply == len(m.record.Moves) && (why == board.Forfeit || why == board.Resignation) {
		return m.record.Outcome
	}
	return m.state.Outcome()
}

// played returns the game up to the current position. It shares memory with the match.
func (m *match) played() save.Record {
	record := m.record
	record.Moves = record.Moves[:m.ply]
	record.Outcome = m.outcome()
	for n := len(record.Comments); n > 0 && record.Comments[n-1].Ply > m.ply; n-- {
		record.Comments = record.Comments[:n-1]
	}
	return record
}

// listed returns the whole of a replay, or else the game so far. It shares memory with the match.
func (m *match) listed() save.Record {
	if m.mode == Replay {
		return m.record
	}
	return m.played()
}

// snapshot returns what there is to save.
func (m *match) snapshot() save.Record { return copyOf(m.listed()) }

func (m *match) isResigned() bool { return m.outcome().Why == board.Resignation }

func (m *match) isHumanToMove() bool { return m.record.Seats[m.state.Turn()].IsHuman() }

func (m *match) isUnattended() bool {
	return m.mode == Replay || !m.record.Seats[0].IsHuman() && !m.record.Seats[1].IsHuman()
}

// play applies a move, which replaces any that were undone.
func (m *match) play(move string) error {
	before, side := m.played(), m.state.Turn()
	played, err := m.state.Play(move)
	if err != nil {
		return err
	}
	m.machineMoves[side] = MachineMove{}
	before.Moves = append(before.Moves, played)
	m.ply++
	m.goOnWith(before)
	return nil
}

// end gives the game a result that its moves do not.
func (m *match) end(outcome board.Outcome) {
	record := m.played()
	record.Outcome = outcome
	m.goOnWith(record)
}

func (m *match) goOnWith(record save.Record) {
	m.record = record
	m.heldPly = 0
	// The result of a record that was over is not to be played again for a better one.
	m.record.Assisted = m.record.Assisted || m.endedElsewhere
	m.record.Date = time.Now().Truncate(time.Second)
	m.endedElsewhere = false
}

func (m *match) seek(ply int) {
	for ; m.ply > ply && m.ply > 0; m.ply-- {
		m.state.Undo()
	}
	for ; m.ply < ply && m.ply < len(m.record.Moves); m.ply++ {
		if _, err := m.state.Play(m.record.Moves[m.ply]); err != nil {
			panic(err) // Records are checked whole before they get here.
		}
	}
}

func (m *match) canUndo() bool { return m.isResigned() || m.hasEarlierTurn() }

// hasEarlierTurn reports whether there is a turn to go back to: a human's, if one is playing.
func (m *match) hasEarlierTurn() bool {
	// After a single move, the only earlier turn is that of the side not to move now.
	return m.ply > 1 || m.ply == 1 && (m.isUnattended() || m.record.Seats[m.state.Turn().Other()].IsHuman())
}

// stepToHuman goes back or on to a human's turn. With no human playing, it takes one move and pauses.
func (m *match) stepToHuman(direction int) {
	m.seek(m.ply + direction)
	if !m.isUnattended() && !m.isHumanToMove() {
		m.seek(m.ply + direction)
	}
	m.paused = m.isUnattended()
}

// noteAssistance marks the game as assisted, with a comment at the current position.
func (m *match) noteAssistance(text string) {
	earlier := len(m.played().Comments)
	later := append([]save.Comment{{Ply: m.ply, Text: text}}, m.record.Comments[earlier:]...)
	m.record.Comments = append(m.record.Comments[:earlier], later...)
	m.record.Assisted = true
}
