package save

import (
	"strconv"
	"strings"

	"bergerie/board"
	"bergerie/board/games"
)

// checkNames returns the tags that mean nothing to a game, and warns of those that seem meant to.
func (d *document) checkNames(game *games.Descriptor) (extra []board.Tag) {
	for i, tag := range d.tags {
		if inner := tagInValue(tag.Value); inner != "" {
			d.warnings.add(d.tagLines[i], warnTagInValue.With(tag.Name, inner))
		}
		if isTagOf(game, tag.Name) {
			continue
		}
		extra = append(extra, tag)
		if isKnown(tag.Name) {
			d.warnings.add(d.tagLines[i], warnOtherGame.With(tag.Name, game.Name))
		} else if meant := d.tagMeant(game, tag.Name); meant != "" {
			d.warnings.add(d.tagLines[i], warnMisspelt.With(tag.Name, meant))
		}
	}
	return extra
}

// tagMeant is likelyTag, but also knows the players of PGN while the record names none of its own.
func (d *document) tagMeant(game *games.Descriptor, name string) string {
	for side, colour := range []string{"White", "Black"} {
		own := capitalized(game.Sides[side].Name)
		if strings.EqualFold(name, colour) && d.find(own+"Name") < 0 && d.find(own+"Machine") < 0 {
			return own + "Name"
		}
	}
	return likelyTag(name)
}

// commonReaders take the values that do not bear on the moves. Forfeit and Resigned come before Result, which they change.
var commonReaders = []struct {
	name string
	read func(r *Record, value string) error
}{
	{"Plies", checkPlies}, {"Date", readDate}, {"Seed", readSeed}, {"Assisted", readAssisted},
	{"Forfeit", readForfeit}, {"Resigned", readResigned}, {"Result", checkResult},
}

// readTags fills in the rest of a record. A value that cannot be read is no reason to refuse
// the game: it is left out, with a warning.
func (d *document) readTags(r *Record) {
	r.ID = board.Lookup(d.tags, "Id")
	for side, name := range r.Game.Sides() {
		machine, _ := games.Of(r.Game).BuiltIn(board.Lookup(d.tags, name+"Machine"))
		r.Seats[side] = Seat{Name: board.Lookup(d.tags, name+"Name"), Machine: machine}
	}
	for _, reader := range commonReaders {
		if i := d.find(reader.name); i >= 0 {
			d.warnOf(d.tagLines[i], reader.read(r, d.tags[i].Value))
		}
	}
	if d.result.line > 0 {
		d.warnOf(d.result.line, checkResult(r, d.result.word))
	}
	d.checkSetup(r.Game)
}

func (d *document) find(name string) int {
	for i, tag := range d.tags {
		if len(tag.Name) == len(name) && strings.EqualFold(tag.Name, name) {
			return i
		}
	}
	return -1
}

// warnOf takes a tag with no brackets for a title after all, if its value is wrong.
func (d *document) warnOf(line int, err error) {
	if err != nil {
		delete(d.standIns, line)
		d.warnings.add(line, err)
	}
}

// checkSetup warns of what the file says of the setup, and is not so.
func (d *document) checkSetup(game board.Game) {
	if descriptor := games.Of(game); descriptor.Contradicts != nil {
		for i, tag := range d.tags {
			if descriptor.HasTag(tag.Name) && d.find(tag.Name) == i && descriptor.Contradicts(tag, d.tags) {
				d.warnings.add(d.tagLines[i], warnOverridden.With(tag.Name, board.Excerpt(tag.Value)))
			}
		}
	}
	if d.sizeInTitle.line > 0 {
		size, _ := board.ParseSize(d.sizeInTitle.word)
		if actual := games.Size(game); actual != "" && actual != size.String() {
			d.warnings.add(d.sizeInTitle.line, warnSizeInTitle.With(d.sizeInTitle.word, actual))
		}
	}
}

func checkPlies(_ *Record, value string) error {
	if plies, err := strconv.Atoi(value); err != nil || plies < 0 {
		return errTagValue.With(board.Excerpt(value), "Plies")
	}
	return nil
}

func readSeed(r *Record, value string) (err error) {
	r.Seed, err = board.ParseSeed(value)
	return err
}

func readAssisted(r *Record, value string) error {
	// In doubt the game counts as assisted, so that it earns no level.
	r.Assisted = !strings.EqualFold(value, "no")
	if r.Assisted && !strings.EqualFold(value, "yes") {
		return warnChoice.With(board.Excerpt(value), "Assisted", "yes, no")
	}
	return nil
}

func readForfeit(r *Record, value string) error {
	return readLoser(r, "Forfeit", value, board.Forfeit)
}

func readResigned(r *Record, value string) error {
	return readLoser(r, "Resigned", value, board.Resignation)
}

// readLoser ends a game that its moves leave unfinished, against the side that a tag names.
func readLoser(r *Record, tag, value string, why board.Message) error {
	sides := r.Game.Sides()
	for side, name := range sides {
		if !strings.EqualFold(value, name) {
			continue
		}
		if r.Outcome.Why == board.Forfeit {
			return warnTwoEndings.With(tag)
		}
		if r.Outcome.Over {
			return warnLateEnding.With(tag)
		}
		r.Outcome = board.Outcome{Over: true, Winner: board.Side(side).Other(), Why: why}
		return nil
	}
	return warnChoice.With(board.Excerpt(value), tag, strings.Join(sides[:], ", "))
}

func checkResult(r *Record, value string) error {
	switch {
	case strings.EqualFold(value, r.Result()) || isChessResult(value) && agreesAsInChess(r, value):
		return nil
	case !r.Outcome.Over:
		return warnUnfinished.With(board.Excerpt(value))
	}
	return warnResult.With(board.Excerpt(value), r.Result())
}

// agreesAsInChess takes 1-0 for a win by the side that moved first.
func agreesAsInChess(r *Record, result string) bool {
	first := r.Game.Start().Turn()
	switch result {
	case "*":
		return !r.Outcome.Over
	case "1-0":
		return r.Outcome.WonBy(first)
	case "0-1":
		return r.Outcome.WonBy(first.Other())
	}
	return r.Outcome.Draw
}
