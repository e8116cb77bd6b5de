package kit

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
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
