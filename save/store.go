package save

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/adrg/xdg"

	"bergerie/board"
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
