package save

import (
	"strconv"
	"strings"
	"time"

	"bergerie/board"
	"bergerie/board/games"
)

// Parse reads a record and checks it whole: every move of the result is legal.
func Parse(data []byte) (Record, error) {
	d, err := scan(data)
	if err != nil {
		return Record{}, err
	}
	if len(d.moves) == 0 && !hasKnownTag(d.tags) {
		return Record{}, errEmpty
	}
	game, err := games.Open(d.tags, d.moves)
	if err != nil {
		return Record{}, err
	}
	r := Record{Game: game, Moves: d.moves, Comments: d.comments, Extra: extraTags(games.Of(game), d.tags)}
	state := game.Start()
	for ply, move := range d.moves {
		r.Moves[ply], err = state.Play(move)
		if err != nil {
			return Record{}, errMove.With(d.lines[ply], ply/2+1, strconv.Quote(board.Excerpt(move)), err)
		}
	}
	if plies, _ := strconv.Atoi(board.Lookup(d.tags, "Plies")); plies > len(r.Moves) {
		return Record{}, errCut.With(plies, len(r.Moves))
	}
	r.Outcome = state.Outcome()
	r.readTags(d.tags)
	return r, nil
}

// readTags fills in what does not bear on the moves. A date or a seed that
// cannot be read is no reason to refuse a game, and is left out.
func (r *Record) readTags(tags []board.Tag) {
	r.ID = board.Lookup(tags, "Id")
	r.Assisted = strings.EqualFold(board.Lookup(tags, "Assisted"), "yes")
	for side, name := range r.Game.Sides() {
		r.Seats[side] = Seat{Name: board.Lookup(tags, name+"Name"), Machine: board.Lookup(tags, name+"Machine")}
		if lower := strings.ToLower(r.Seats[side].Machine); r.Seats[side].Machine == strings.ToUpper(lower) {
			r.Seats[side].Machine = lower
		}
		if !r.Outcome.Over && strings.EqualFold(board.Lookup(tags, "Forfeit"), name) {
			r.Outcome = board.Outcome{Over: true, Winner: board.Side(side).Other(), Why: board.Forfeit}
		}
	}
	r.Seed, _ = board.ParseSeed(board.Lookup(tags, "Seed"))
	for _, layout := range []string{time.RFC3339, "2006-01-02 15:04", "2006-01-02", "2006.01.02"} {
		if date, err := time.Parse(layout, strings.ToUpper(board.Lookup(tags, "Date"))); err == nil {
			r.Date = date
			break
		}
	}
}

// commonTags are the tags that every game's records may hold.
var commonTags = strings.Fields("format plies game id date seed assisted result forfeit")

// isTagOf reports whether a tag has a meaning in the records of one game.
func isTagOf(game *games.Descriptor, name string) bool {
	for _, common := range commonTags {
		if strings.EqualFold(common, name) {
			return true
		}
	}
	for _, side := range game.Sides {
		if len(name) > len(side.Name) && strings.EqualFold(name[:len(side.Name)], side.Name) {
			if rest := name[len(side.Name):]; strings.EqualFold(rest, "Name") || strings.EqualFold(rest, "Machine") {
				return true
			}
		}
	}
	return game.HasTag(name)
}

// isKnown reports whether a tag has a meaning in the records of any game.
func isKnown(name string) bool {
	for _, game := range games.All() {
		if isTagOf(game, name) {
			return true
		}
	}
	return false
}

func hasKnownTag(tags []board.Tag) bool {
	for _, tag := range tags {
		if isKnown(tag.Name) {
			return true
		}
	}
	return false
}

// extraTags returns the tags that mean nothing to a game.
func extraTags(game *games.Descriptor, tags []board.Tag) []board.Tag {
	var extra []board.Tag
	for _, tag := range tags {
		if !isTagOf(game, tag.Name) {
			extra = append(extra, tag)
		}
	}
	return extra
}
