package save

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"bergerie/save/record"
)

// Save stores a record under a name. Unless told to replace, it fails with
// ErrExists if the name is taken.
func (s Store) Save(name string, game record.Record, replace bool) error {
	path, err := s.namedPath(savesFolder, name)
	if err != nil {
		return err
	}
	return writeFile(path, game.Text(), replace)
}

// Locate returns the path of the saved game of a name, unless there is a file of that name already.
func (s Store) Locate(name string) string { return s.locate(savesFolder, name) }

// Saves lists the games saved under a name, latest first.
func (s Store) Saves() []Entry { return s.renamed(savesFolder) }

// CheckSaveName returns the error that Save would give for a name if told not to
// replace, without writing anything. It lets a screen ask again at once.
func (s Store) CheckSaveName(name string) error { return s.checkName(savesFolder, name) }

// CheckRename returns the error that Rename would give for a name if told not to
// replace, without writing anything.
func (s Store) CheckRename(entry Entry, name string) error {
	path, err := s.namedPath(savesFolder, name)
	if err == nil && exists(path) && !isSameFile(os.Lstat, entry.Path, path) {
		return ErrExists.With(filepath.Base(path))
	}
	return err
}

// Rename gives a saved game another name, and returns its new path. Unless told to replace, it fails with
// ErrExists if the name is taken. An unfinished or archived game stays where it is, and a copy takes the name.
func (s Store) Rename(entry Entry, name string, replace bool) (path string, err error) {
	path, err = s.namedPath(savesFolder, name)
	if err != nil {
		return "", err
	}
	if filepath.Dir(entry.Path) != filepath.Dir(path) {
		game, err := Read(entry.Path)
		if err != nil {
			return "", err
		}
		return path, s.Save(name, game, replace)
	}
	err = moveFile(entry.Path, path, replace)
	if errors.Is(err, fs.ErrExist) {
		return "", ErrExists.With(filepath.Base(path))
	}
	if err != nil {
		return "", errFile.With(entry.Path, plain(err))
	}
	syncFolder(filepath.Dir(path))
	return path, nil
}

// moveFile leaves the file under one name at least, wherever it is stopped.
func moveFile(from, to string, replace bool) error {
	if isSameFile(os.Lstat, from, to) {
		return os.Rename(from, to) // Some file systems ignore letter case, and the name only seems taken.
	}
	if replace && isSymbolicLink(from) && isSameFile(os.Stat, from, to) {
		return os.Remove(from) // The link must not replace the file that it leads to.
	}
	if err := publish(from, to, replace); err != nil {
		return err
	}
	if !isSameFile(os.Lstat, from, to) {
		return nil // It was moved, and not linked.
	}
	return os.Remove(from)
}

func isSameFile(stat func(string) (fs.FileInfo, error), a, b string) bool {
	infoA, errA := stat(a)
	infoB, errB := stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

func isSymbolicLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}
