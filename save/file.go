package save

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"bergerie/save/internal/textfile"
	"bergerie/save/record"
)

// draftPrefix starts the name of a file that is still being written.
const draftPrefix = ".draft-"

// modes holds the permissions of a new file, and of the folders made for it.
type modes struct{ file, folder fs.FileMode }

var (
	// private is for the store. ordinary is for a folder that the user names, so as to pass its files around.
	private  = modes{file: 0o600, folder: 0o700}
	ordinary = modes{file: 0o644, folder: 0o755}
)

// Read reads and checks the record in a file. Its error names the file.
func Read(path string) (record.Record, error) {
	data, err := readFile(path)
	if err != nil {
		return record.Record{}, errFile.With(path, err)
	}
	game, err := record.Parse(data)
	if err != nil && filepath.Base(filepath.Dir(path)) == unfinishedFolder {
		if whole, isCut := parseCutJournal(data); isCut {
			return whole, nil
		}
	}
	if err != nil {
		return record.Record{}, errFile.With(path, err)
	}
	return game, nil
}

// readText reads and decodes a file. It also returns the bytes as they were.
func readText(path string) (textfile.File, []byte, error) {
	data, err := readFile(path)
	if err != nil {
		return textfile.File{}, nil, err
	}
	file, err := textfile.Decode(data)
	return file, data, err
}

// readFile stops at the limit, even on a file that has no end.
func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, plain(err)
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, textfile.MaxBytes+1))
	return data, plain(err)
}

// Create writes a record to a new file, and fails with ErrExists if there is one.
// Unlike a file of the store, others may read it.
func Create(path string, game record.Record) error { return ordinary.write(path, game.Text(), false) }

// Rescue writes what the store could not take to a temporary file that only the user can read.
func Rescue(text string) (path string, err error) {
	file, err := os.CreateTemp("", "bergerie-*"+extension)
	if err != nil {
		return "", err
	}
	if err := fill(file, text); err != nil {
		_ = os.Remove(file.Name())
		return "", err
	}
	return file.Name(), nil
}

// writeFile writes a file of the store.
func writeFile(path, text string, replace bool) error { return private.write(path, text, replace) }

// write puts the whole of text at path, synced to the disk, or changes nothing.
func (m modes) write(path, text string, replace bool) error {
	dir := filepath.Dir(path)
	draft, err := m.writeDraft(dir, text)
	if draft != "" {
		defer func() { _ = os.Remove(draft) }()
	}
	if err == nil {
		err = publish(draft, path, replace)
		if errors.Is(err, fs.ErrExist) {
			return ErrExists.With(filepath.Base(path))
		}
	}
	if err != nil {
		return errWrite.With(dir, plain(err))
	}
	syncFolder(dir)
	return nil
}

// syncFile waits until the disk has a file and its name.
func syncFile(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	defer syncFolder(filepath.Dir(path))
	return file.Sync()
}

// syncFolder gives no error: not every system can sync a folder.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

func (m modes) writeDraft(dir, text string) (path string, err error) {
	if err := os.MkdirAll(dir, m.folder); err != nil {
		return "", err
	}
	path = filepath.Join(dir, draftPrefix+record.NewID())
	draft, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, m.file)
	if err != nil {
		return "", err
	}
	return path, fill(draft, text)
}

// fill writes a new file, syncs it and closes it.
func fill(file *os.File, text string) error {
	_, err := file.WriteString(text)
	if err == nil {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}

// publish links where it must not replace, since a link fails if the name is taken.
func publish(draft, path string, replace bool) error {
	if !replace {
		if err := os.Link(draft, path); err == nil || errors.Is(err, fs.ErrExist) {
			return err
		}
		// Some file systems have no links.
		if _, err := os.Lstat(path); err == nil {
			return fs.ErrExist
		}
	}
	return os.Rename(draft, path)
}
