package save

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"bergerie/board"
	"bergerie/save/record"
)

const (
	lookSettings  = "look"
	coachSettings = "coach"
	warnTag       = "WarnOfMistakes"
)

// Look is how the user wants the screen. An empty field leaves the choice to the program.
type Look struct{ Language, Theme, Characters string }

func (s Store) settingsPath(name string) string {
	return filepath.Join(s.Dir, settingsFolder, name+extension)
}

// LastSetup returns the setup and the players last chosen for a game, as a record
// with no moves. Its Game is nil if there are none. As with all settings, the result can be used if the error is an ErrWarning.
func (s Store) LastSetup(game string) (record.Record, error) {
	setup, err := Read(s.settingsPath(game))
	if errors.Is(err, errMissing) || errors.Is(err, errNoFolder) || err == nil && setup.Game.Name() != game {
		return record.Record{}, nil
	}
	if err != nil {
		return record.Record{}, err
	}
	if info, err := os.Stat(s.settingsPath(game)); err == nil {
		renamings, _ := s.Renamings() // The archive reports any damage.
		setup.Seats = renamings.Apply(record.Record{Seats: setup.Seats, Date: info.ModTime()}).Seats
	}
	return setup, firstWarning(s.settingsPath(game), setup.Warnings)
}

// RememberSetup stores a record with no moves, for its game, players, clock and match, unless that would overwrite a damaged file.
func (s Store) RememberSetup(setup record.Record) error {
	if _, err := s.LastSetup(setup.Game.Name()); isDamage(err) {
		return err
	}
	return writeFile(s.settingsPath(setup.Game.Name()), setup.Text(), true)
}

// Look returns the stored look.
func (s Store) Look() (Look, error) {
	tags, err := s.readSettings(lookSettings)
	value := func(name string) string { return strings.ToLower(board.Lookup(tags, name)) }
	return Look{Language: value("Language"), Theme: value("Theme"), Characters: value("Characters")}, err
}

// readSettings takes a missing file for one with no tags.
func (s Store) readSettings(name string) ([]board.Tag, error) {
	path := s.settingsPath(name)
	tags, warnings, err := readTags(path)
	if errors.Is(err, errMissing) || errors.Is(err, errNoFolder) {
		return nil, nil
	}
	if err != nil {
		return nil, errFile.With(path, err)
	}
	return tags, firstWarning(path, warnings)
}

func readTags(path string) (tags []board.Tag, warnings []error, err error) {
	data, err := readFile(path)
	if err != nil {
		return nil, nil, err
	}
	return record.ParseTags(data)
}

// RememberLook stores a look, unless that would overwrite a damaged file.
func (s Store) RememberLook(look Look) error {
	if _, err := s.Look(); isDamage(err) {
		return err
	}
	tags := []board.Tag{
		{Name: "Language", Value: look.Language}, {Name: "Theme", Value: look.Theme}, {Name: "Characters", Value: look.Characters},
	}
	return writeFile(s.settingsPath(lookSettings), record.TagsText(tags...), true)
}

// WarnsOfMistakes reports whether the user has asked to be warned of mistakes.
func (s Store) WarnsOfMistakes() (bool, error) {
	tags, warning := s.readSettings(coachSettings)
	if board.Lookup(tags, warnTag) == "" {
		return false, warning
	}
	on, err := record.ReadYesOrNo(tags, warnTag)
	if err != nil {
		return false, errFile.With(s.settingsPath(coachSettings), err)
	}
	return on, warning
}

// RememberWarnsOfMistakes stores that choice, unless that would overwrite a damaged file.
func (s Store) RememberWarnsOfMistakes(on bool) error {
	if _, err := s.WarnsOfMistakes(); isDamage(err) {
		return err
	}
	return writeFile(s.settingsPath(coachSettings), record.TagsText(record.YesOrNoTag(warnTag, on)), true)
}
