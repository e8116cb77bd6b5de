package save

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"bergerie/board"
	"bergerie/save/record"
)

// firstResultTag marks a game that had ended, and was taken back.
const firstResultTag = "FirstResult"

// HasEndedBefore reports whether a stored game had ended, and was taken back.
func HasEndedBefore(game record.Record) bool { return board.Lookup(game.Extra, firstResultTag) != "" }

// archive enters a finished game, once. If the archive holds another ending under its id,
// the game was resumed twice and both are kept, unless this one came of taking the other back.
func (s Store) archive(game record.Record) error {
	game.Assisted = game.Assisted || s.wasAssisted(game)
	err := writeFile(s.archivePath(game.ID), game.Text(), false)
	if !errors.Is(err, ErrExists) {
		return err
	}
	if HasEndedBefore(game) {
		return nil
	}
	if earlier, err := s.Read(s.archivePath(game.ID)); err == nil && isSameEnding(earlier, game) {
		return nil
	}
	// The new id follows from the moves, so that this ending too is entered once.
	game.ID = record.IDFrom(game.ID + " " + courseOf(game))
	return s.archive(game)
}

// wasAssisted reports whether the same people had help in another copy of a game, as
// when they save it, take a hint and load it again.
func (s Store) wasAssisted(game record.Record) bool {
	copies := s.renamed(unfinishedFolder)
	if ended, err := s.Read(s.archivePath(game.ID)); err == nil {
		copies = append(copies, Entry{Record: ended})
	}
	for _, other := range copies {
		if other.Err == nil && other.ID == game.ID && other.Assisted && hasSamePlayers(other.Record, game) {
			return true
		}
	}
	return false
}

func hasSamePlayers(a, b record.Record) bool {
	return a.Seats[0].Identity() == b.Seats[0].Identity() && a.Seats[1].Identity() == b.Seats[1].Identity()
}

// isSameEnding is false for two people who have each played the same moves from one file.
func isSameEnding(a, b record.Record) bool {
	return courseOf(a) == courseOf(b) && hasSamePlayers(a, b)
}

// courseOf returns a text that is the same for two records only if they were played alike.
func courseOf(game record.Record) string {
	return fmt.Sprint(game.Game.Tags(), game.Moves, game.Result())
}

func (s Store) archivePath(id string) string {
	name := strings.ToLower(id)
	if name == "" || len(name) > maxNameLength || strings.Trim(name, "0123456789abcdef") != "" {
		name = record.IDFrom(id) // An id typed by hand must not become a path.
	}
	return filepath.Join(s.Dir, archiveFolder, name+extension)
}

// Archive lists the finished games, latest first.
func (s Store) Archive() []Entry { return s.renamed(archiveFolder) }

// FirstOfOpenMatch returns the latest finished game that is wanted, if it is the first of a match whose second has not begun.
// A match over the network goes on by its link.
func (s Store) FirstOfOpenMatch(isWanted func(Entry) bool) (Entry, bool) {
	for _, entry := range s.Archive() {
		if entry.Err == nil && isWanted(entry) {
			return entry, entry.IsSecondGameDue() && !IsOverNetwork(entry.Record) && !s.holds(record.SecondID(entry.ID))
		}
	}
	return Entry{}, false
}

// holds reports whether a game is in the archive, or among the unfinished ones.
func (s Store) holds(id string) bool {
	for _, entry := range s.list(unfinishedFolder) {
		if entry.ID == id {
			return true
		}
	}
	return exists(s.archivePath(id))
}
