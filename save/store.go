package save

import (
	"os"
	"path/filepath"
	"strings"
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
	if name == "" || name[0] == '.' || utf8.RuneCountInString(name) > maxNameLength ||
		strings.ContainsAny(name, `/\:*?"<>|`) || strings.IndexFunc(name, unicode.IsControl) >= 0 {
		return "", errName.With(maxNameLength)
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
