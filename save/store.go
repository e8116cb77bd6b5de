// Package save is the store: the folders that hold a user's games, scores, progress, settings and worlds of robots.
//
// A Store lists, reads and writes those files, each whole or not at all. A Keeper saves a game as it is played, and a
// WorldKeeper a world as it is edited. Package record has the text of a record, and package score adds up the archive.
package save

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"sort"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/adrg/xdg"

	"bergerie/board"
	"bergerie/save/internal/textfile"
	"bergerie/save/record"
)

const (
	savesFolder      = "saves"
	unfinishedFolder = "unfinished"
	archiveFolder    = "archive"
	settingsFolder   = "settings"
	progressFolder   = "progress"
	scenariosFolder  = "scenarios"
	renamingsFolder  = "renamings"
	worldsFolder     = "worlds"
	linksFolder      = "links"
	extension        = ".txt"
	maxNameLength    = 60
)

// Store is the folder that holds a user's data. It takes no locks: any number of
// goroutines and programs may use it at once.
type Store struct{ Dir string }

// UserStore returns the store at $BERGERIE_HOME, or else in the user's data folder.
func UserStore() Store {
	if home := os.Getenv("BERGERIE_HOME"); home != "" {
		return Store{home}
	}
	return Store{filepath.Join(xdg.DataHome, "bergerie")}
}

// Entry is a file in a list of games.
type Entry struct {
	// Record lacks the moves and the comments; Read has them.
	record.Record
	Path, Name string
	Plies      int
	Modified   time.Time
	// Err says why the file is damaged, and names it.
	Err error
}

func (s Store) locate(folder, name string) string {
	if path, err := s.pathOf(folder, name); err == nil && !exists(name) && exists(path) {
		return path
	}
	return name
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

const errDevice board.Message = "Windows keeps the name %s for a device: choose another"

// deviceName matches the names that are devices on Windows, whatever follows a dot.
var deviceName = regexp.MustCompile(`(?i)^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(?:COM|LPT)[0-9¹²³]) *(?:\.|$)`)

// namedPath returns the path to save under. It refuses a device's name on every
// system, so that a store can be copied to any other.
func (s Store) namedPath(folder, name string) (string, error) {
	if match := deviceName.FindStringSubmatch(name); match != nil {
		return "", errDevice.With(match[1])
	}
	return s.pathOf(folder, name)
}

// pathOf refuses what could leave the folder, or holds a character that some system forbids.
func (s Store) pathOf(folder, name string) (string, error) {
	name = strings.TrimSuffix(name, extension)
	if name == "" || name[0] == '.' || utf8.RuneCountInString(name) > maxNameLength ||
		strings.ContainsAny(name, `/\:*?"<>|`) || strings.IndexFunc(name, unicode.IsControl) >= 0 {
		return "", errName.With(maxNameLength)
	}
	return filepath.Join(s.Dir, folder, name+extension), nil
}

// Delete removes a listed file.
func (s Store) Delete(entry Entry) error {
	if err := os.Remove(entry.Path); err != nil {
		return errFile.With(entry.Path, plain(err))
	}
	return nil
}

func (s Store) checkName(folder, name string) error {
	path, err := s.namedPath(folder, name)
	if err == nil && exists(path) {
		return ErrExists.With(filepath.Base(path))
	}
	return err
}

// List reads the records of any folder, such as a tournament's, in the order of their files' names.
func List(dir string) []Entry {
	entries := Store{Dir: dir}.list("")
	sort.Slice(entries, func(i, j int) bool { return entries[i].Name < entries[j].Name })
	return entries
}

// files lists a folder. One that cannot be read is listed as a damaged file.
func (s Store) files(folder string) []Entry {
	dir := filepath.Join(s.Dir, folder)
	files, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return []Entry{{Path: dir, Name: folder, Err: errFile.With(dir, plain(err))}}
	}
	var entries []Entry
	for _, file := range files {
		if name := file.Name(); name[0] != '.' && !file.IsDir() {
			entries = append(entries, Entry{Path: filepath.Join(dir, name), Name: strings.TrimSuffix(name, extension)})
		}
	}
	return entries
}

func (s Store) list(folder string) []Entry {
	entries, threads := s.files(folder), runtime.GOMAXPROCS(0)
	var readers sync.WaitGroup
	for thread := 0; thread < threads; thread++ {
		readers.Add(1)
		go func(first int) {
			defer readers.Done()
			for i := first; i < len(entries); i += threads {
				entries[i].load()
			}
		}(thread)
	}
	readers.Wait()
	// Entries are large, so pointers to them are sorted.
	order := make([]*Entry, len(entries))
	for i := range entries {
		order[i] = &entries[i]
	}
	sort.Slice(order, func(i, j int) bool { return order[i].isLaterThan(order[j]) })
	sorted := make([]Entry, len(entries))
	for i, entry := range order {
		sorted[i] = *entry
	}
	return sorted
}

func (e *Entry) isLaterThan(other *Entry) bool {
	switch {
	case !e.Date.Equal(other.Date):
		return e.Date.After(other.Date)
	case !e.Modified.Equal(other.Modified):
		return e.Modified.After(other.Modified)
	}
	return e.Name < other.Name
}

func (e *Entry) load() {
	info, err := os.Stat(e.Path)
	switch {
	case e.Err != nil:
		return
	case err != nil:
		e.Err = errFile.With(e.Path, plain(err))
		return
	case !info.Mode().IsRegular():
		e.Err = errFile.With(e.Path, textfile.ErrBinary) // A pipe would never answer.
	default:
		e.Record, e.Err = Read(e.Path)
	}
	e.Plies, e.Modified = len(e.Moves), info.ModTime()
	e.Moves, e.Comments, e.Times = nil, nil, nil
	if e.Date.IsZero() {
		e.Date = e.Modified
	}
}
