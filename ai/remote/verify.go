package remote

import (
	"fmt"
	"regexp"

	"bergerie/board"
	"bergerie/save"
	"bergerie/save/record"
)

// The ways in which a host's record can be untrue.
const (
	errOtherGame board.Message = "the game, the sides or the clock were changed"
	errTakenBack board.Message = "moves were taken back without your consent"
	errYourMove  board.Message = "a move was played in your name"
	errResult    board.Message = "the result is not that of the game"
)

var gameID = regexp.MustCompile(`^[0-9a-f]{16}$`)

// verify returns the game of a state, if each move is legal and all else follows from what the guest knows.
func verify(known save.Link, m message) (record.Record, error) {
	sent, err := record.Parse([]byte(m.body))
	if err != nil {
		return sent, err
	}
	// Nothing else is taken from it: no comment, no other tag and no machine.
	rec := record.Record{
		ID: sent.ID, Game: sent.Game, Moves: sent.Moves, Outcome: sent.Outcome, Assisted: sent.Assisted,
		Clock: sent.Clock, Times: sent.Times, Spent: sent.Spent, Match: sent.Match, Date: now(),
	}
	for side, seat := range sent.Seats {
		rec.Seats[side].Name = cleanName(seat.Name)
	}
	if rec.Seats[m.side.Other()].Name == "" || !gameID.MatchString(rec.ID) {
		return rec, errMessage
	}
	old := known.Record
	switch {
	case rec.Outcome.Why == board.Forfeit:
		return rec, errResult
	case old.Game == nil:
		return rec, nil // A guest that knows nothing takes the game as it stands.
	case rec.ID != old.ID:
		return rec, verifyNextGame(known, rec, m.side)
	case m.side != known.Side || setupOf(rec) != setupOf(old) || old.Assisted && !rec.Assisted:
		return rec, errOtherGame
	}
	if err := verifyMoves(known, rec); err != nil {
		return rec, err
	}
	return rec, verifyResult(known, rec)
}

// setupOf returns a text that is the same for two games only if they start alike.
func setupOf(rec record.Record) string {
	return fmt.Sprint(rec.Game.Name(), rec.Game.Tags(), rec.Clock, rec.Match)
}

func verifyNextGame(known save.Link, rec record.Record, side board.Side) error {
	old := known.Record
	expected := nextGame(old)
	if !old.IsSecondGameDue() {
		expected.Game = rec.Game // The host deals it.
	}
	hasAgreed := old.Outcome.Over && known.Consent == string(Rematch)
	if !hasAgreed || side == known.Side || rec.Game.Name() != old.Game.Name() || setupOf(rec) != setupOf(expected) {
		return errOtherGame
	}
	start := save.Link{Record: expected, Side: side}
	if err := verifyMoves(start, rec); err != nil {
		return err
	}
	return verifyResult(start, rec)
}

func verifyMoves(known save.Link, rec record.Record) error {
	old, same := known.Record.Moves, 0
	for same < len(old) && same < len(rec.Moves) && old[same] == rec.Moves[same] {
		same++
	}
	if same < len(old) && (known.Consent != string(TakeBack) || same < len(old)-2) {
		return errTakenBack
	}
	state := stateOf(rec.UpTo(same))
	for ply := same; ply < len(rec.Moves); ply++ {
		if state.Turn() == known.Side && (ply != len(old) || same < len(old) || rec.Moves[ply] != known.Move) {
			return errYourMove
		}
		if _, err := state.Play(rec.Moves[ply]); err != nil {
			return err
		}
	}
	return nil
}

// verifyResult believes the host's clock, but only against the side to move.
func verifyResult(known save.Link, rec record.Record) error {
	old, loser := known.Record, rec.Outcome.Winner.Other()
	switch {
	case old.Outcome.Over && (rec.Outcome != old.Outcome || len(rec.Moves) != len(old.Moves)):
		return errResult
	case old.Outcome.Over:
	case rec.Outcome.Why == board.Resignation && loser == known.Side && !known.HasResigned:
		return errResult
	case rec.Outcome.Why == board.OutOfTime:
		rec.Outcome = board.Outcome{}
		if !rec.HasFlagFallen() || stateOf(rec).Turn() != loser {
			return errResult
		}
	}
	return nil
}
