package save

import (
	"errors"
	"path/filepath"
	"strings"

	"bergerie/board"
)

// Look is how the user wants the screen. An empty field leaves the choice to the program.
type Look struct{ Language, Theme, Characters string }

func (s Store) settingsPath(name string) string {
	return filepath.Join(s.Dir, settingsFolder, name+extension)
}

// LastSetup returns the setup and the players last chosen for a game, as a record
// with no moves. Its Game is nil if there are none.
func (s Store) LastSetup(game string) (Record, error) {
	record, err := Read(s.settingsPath(game))
	if errors.Is(err, errMissing) || errors.Is(err, errNoFolder) || err == nil && record.Game.Name() != game {
		return Record{}, nil
	}
	return record, err
}

// RememberSetup stores a setup and its players, unless that would overwrite a damaged file.
func (s Store) RememberSetup(game board.Game, seats [2]Seat) error {
	if _, err := s.LastSetup(game.Name()); err != nil {
		return err
	}
	return writeFile(s.settingsPath(game.Name()), Record{Game: game, Seats: seats}.Text(), true)
}

// Look returns the stored look.
func (s Store) Look() (Look, error) {
	path := s.settingsPath("look")
	data, err := readFile(path)
	if errors.Is(err, errMissing) || errors.Is(err, errNoFolder) {
		return Look{}, nil
	}
	d := &document{}
	if err == nil {
		d, err = scan(data)
	}
	if err == nil {
		err = onlyTags(d)
	}
	if err != nil {
		return Look{}, errFile.With(path, err)
	}
	value := func(name string) string { return strings.ToLower(board.Lookup(d.tags, name)) }
	return Look{Language: value("Language"), Theme: value("Theme"), Characters: value("Characters")}, nil
}

// onlyTags fails if a file of settings holds more than its tags, a title above them and comments.
func onlyTags(d *document) error {
	switch {
	case len(d.moves) > 0:
		return errLine.With(d.lines[0], errTag.With(board.Excerpt(d.moves[0])))
	case len(d.tags) == 0 && d.titleLine > 0:
		return errLine.With(d.titleLine, errTag.With(board.Excerpt(d.title)))
	}
	for _, warning := range d.warnings.list() {
		if errors.Is(warning, warnStrayText) {
			return warning
		}
	}
	return nil
}

// RememberLook stores a look, unless that would overwrite a damaged file.
func (s Store) RememberLook(look Look) error {
	if _, err := s.Look(); err != nil {
		return err
	}
	var text strings.Builder
	writeTags(&text, formatTag(), board.Tag{Name: "Language", Value: look.Language},
		board.Tag{Name: "Theme", Value: look.Theme}, board.Tag{Name: "Characters", Value: look.Characters})
	return writeFile(s.settingsPath("look"), text.String(), true)
}
