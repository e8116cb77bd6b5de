package save

import (
	"fmt"
	"os"
	"path/filepath"
	"sort"
	"strings"
	"sync"

	"bergerie/board"
	"bergerie/board/robots"
	"bergerie/save/internal/textfile"
	"bergerie/save/record"
)

// examples holds the built-in scenarios, with a semicolon for each line's end.
var examples = map[string]string{
	"square": "size 22x18; world closed;" + wall(6, 5, 1, 0, 4) + wall(6, 6, 0, 1, 2) + wall(14, 14, 1, 0, 4) + wall(17, 12, 0, 1, 2) +
		"polite 1 1; polite 22 18 west; hurried 3 9; hurried 20 6 south 2; hurried 11 16 west;" +
		"crazy 12 3; crazy 4 15; crazy 11 9; friendly 2 17; friendly 20 2",
	"patrol": "size 18x12; world closed; polite 1 1; polite 7 1; polite 13 1; polite 18 12 west; polite 10 12 west; crazy 9 6",
	"spiral": "size 15x15; world closed; fixed 14 14; fixed 13 2; fixed 2 3; fixed 3 13; fixed 12 12; fixed 11 4; fixed 4 5;" +
		"fixed 5 11; fixed 10 10; fixed 9 6; hurried 1 14; hurried 15 15 north 2",
	"cage": "size 16x12; world closed;" + wall(5, 3, 1, 0, 8) + wall(5, 10, 1, 0, 8) + wall(5, 4, 0, 1, 6) + wall(12, 4, 0, 1, 5) +
		"crazy 7 5; crazy 8 7; crazy 9 5; crazy 7 8; crazy 10 7",
	"friends": "size 22x16; world torus; friendly 2 2; friendly 20 3; friendly 11 8; friendly 3 14; friendly 18 13;" +
		"fixed 7 5; fixed 15 11; hurried 1 9",
}

func wall(x, y, dx, dy, length int) string {
	var text strings.Builder
	for i := 0; i < length; i++ {
		fmt.Fprintf(&text, "fixed %d %d;", x+i*dx, y+i*dy)
	}
	return text.String()
}

// ReadScenario reads the world in a file. If there is no such file, it takes the
// name of a saved scenario, or else of a built-in one.
func (s Store) ReadScenario(name string) (world robots.World, warnings []error, err error) {
	path := s.locate(scenariosFolder, name)
	if _, builtIn := examples[name]; builtIn && !exists(path) {
		world, err = Example(name)
		return world, nil, err
	}
	file, _, err := readText(path)
	if err == nil {
		world, err = parseScenario(file)
	}
	if err != nil {
		return nil, nil, errFile.With(path, err)
	}
	return world, file.Warnings(), nil
}

// Example returns a built-in scenario: square, patrol, spiral, cage or friends.
func Example(name string) (robots.World, error) {
	return ParseScenario([]byte(strings.ReplaceAll(examples[name], ";", "\n")))
}

// SaveScenario stores a world under a name. Unless told to replace, it fails with ErrExists if the name is taken.
func (s Store) SaveScenario(name string, world robots.World, replace bool) error {
	path, err := s.namedPath(scenariosFolder, name)
	if err != nil {
		return err
	}
	return writeFile(path, ScenarioText(world), replace)
}

// Scenarios lists the files of the saved scenarios, by name. It does not read them.
func (s Store) Scenarios() []Entry { return s.files(scenariosFolder) }

// CheckScenarioName is CheckSaveName for SaveScenario.
func (s Store) CheckScenarioName(name string) error { return s.checkName(scenariosFolder, name) }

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
	return &WorldKeeper{store: s, path: filepath.Join(s.Dir, worldsFolder, record.NewID()+extension)}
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
	file, data, err := readText(path)
	if err != nil {
		return nil, nil, errFile.With(path, err)
	}
	if err := parse(file.Text); err != nil {
		return nil, nil, errFile.With(path, textfile.Explain(err, file.Warnings()))
	}
	k = s.WorldKeeper()
	k.origin, k.originText = path, string(data)
	return k, file.Warnings(), nil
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
	if len(text) > textfile.MaxBytes {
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
