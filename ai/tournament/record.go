package tournament

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"bergerie/ai/arena"
	"bergerie/board"
	"bergerie/save/record"
)

const errNotPlanned board.Message = "it is not a finished game of this tournament"

// roundTag holds a game's number.
const roundTag = "Round"

// causeTags hold the fault of each side that forfeits, as encodeFault writes it.
var causeTags = [2]string{"Cause1", "Cause2"}

// Record returns the game's record. One that both sides forfeit has no result.
func (r Result) Record() record.Record {
	rec := record.Record{Game: r.Game, Moves: r.Moves, Outcome: r.Outcome}
	rec.Extra = []board.Tag{{Name: roundTag, Value: strconv.Itoa(r.Number)}}
	if r.BothForfeit() {
		rec.Outcome = board.Outcome{}
	}
	for side, fault := range r.Faults {
		rec.Seats[side].Machine = printable(r.Names[side])
		if fault != nil {
			rec.Comments = append(rec.Comments, ForfeitComment(r.Names[side], len(r.Moves), fault))
			rec.Extra = append(rec.Extra, board.Tag{Name: causeTags[side], Value: encodeFault(fault)})
		}
	}
	return rec
}

// resultOf is the reverse of Record, but for the names and the places. It refuses a game that is not in the schedule.
func (t *Tournament) resultOf(rec record.Record) (Result, error) {
	number, err := strconv.Atoi(Round(rec))
	if err != nil || number < 1 || number > t.schedule.last() {
		return Result{}, errNotPlanned
	}
	round, _ := t.schedule.players(number)
	r := Result{Number: number, Result: arena.Result{Game: t.gameOf(round)}}
	r.Moves, r.Outcome = rec.Moves, rec.Outcome
	for side, tag := range causeTags {
		if fault := decodeFault(board.Lookup(rec.Extra, tag)); fault != nil {
			r.AddForfeit(board.Side(side), fault)
		}
	}
	sameStart := rec.Game.Start().String() == r.Game.Start().String()
	sameEnd := r.BothForfeit() || r.Outcome == rec.Outcome
	explained := r.Outcome.Why != board.Forfeit || r.Faults[0] != nil || r.Faults[1] != nil
	if !sameStart || !sameEnd || !explained || !r.Outcome.Over {
		return Result{}, errNotPlanned
	}
	return r, nil
}

// Round returns the number of a tournament's game as its record writes it, or "" for any other record.
func Round(rec record.Record) string { return board.Lookup(rec.Extra, roundTag) }

// BothForfeit reports whether a record is that of a game for which neither side got ready.
func BothForfeit(rec record.Record) bool {
	return board.Lookup(rec.Extra, causeTags[0]) != "" && board.Lookup(rec.Extra, causeTags[1]) != ""
}

// ForfeitComment returns the comment that tells, in a record, why a player forfeits after some moves.
func ForfeitComment(loser string, ply int, fault error) record.Comment {
	return record.Comment{Ply: ply, Text: printable(loser + " forfeits: " + fault.Error())}
}

// log writes the exchange of one side's bot and, after an empty line, why it forfeits and
// the command that puts its last position to it again, if there is one.
func (r Result) log(side board.Side, retry string) string {
	var log strings.Builder
	const heading = "Game %d, %s (%s). > request, < answer, | other output, ! standard error\n"
	fmt.Fprintf(&log, heading, r.Number, logLine(r.Names[side]), r.Game.Sides()[side])
	for _, line := range strings.Split(strings.TrimSuffix(r.Logs[side], "\n"), "\n") {
		fmt.Fprintln(&log, logLine(line))
	}
	if fault := r.Faults[side]; fault != nil {
		fmt.Fprintf(&log, "\n%s\n", ForfeitComment(r.Names[side], len(r.Moves), fault).Text)
	}
	if retry != "" {
		fmt.Fprintln(&log, retry)
	}
	return log.String()
}

func logLine(text string) string { return printable(strings.ReplaceAll(text, "\t", "    ")) }

// printable puts a question mark for each character that would command a terminal or reorder its text,
// since records and logs are read with any program.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return '?'
		}
		return r
	}, text)
}
