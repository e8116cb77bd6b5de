package save

import (
	"os"
	"path/filepath"
	"sort"
	"sync"

	"bergerie/board"
)

const worldsFolder = "worlds"

const errWorldTooLong board.Message = "it has too many edits: save it with s, and load it again"

// WorldKeeper keeps the text of one world of robots while it is edited. Like a Keeper, it writes
// a file of its own, so that two programs that go on with one world do not overwrite each other.
//
// Set is quick, and Sync is slow. One goroutine at a time may call Sync or Discard, while another calls Set or Holds.
type WorldKeeper struct {
	store Store
	path  string
	// origin is the file that the world was read from. It goes once the keeper's own is safe.
	origin, originText string
	hasWritten         bool

	mutex sync.Mutex
	// latest makes the text, and sets counts the calls of Set.
	latest       func() string
	sets, synced int
}

// WorldKeeper returns the keeper for a new world.
func (s Store) WorldKeeper() *WorldKeeper {
	return &WorldKeeper{store: s, path: filepath.Join(s.Dir, worldsFolder, NewID()+extension)}
}

// KeptWorlds lists the files of the worlds that were kept, latest first. It does not read them.
func (s Store) KeptWorlds() []Entry {
	var entries []Entry
	for _, entry := range s.files(worldsFolder) {
		if info, err := os.Stat(entry.Path); entry.Err == nil && err == nil && info.Mode().IsRegular() {
			entry.Modified = info.ModTime()
			entries = append(entries, entry)
		}
	}
	sort.SliceStable(entries, func(i, j int) bool { return entries[i].Modified.After(entries[j].Modified) })
	return entries
}

// ResumeWorld gives the text of a kept world to parse, and returns the keeper that goes on with it.
// Its error names the file.
func (s Store) ResumeWorld(path string, parse func(text string) error) (k *WorldKeeper, warnings []error, err error) {
	data, err := readFile(path)
	if err != nil {
		return nil, nil, errFile.With(path, err)
	}
	text, bad, err := decode(data)
	if err != nil {
		return nil, nil, errFile.With(path, err)
	}
	if err := parse(text); err != nil {
		return nil, nil, errFile.With(path, bad.explain(err))
	}
	k = s.WorldKeeper()
	k.origin, k.originText = path, string(data)
	return k, bad.warnings(), nil
}

// Holds reports whether a file is that of the keeper's world. The origin is not, once another program has gone on in it.
func (k *WorldKeeper) Holds(path string) bool {
	return path == k.path || path == k.origin && hasText(path, k.originText)
}

// Set gives the keeper the world as it stands. Sync calls text, which may be slow for a large world.
func (k *WorldKeeper) Set(text func() string) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.latest = text
	k.sets++
}

// Sync puts on the disk what was last Set, unless that is done.
func (k *WorldKeeper) Sync() error {
	k.mutex.Lock()
	latest, sets := k.latest, k.sets
	k.mutex.Unlock()
	if sets == k.synced {
		return nil
	}
	if err := k.write(latest()); err != nil {
		return err
	}
	k.synced = sets
	return nil
}

func (k *WorldKeeper) write(text string) error {
	if text == k.originText && !k.hasWritten && exists(k.origin) {
		return nil // A world that was only looked at needs no second file.
	}
	if len(text) > maxBytes {
		return errWorldTooLong
	}
	if err := writeFile(k.path, text, true); err != nil {
		return err
	}
	if !k.hasWritten {
		k.store.tidy()
	}
	k.hasWritten = true
	removeIfUnchanged(k.origin, k.originText)
	return nil
}

// Discard removes the world's files. The keeper is of no use afterwards.
func (k *WorldKeeper) Discard() {
	_ = os.Remove(k.path) // A file that stays is only offered again.
	removeIfUnchanged(k.origin, k.originText)
}
