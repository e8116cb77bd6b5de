package save

import (
	"os"
	"path/filepath"
)

// asidePrefix starts the name of an empty file that marks an unfinished game as set
// aside. The game's own file is left alone, since another program may be writing it.
const asidePrefix = ".aside-"

func asideMarker(path string) string {
	return filepath.Join(filepath.Dir(path), asidePrefix+filepath.Base(path))
}

func setAside(path string) error {
	if !exists(path) {
		return nil
	}
	if err := os.WriteFile(asideMarker(path), nil, 0o644); err != nil {
		return errWrite.With(filepath.Dir(path), plain(err))
	}
	return nil
}

// SetAside takes an unfinished game out of InProgress. It stays among the Unfinished.
func (s Store) SetAside(entry Entry) error { return setAside(entry.Path) }

// SetAside is Store.SetAside for the keeper's game.
func (k *Keeper) SetAside() error {
	if k.origin != "" {
		return setAside(k.origin)
	}
	return setAside(k.path)
}

// InProgress lists the unfinished games that were not set aside, latest first.
func (s Store) InProgress() []Entry {
	var entries []Entry
	for _, entry := range s.Unfinished() {
		if !entry.Outcome.Over && !exists(asideMarker(entry.Path)) {
			entries = append(entries, entry)
		}
	}
	return entries
}
