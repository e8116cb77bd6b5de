package save

import (
	"errors"
	"fmt"
	"hash/fnv"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Keeper saves one game as it is played: among the unfinished games until it
// ends, and then in the archive. Each keeper writes a file of its own, so that
// two programs that go on with the same game do not overwrite each other. One
// goroutine at a time may use it.
type Keeper struct {
	store Store
	path  string
	// origin is the unfinished game that this one goes on from, and originText what it held.
	origin, originText string
}

// Keeper returns the keeper for a game that was read from the file origin, or for
// a new one. A game that was set aside is in progress again.
func (s Store) Keeper(origin string) *Keeper {
	k := &Keeper{store: s, path: s.newUnfinishedPath()}
	there, errThere := os.Stat(filepath.Dir(origin))
	here, errHere := os.Stat(filepath.Dir(k.path))
	if origin != "" && errThere == nil && errHere == nil && os.SameFile(here, there) {
		data, _ := readFile(origin)
		k.origin, k.originText = origin, string(data)
		_ = os.Remove(asideMarker(origin))
	}
	return k
}

func (s Store) newUnfinishedPath() string {
	return filepath.Join(s.Dir, unfinishedFolder, NewID()+extension)
}

// Keep stores the game as it stands now. The record must have an ID.
func (k *Keeper) Keep(record Record) error {
	k.claimOrigin()
	_ = os.Remove(asideMarker(k.path)) // Another copy of the program may have set the game aside.
	if !record.Outcome.Over && len(record.Moves) > 0 {
		return writeFile(k.path, record.Text(), true)
	}
	if err := k.store.archive(record); err != nil {
		// If this works, Unfinished will try the archive again.
		_ = writeFile(k.path, record.Text(), true)
		return err
	}
	_ = os.Remove(k.path)
	return nil
}

// claimOrigin takes over the file that the game came from, unless another
// program has played on in it meanwhile.
func (k *Keeper) claimOrigin() {
	unchanged := func(path string) bool {
		data, err := readFile(path)
		return err == nil && string(data) == k.originText
	}
	if k.origin != "" && unchanged(k.origin) && os.Rename(k.origin, k.path) == nil && !unchanged(k.path) {
		k.path = k.store.newUnfinishedPath()
	}
	k.origin = ""
}

// archive enters a game if it is finished. A game's first result stands.
func (s Store) archive(record Record) error {
	if !record.Outcome.Over {
		return nil
	}
	name := strings.ToLower(record.ID)
	if name == "" || len(name) > maxNameLength || strings.Trim(name, "0123456789abcdef") != "" {
		// An id typed by hand must not become a path.
		hash := fnv.New64a()
		_, _ = hash.Write([]byte(record.ID))
		name = fmt.Sprintf("%016x", hash.Sum64())
	}
	err := Create(filepath.Join(s.Dir, archiveFolder, name+extension), record)
	if errors.Is(err, ErrExists) {
		return nil
	}
	return err
}

// Unfinished lists the games that were saved automatically, latest first. On the
// way it archives any that had ended when the archive could not be written.
func (s Store) Unfinished() []Entry {
	s.sweep()
	var unfinished []Entry
	for _, entry := range s.list(unfinishedFolder) {
		if entry.Err == nil && entry.Outcome.Over && entry.ID != "" {
			if record, err := Read(entry.Path); err == nil && s.archive(record) == nil && s.Delete(entry) == nil {
				continue
			}
		}
		unfinished = append(unfinished, entry)
	}
	return unfinished
}

// Latest returns the unfinished game that was played last, of one game or, given
// "", of any. It also returns the errors of the damaged files that it passed over.
func (s Store) Latest(game string) (latest Entry, damaged []error, err error) {
	for _, entry := range s.Unfinished() {
		if entry.Err != nil {
			damaged = append(damaged, entry.Err)
		} else if !entry.Outcome.Over && (game == "" || game == entry.Game.Name()) {
			return entry, damaged, nil
		}
	}
	return Entry{}, damaged, ErrNoUnfinished
}

// sweep removes what programs that were killed left half written, and the markers of games that are gone.
func (s Store) sweep() {
	dir := filepath.Join(s.Dir, unfinishedFolder)
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		name := file.Name()
		isOrphan := strings.HasPrefix(name, asidePrefix) && !exists(filepath.Join(dir, name[len(asidePrefix):]))
		if isOrphan || strings.HasPrefix(name, draftPrefix) && isOlderThanADay(file) {
			_ = os.Remove(filepath.Join(dir, name))
		}
	}
}

func isOlderThanADay(file os.DirEntry) bool {
	info, err := file.Info()
	return err == nil && time.Since(info.ModTime()) > 24*time.Hour
}
