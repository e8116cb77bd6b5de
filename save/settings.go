package save

import (
	"errors"
	"path/filepath"
	"strings"

	"bergerie/board"
)

const (
	coachSettings = "coach"
	warnTag       = "WarnOfMistakes"
)

// Look is how the user wants the screen. An empty field leaves the choice to the program.
type Look struct{ Language, Theme, Characters string }

func (s Store) settingsPath(name string) string {
	return filepath.Join(s.Dir, settingsFolder, name+extension)
}

// LastSetup returns the setup and the players last chosen for a game, as a record
// with no moves. Its Game is nil if there are none. As for all settings, an ErrWarning comes with a result that is good.
func (s Store) LastSetup(game string) (Record, error) {
	record, err := Read(s.settingsPath(game))
	if errors.Is(err, errMissing) || errors.Is(err, errNoFolder) || err == nil && record.Game.Name() != game {
		return Record{}, nil
	}
	if err != nil {
		return Record{}, err
	}
	return record, firstWarning(s.settingsPath(game), record.Warnings)
}

// RememberSetup stores a setup and its players, unless that would overwrite a damaged file.
func (s Store) RememberSetup(game board.Game, seats [2]Seat) error {
	if _, err := s.LastSetup(game.Name()); isDamage(err) {
		return err
	}
	return writeFile(s.settingsPath(game.Name()), Record{Game: game, Seats: seats}.Text(), true)
}

// Look returns the stored look.
func (s Store) Look() (Look, error) {
	d, err := s.readSettings("look")
	if isDamage(err) {
		return Look{}, err
	}
	value := func(name string) string { return strings.ToLower(board.Lookup(d.tags, name)) }
	return Look{Language: value("Language"), Theme: value("Theme"), Characters: value("Characters")}, err
}

// readSettings takes a missing file for one with no tags.
func (s Store) readSettings(name string) (*document, error) {
	path := s.settingsPath(name)
	d, err := readTags(path)
	if errors.Is(err, errMissing) || errors.Is(err, errNoFolder) {
		return &document{}, nil
	}
	if err != nil {
		return nil, errFile.With(path, err)
	}
	return d, firstWarning(path, d.badLines.warnings())
}

// readTags reads a file that holds tags and no game.
func readTags(path string) (*document, error) {
	data, err := readFile(path)
	if err != nil {
		return nil, err
	}
	d, err := scan(data)
	if err != nil {
		return nil, err
	}
	if err := onlyTags(d); err != nil {
		return nil, d.badLines.explain(err)
	}
	return d, nil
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
	if _, err := s.Look(); isDamage(err) {
		return err
	}
	var text strings.Builder
	writeTags(&text, formatTag(), board.Tag{Name: "Language", Value: look.Language},
		board.Tag{Name: "Theme", Value: look.Theme}, board.Tag{Name: "Characters", Value: look.Characters})
	return writeFile(s.settingsPath("look"), text.String(), true)
}

// WarnsOfMistakes reports whether the user has asked to be warned of mistakes.
func (s Store) WarnsOfMistakes() (bool, error) {
	d, warning := s.readSettings(coachSettings)
	if isDamage(warning) || board.Lookup(d.tags, warnTag) == "" {
		return false, warning
	}
	on, err := readYesOrNo(d.tags, warnTag)
	if err != nil {
		return false, errFile.With(s.settingsPath(coachSettings), d.badLines.explain(err))
	}
	return on, warning
}

// RememberWarnsOfMistakes stores that choice, unless that would overwrite a damaged file.
func (s Store) RememberWarnsOfMistakes(on bool) error {
	if _, err := s.WarnsOfMistakes(); isDamage(err) {
		return err
	}
	var text strings.Builder
	writeTags(&text, formatTag(), yesOrNoTag(warnTag, on))
	return writeFile(s.settingsPath(coachSettings), text.String(), true)
}
