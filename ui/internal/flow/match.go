package flow

import (
	"time"

	"bergerie/ai/remote"
	"bergerie/board"
	"bergerie/save/record"
)

// match is a record with a place in it.
type match struct {
	mode *Mode
	// record's moves go on past ply with those that were undone, or are still to be replayed.
	record record.Record
	state  board.State
	ply    int

	// remote is how the session stands, for a game over the network.
	remote *remote.View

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
	nextSeats [2]record.Seat
}

// newMatch returns a match at the end of a record whose moves are legal.
func newMatch(mode *Mode, rec record.Record) *match {
	m := &match{mode: mode, record: copyOf(rec), state: rec.Game.Start(), endedElsewhere: rec.Outcome.Over, nextSeats: rec.Seats}
	m.seek(len(rec.Moves))
	m.record.Spent = rec.Spent
	return m
}

func copyOf(rec record.Record) record.Record {
	rec.Moves = append([]string(nil), rec.Moves...)
	rec.Comments = append([]record.Comment(nil), rec.Comments...)
	return rec
}

// outcome comes from the position, but for a forfeit, a resignation or a fallen flag, which only the record knows of.
func (m *match) outcome() board.Outcome {
	if m.ply == len(m.record.Moves) && m.record.HasEndedEarly() {
		return m.record.Outcome
	}
	return m.state.Outcome()
}

// played returns the game up to the current position. It shares memory with the match.
func (m *match) played() record.Record {
	rec := m.record.UpTo(m.ply)
	rec.Outcome = m.outcome()
	return rec
}

// listed returns the whole of a replay, or else the game so far. It shares memory with the match.
func (m *match) listed() record.Record {
	if m.mode == Replay {
		return m.record
	}
	return m.played()
}

// snapshot returns what there is to save.
func (m *match) snapshot() record.Record { return copyOf(m.listed()) }

// isGivenUp reports whether a human has resigned, or run out of time.
func (m *match) isGivenUp() bool {
	return m.outcome().Why == board.Resignation || m.outcome().Why == board.OutOfTime
}

// isHumanToMove is false on the turn of a friend at another machine.
func (m *match) isHumanToMove() bool {
	if m.remote != nil {
		return m.state.Turn() == m.remote.Side
	}
	return m.record.Seats[m.state.Turn()].IsHuman()
}

// canPause reports whether anything goes on by itself that a pause would stop.
func (m *match) canPause() bool {
	return m.isUnattended() || m.remote == nil && m.played().IsClockStarted()
}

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
	m.ply++
	m.goOnWith(before.WithMove(played))
	return nil
}

// end gives the game a result that its moves do not.
func (m *match) end(outcome board.Outcome) {
	rec := m.played()
	rec.Outcome = outcome
	m.goOnWith(rec)
}

func (m *match) goOnWith(rec record.Record) {
	m.record = rec
	m.heldPly = 0
	// The result of a record that was over is not to be played again for a better one.
	m.record.Assisted = m.record.Assisted || m.endedElsewhere
	m.record.Date = time.Now().Truncate(time.Second)
	m.endedElsewhere = false
}

func (m *match) seek(ply int) {
	if ply != m.ply {
		m.record.Spent = 0
	}
	for ; m.ply > ply && m.ply > 0; m.ply-- {
		m.state.Undo()
	}
	for ; m.ply < ply && m.ply < len(m.record.Moves); m.ply++ {
		if _, err := m.state.Play(m.record.Moves[m.ply]); err != nil {
			panic(err) // Records are checked whole before they get here.
		}
	}
}

// isInMatch reports whether a match has begun, and has not ended.
func (m *match) isInMatch() bool {
	isOver := m.outcome().Over
	return m.record.Match.Game == 1 && (m.ply > 1 || isOver) || m.record.Match.Game == 2 && !isOver
}

func (m *match) canUndo() bool { return m.isGivenUp() || m.hasEarlierTurn() }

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
	later := append([]record.Comment{{Ply: m.ply, Text: text}}, m.record.Comments[earlier:]...)
	m.record.Comments = append(m.record.Comments[:earlier], later...)
	m.record.Assisted = true
}
