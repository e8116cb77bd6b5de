package save

import (
	"strconv"
	"strings"

	"bergerie/board"
	"bergerie/board/games"
)

// Parse reads a record and checks it whole: every move of the result is legal. Each word
// of the text is used, or kept as a comment, or named in the error or in a warning.
func Parse(data []byte) (Record, error) {
	d, err := scan(data)
	if err != nil {
		return Record{}, err
	}
	if len(d.moves) == 0 && !hasKnownTag(d.tags) {
		if d.titleLine == 0 {
			return Record{}, d.warnings.explain(errEmpty)
		}
		// A title alone is more likely a first move gone wrong.
		d.moves, d.lines = []string{strings.TrimSpace(d.title)}, []int{d.titleLine}
	}
	extra := d.checkNames(gameOf(d.tags))
	r, err := d.play()
	if err != nil {
		return Record{}, d.warnings.explain(err)
	}
	r.Extra = extra
	d.readTags(&r)
	r.Comments, r.Warnings = d.keptComments(), d.warnings.list()
	return r, nil
}

func (d *document) play() (Record, error) {
	// A tag with no brackets has not been checked yet.
	if err := checkFormat(board.Lookup(d.tags, "Format")); err != nil {
		return Record{}, err
	}
	game, err := games.Open(d.tags, d.moves)
	if err != nil {
		return Record{}, d.blameTag(err)
	}
	r := Record{Game: game, Moves: d.moves}
	state := game.Start()
	for ply, move := range d.moves {
		r.Moves[ply], err = state.Play(move)
		if err != nil {
			if d.badLines.spoil(d.lines[ply], move) {
				err = errNotUTF8
			}
			return Record{}, errMove.With(d.lines[ply], ply/2+1, strconv.Quote(board.Excerpt(move)), err)
		}
	}
	if plies, _ := strconv.Atoi(board.Lookup(d.tags, "Plies")); plies > len(r.Moves) {
		return Record{}, errCut.With(plies, len(r.Moves))
	}
	r.Outcome = state.Outcome()
	return r, nil
}

// blameTag adds a line to the reason that a game did not open: that of the tag from which on the reason holds.
func (d *document) blameTag(err error) error {
	var setup []board.Tag
	for i, tag := range d.tags {
		if !isKnown(tag.Name) || board.Lookup(setup, tag.Name) != "" {
			continue
		}
		setup = append(setup, tag)
		if _, sooner := games.Open(setup, d.moves); sooner != nil && sooner.Error() == err.Error() {
			return errLine.With(d.tagLines[i], err)
		}
	}
	return err
}
