package save

import (
	"os"
	"path/filepath"
	"sort"
)

// asidePrefix starts the name of an empty file that marks an unfinished game as set
// aside. The game's own file is left alone, since another program may be writing it.
const asidePrefix = ".aside-"

func (s Store) unfinishedDir() string { return filepath.Join(s.Dir, unfinishedFolder) }

// Unfinished lists the games that were saved automatically, latest first. On the
// way it archives any that had ended when the archive could not be written.
func (s Store) Unfinished() []Entry {
	s.tidy()
	var unfinished []Entry
	for _, entry := range s.renamed(unfinishedFolder) {
		if !s.moveToArchive(entry) {
			unfinished = append(unfinished, entry)
		}
	}
	return unfinished
}

// moveToArchive reports whether a listed game was over, and is now in the archive.
func (s Store) moveToArchive(entry Entry) bool {
	if entry.Err != nil || !entry.Outcome.Over || entry.ID == "" {
		return false
	}
	game, err := Read(entry.Path)
	return err == nil && game.Outcome.Over && s.archive(game) == nil && s.Delete(entry) == nil
}

// Latest returns the unfinished game that was played last, of one game or, given
// "", of any. It also returns the errors of the damaged files that it passed over.
func (s Store) Latest(game string) (latest Entry, damaged []error, err error) {
	return s.firstOf(s.Unfinished(), func(entry Entry) bool { return game == "" || game == entry.Game.Name() })
}

// LatestInProgress is Latest for the wanted games that were not set aside. It goes by the
// files' dates, and reads no more of them than it must.
func (s Store) LatestInProgress(isWanted func(Entry) bool) (latest Entry, damaged []error, err error) {
	s.tidy()
	return s.firstOf(s.inProgress(), isWanted)
}

// firstOf reads any entry that it comes to, unless that is done.
func (s Store) firstOf(entries []Entry, isWanted func(Entry) bool) (first Entry, damaged []error, err error) {
	renamings, _ := s.Renamings() // The archive reports any damage.
	for _, entry := range entries {
		if entry.Game == nil && entry.Err == nil {
			entry.load()
			s.moveToArchive(entry)
			entry.Record = renamings.Apply(entry.Record)
		}
		if entry.Err != nil {
			damaged = append(damaged, entry.Err)
		} else if !entry.Outcome.Over && isWanted(entry) {
			return entry, damaged, nil
		}
	}
	return Entry{}, damaged, ErrNoUnfinished
}

// inProgress lists the files that were not set aside, latest first, without reading them.
func (s Store) inProgress() []Entry {
	var entries []Entry
	for _, entry := range s.files(unfinishedFolder) {
		if info, err := os.Stat(entry.Path); err == nil {
			entry.Modified = info.ModTime()
		}
		if !exists(asideMarker(entry.Path)) {
			entries = append(entries, entry)
		}
	}
	sort.SliceStable(entries, func(i, j int) bool { return entries[i].Modified.After(entries[j].Modified) })
	return entries
}

func asideMarker(path string) string {
	return filepath.Join(filepath.Dir(path), asidePrefix+filepath.Base(path))
}

func setAside(path string) error {
	if !exists(path) {
		return nil
	}
	if err := os.WriteFile(asideMarker(path), nil, private.file); err != nil {
		return errWrite.With(filepath.Dir(path), plain(err))
	}
	return nil
}
