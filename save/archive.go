package save

import (
	"errors"
	"fmt"
	"hash/fnv"
	"path/filepath"
	"strings"

	"bergerie/board"
)

// firstResultTag marks a game that had ended, and was taken back.
const firstResultTag = "FirstResult"

// archive enters a finished game, once. If the archive holds another ending under its id,
// the game was resumed twice and both are kept, unless this one came of taking the other back.
func (s Store) archive(record Record) error {
	record.Assisted = record.Assisted || s.wasAssisted(record)
	err := writeFile(s.archivePath(record.ID), record.Text(), false)
	if !errors.Is(err, ErrExists) {
		return err
	}
	if board.Lookup(record.Extra, firstResultTag) != "" {
		return nil
	}
	if earlier, err := Read(s.archivePath(record.ID)); err == nil && isSameEnding(earlier, record) {
		return nil
	}
	// The new id follows from the moves, so that this ending too is entered once.
	record.ID = hashOf(record.ID + " " + courseOf(record))
	return s.archive(record)
}

// wasAssisted reports whether the same people had help in another copy of a game, as
// when they save it, take a hint and load it again.
func (s Store) wasAssisted(record Record) bool {
	copies := s.list(unfinishedFolder)
	if ended, err := Read(s.archivePath(record.ID)); err == nil {
		copies = append(copies, Entry{Record: ended})
	}
	for _, other := range copies {
		if other.Err == nil && other.ID == record.ID && other.Assisted && hasSamePlayers(other.Record, record) {
			return true
		}
	}
	return false
}

func hasSamePlayers(a, b Record) bool {
	return a.Seats[0].Identity() == b.Seats[0].Identity() && a.Seats[1].Identity() == b.Seats[1].Identity()
}

// isSameEnding is false for two people who have each played the same moves from one file.
func isSameEnding(a, b Record) bool {
	return courseOf(a) == courseOf(b) && hasSamePlayers(a, b)
}

// courseOf returns a text that is the same for two records only if they were played alike.
func courseOf(record Record) string {
	return fmt.Sprint(record.Game.Tags(), record.Moves, record.Result())
}

func (s Store) archivePath(id string) string {
	name := strings.ToLower(id)
	if name == "" || len(name) > maxNameLength || strings.Trim(name, "0123456789abcdef") != "" {
		name = hashOf(id) // An id typed by hand must not become a path.
	}
	return filepath.Join(s.Dir, archiveFolder, name+extension)
}

func hashOf(text string) string {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(text))
	return fmt.Sprintf("%016x", hash.Sum64())
}
