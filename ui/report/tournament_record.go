package report

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"bergerie/ai/arena"
	"bergerie/board"
	"bergerie/save/record"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/wording"
)

const errNotPlanned board.Message = "it is not a finished game of this tournament"

// TournamentRecord returns the record of a tournament's game. One that both sides forfeit has no result.
func TournamentRecord(t *arena.Tournament, r arena.Result) record.Record {
	rec := record.Record{Game: r.Game, Moves: r.Moves, Outcome: r.Outcome, Extra: []board.Tag{{Name: "Round", Value: strconv.Itoa(r.Number)}}}
	if r.SecondForfeit != nil {
		rec.Outcome = board.Outcome{}
	}
	for side, fault := range r.Faults() {
		name := text.Harmless(t.Entrants[r.Entrants[side]].Name)
		rec.Seats[side].Machine = name
		if fault != nil {
			rec.Comments = append(rec.Comments, ForfeitComment(name, len(r.Moves), fault))
			pieces, _ := json.Marshal(piecesOf(fault)) // Strings, numbers and lists never fail.
			rec.Extra = append(rec.Extra, board.Tag{Name: wording.FaultTags[side], Value: string(pieces)})
		}
	}
	return rec
}

// ForfeitComment returns the comment that tells, in a record, why a player forfeits after some moves.
func ForfeitComment(loser string, ply int, fault error) record.Comment {
	return record.Comment{Ply: ply, Text: text.Harmless(loser + " forfeits: " + fault.Error())}
}

// TournamentResult is the reverse of TournamentRecord. It refuses a game that is not in the tournament's schedule.
func TournamentResult(t *arena.Tournament, rec record.Record) (arena.Result, error) {
	number, err := strconv.Atoi(board.Lookup(rec.Extra, "Round"))
	if err != nil || number < 1 || number > t.Total() {
		return arena.Result{}, errNotPlanned
	}
	r := t.Planned(number)
	r.Moves, r.Outcome = rec.Moves, rec.Outcome
	for side, tag := range wording.FaultTags {
		var pieces []any
		if json.Unmarshal([]byte(board.Lookup(rec.Extra, tag)), &pieces) == nil {
			r.AddForfeit(board.Side(side), faultFrom(pieces))
		}
	}
	sameStart := rec.Game.Start().String() == r.Game.Start().String()
	sameEnd := r.SecondForfeit != nil || r.Outcome == rec.Outcome
	explained := r.Outcome.Why != board.Forfeit || r.Forfeit != nil
	if !sameStart || !sameEnd || !explained || !r.Outcome.Over {
		return arena.Result{}, errNotPlanned
	}
	return r, nil
}

// piecesOf returns a message's English format, and then its details.
func piecesOf(fault error) []any {
	switch fault := fault.(type) {
	case board.Message:
		return []any{string(fault)}
	case *board.Error:
		pieces := []any{string(fault.Reason)}
		for _, detail := range fault.Details {
			pieces = append(pieces, pieceOf(detail))
		}
		return pieces
	}
	return []any{"%s", fault.Error()}
}

func pieceOf(detail any) any {
	switch detail := detail.(type) {
	case error:
		return piecesOf(detail)
	case fmt.Stringer:
		return detail.String()
	}
	return detail
}

func faultFrom(pieces []any) error {
	if len(pieces) == 0 {
		return errors.New("?")
	}
	message := board.Message(fmt.Sprint(pieces[0]))
	var details []any
	for _, piece := range pieces[1:] {
		switch piece := piece.(type) {
		case []any:
			details = append(details, faultFrom(piece))
		case float64:
			details = append(details, int(piece))
		default:
			details = append(details, piece)
		}
	}
	if len(details) == 0 {
		return message
	}
	return message.With(details...)
}
