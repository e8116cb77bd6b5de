package save

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sort"
	"strings"
	"sync"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/adrg/xdg"
)

const (
	savesFolder      = "saves"
	unfinishedFolder = "unfinished"
	archiveFolder    = "archive"
	settingsFolder   = "settings"
	extension        = ".txt"
	longestName      = 60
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
	Record
	Path, Name string
	Plies      int
	Modified   time.Time
	// Err says why the file is damaged, and names it.
	Err error
}

// Save stores a record under a name. Unless told to replace, it fails with
// ErrExists if the name is taken.
func (s Store) Save(name string, record Record, replace bool) error {
	path, err := s.namedPath(savesFolder, name)
	if err != nil {
		return err
	}
	return writeFile(path, record.Text(), replace)
}

// Locate returns the path of the saved game of a name, unless there is a file of that name already.
func (s Store) Locate(name string) string { return s.locate(savesFolder, name) }

func (s Store) locate(folder, name string) string {
	if path, err := s.namedPath(folder, name); err == nil && !exists(name) && exists(path) {
		return path
	}
	return name
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// namedPath refuses what could leave the folder, or is no file name on some system.
func (s Store) namedPath(folder, name string) (string, error) {
	name = strings.TrimSuffix(name, extension)
	if name == "" || name[0] == '.' || utf8.RuneCountInString(name) > longestName ||
		strings.ContainsAny(name, `/\:*?"<>|`) || strings.IndexFunc(name, unicode.IsControl) >= 0 {
		return "", errName.With(longestName)
	}
	return filepath.Join(s.Dir, folder, name+extension), nil
}

// Saves lists the games saved under a name, latest first.
func (s Store) Saves() []Entry { return s.list(savesFolder) }

// Archive lists the finished games, latest first.
func (s Store) Archive() []Entry { return s.list(archiveFolder) }

// Delete removes a listed file.
func (s Store) Delete(entry Entry) error {
	if err := os.Remove(entry.Path); err != nil {
		return errFile.With(entry.Path, plain(err))
	}
	return nil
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
	// Entries are large: it is their places that get sorted.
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
		e.Err = errFile.With(e.Path, errBinary) // a pipe would never answer
	default:
		e.Record, e.Err = Read(e.Path)
	}
	e.Plies, e.Moves, e.Comments, e.Modified = len(e.Moves), nil, nil, info.ModTime()
	if e.Date.IsZero() {
		e.Date = e.Modified
	}
}
