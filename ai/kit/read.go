package kit

import (
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	"bergerie/board"
)

// The limits of one submission.
const (
	maxMebibytes = 4
	maxSources   = 200
	maxEntries   = 20000
)

const (
	errTooLarge    board.Message = "its sources are larger than %d MiB"
	errManySources board.Message = "it holds more than %d source files"
	errManyEntries board.Message = "it holds more than %d files"
	noteNotFile    board.Message = "%s is left out: it is not a plain file"
)

func isHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// isUnit reports whether a file is one that a compiler is given.
func isUnit(name string) bool { return hasExtension(name, ".cpp", ".cc", ".cxx", ".c++", ".c") }

func isHeader(name string) bool { return hasExtension(name, ".h", ".hpp", ".hh", ".hxx") }

func hasExtension(name string, extensions ...string) bool {
	for _, extension := range extensions {
		if strings.EqualFold(path.Ext(name), extension) {
			return true
		}
	}
	return false
}

// reader gathers a submission's sources, within the limits.
type reader struct {
	root          string
	texts         map[string]string // by slash-separated name
	others        []string          // files that count only if a source includes them
	notes         []error
	size, entries int
}

// read returns the sources, the headers, and any other file that these include.
func (s Submission) read() (texts map[string]string, notes []error, err error) {
	info, err := os.Stat(s.Path)
	if err != nil {
		return nil, nil, errUnreadable.With(s.Path, cause(err))
	}
	r := reader{root: s.Path, texts: map[string]string{}}
	if info.IsDir() {
		err = r.addFolder(".")
	} else {
		r.root = filepath.Dir(s.Path)
		err = r.addFile(filepath.Base(s.Path))
	}
	if err == nil {
		err = r.addIncluded()
	}
	return r.texts, r.notes, err
}

func (r *reader) addFolder(folder string) error {
	entries, err := os.ReadDir(filepath.Join(r.root, folder))
	if err != nil {
		return fault(errUnreadable.With(folder, cause(err)))
	}
	r.entries += len(entries)
	if r.entries > maxEntries {
		return fault(errManyEntries.With(maxEntries))
	}
	for _, entry := range entries {
		name := path.Join(folder, entry.Name())
		switch {
		case isHidden(entry.Name()) || entry.Name() == "CMakeFiles":
		case entry.IsDir():
			err = r.addFolder(name)
		case isUnit(name) || isHeader(name):
			err = r.addFile(name)
		default:
			r.others = append(r.others, name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) addIncluded() error {
	wanted := map[string]bool{}
	for _, text := range r.texts {
		for _, name := range includes(text) {
			wanted[key(name)] = true
		}
	}
	for _, name := range r.others {
		if !wanted[key(name)] {
			continue
		}
		if err := r.addFile(name); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) addFile(name string) error {
	place := filepath.Join(r.root, name)
	// Opening a pipe would wait for ever.
	if !isPlainFile(place) {
		r.notes = append(r.notes, noteNotFile.With(name))
		return nil
	}
	if len(r.texts) == maxSources {
		return fault(errManySources.With(maxSources))
	}
	file, err := os.Open(place)
	if err != nil {
		return fault(errUnreadable.With(name, cause(err)))
	}
	defer func() { _ = file.Close() }()
	room := maxMebibytes<<20 - r.size
	content, err := io.ReadAll(io.LimitReader(file, int64(room)+1))
	if err != nil {
		return fault(errUnreadable.With(name, cause(err)))
	}
	if len(content) > room {
		return fault(errTooLarge.With(maxMebibytes))
	}
	r.size += len(content)
	r.texts[name] = string(content)
	return nil
}

func isPlainFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
