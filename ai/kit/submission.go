package kit

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"sort"
	"strings"

	"bergerie/board"
)

const (
	errNotEntrant board.Message = "%s is not an entrant: it is neither a folder nor a C++ source file"
	errHidden     board.Message = "%s is not an entrant: it is hidden, or left by an archiver"
	errUnreadable board.Message = "%s cannot be read: %v"
)

// Submission is what a group hands in: a folder, or one source file.
type Submission struct{ Name, Path string }

// Submissions lists the entrants in a folder, by name. It says in skipped why each other entry is not one.
func Submissions(dir string) (found []Submission, skipped []error, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, nil, err
	}
	uses := map[string]int{}
	for _, entry := range entries {
		if isHidden(entry.Name()) {
			skipped = append(skipped, errHidden.With(entry.Name()))
			continue
		}
		s, err := At(filepath.Join(dir, entry.Name()))
		if err != nil {
			skipped = append(skipped, err)
			continue
		}
		found = append(found, s)
		uses[s.Name]++
	}
	for i, s := range found {
		if uses[s.Name] > 1 {
			found[i].Name = filepath.Base(s.Path) // the extension tells them apart
		}
	}
	sort.SliceStable(found, func(i, j int) bool { return found[i].Name < found[j].Name })
	return found, skipped, nil
}

// At returns the submission that is one folder or one source file.
func At(path string) (Submission, error) {
	whole, err := filepath.Abs(path)
	if err != nil {
		return Submission{}, err
	}
	name := filepath.Base(whole)
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return Submission{}, errUnreadable.With(path, cause(err))
	case info.IsDir():
		return Submission{name, path}, nil
	case info.Mode().IsRegular() && isUnit(name):
		return Submission{strings.TrimSuffix(name, filepath.Ext(name)), path}, nil
	}
	return Submission{}, errNotEntrant.With(name)
}

// IsWrittenAsSubmission reports whether a text ends as the path of a folder or of a source file does.
func IsWrittenAsSubmission(text string) bool {
	return strings.HasSuffix(filepath.ToSlash(text), "/") || isUnit(text)
}

// Fingerprint is a hash of the names and contents of the sources, wherever the submission lies.
func (s Submission) Fingerprint() (string, error) {
	texts, _, err := s.read()
	var refusal *BuildError
	if errors.As(err, &refusal) {
		// It forfeits, which must not keep the rest of the class from playing.
		return hash(refusal.Error()), nil
	}
	if err != nil {
		return "", err
	}
	return hashAll(texts), nil
}

func hash(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

func hashAll(texts map[string]string) string {
	var list strings.Builder
	for _, name := range sortedNames(texts) {
		list.WriteString(hash(name) + hash(texts[name]))
	}
	return hash(list.String())
}

// cause drops the path from an error, for a message that names the file itself.
func cause(err error) error {
	var withPath *os.PathError
	if errors.As(err, &withPath) {
		return withPath.Err
	}
	return err
}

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
