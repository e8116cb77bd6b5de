package kit

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"bergerie/ai/kit/internal/tree"
	"bergerie/board"
)

const (
	errNotEntrant board.Message = "%s is not an entrant: it is neither a folder, a C++ source file nor an archive"
	errUnreadable board.Message = "%s cannot be read: %v"
)

// Submission is what a group hands in: a folder, an archive, one source file, or its part of a download from Moodle.
type Submission struct {
	// Path may run through an archive, or name the start that a student's files share in Moodle's flat layout.
	Name, Path string
	// state is shared by the copies of a submission. Without it, the sources are read from Path at each use.
	state *state
}

// state holds a submission's sources, which are read once, so that what is hashed is what is built.
type state struct {
	// members are the files and folders at the top of the submission, until they have been read.
	members []member
	// isExample is true of Example alone, and mayBeExample also after AllowExample.
	isExample, mayBeExample bool

	reading sync.Once
	sources sources

	planning sync.Once
	plan     *plan
	refusal  error
}

// member is a file or a folder under its name in a submission, which is "." for the submission's own folder.
type member struct {
	name string
	node *tree.Node
}

// Example returns the kit's example.
func Example() Submission {
	s := &state{isExample: true, mayBeExample: true}
	s.reading.Do(func() { s.sources.texts = map[string]string{"ia0.cpp": files["ia0.cpp"]} })
	return Submission{Name: "example", state: s}
}

// AllowExample lets a submission from At play the kit's example if it has no other ia. It is for a player that the user names.
func (s Submission) AllowExample() { s.state.mayBeExample = true }

// At returns the submission that is a folder, a source file or an archive, or that has a Path from Collect.
func At(path string) (Submission, error) {
	node, err := tree.At(path)
	switch label, isMoodle := parseMoodle(filepath.Base(path)); {
	case isMoodle && label.isWhole(), err != nil && archiveAbove(path) != "":
		return inClass(path)
	case err != nil:
		return Submission{}, errUnreadable.With(path, err)
	}
	c, isEntrant := newCandidate(node)
	if !isEntrant {
		return Submission{}, errNotEntrant.With(node.Name)
	}
	return Submission{Name: c.name, Path: path, state: &state{members: c.members}}, nil
}

// archiveAbove returns the archive on disk that a path runs through, or "".
func archiveAbove(path string) string {
	for path = filepath.Clean(path); path != filepath.Dir(path); {
		path = filepath.Dir(path)
		if !tree.IsArchive(path) {
			continue
		}
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
			return path
		}
	}
	return ""
}

// inClass returns a submission that is found only by listing its class.
func inClass(path string) (Submission, error) {
	c := collector{ctx: context.Background()}
	defer c.close()
	clean := filepath.Clean(path)
	folder, err := c.folderAbove(clean)
	if err != nil {
		return Submission{}, errUnreadable.With(path, err)
	}
	candidates, err := c.candidates(folder, filepath.Dir(clean))
	if err != nil {
		return Submission{}, errUnreadable.With(path, err)
	}
	for _, candidate := range candidates {
		if candidate.isAt(filepath.Base(clean)) {
			return Submission{Name: candidate.name, Path: path, state: c.read(candidate)}, nil
		}
	}
	return Submission{}, errUnreadable.With(path, fs.ErrNotExist)
}

// IsWrittenAsSubmission reports whether a text ends as the path of a folder, a source file or an archive does,
// or as a student's part of a download from Moodle.
func IsWrittenAsSubmission(text string) bool {
	label, isMoodle := parseMoodle(filepath.Base(text))
	return strings.HasSuffix(filepath.ToSlash(text), "/") || isUnit(text) || tree.IsArchive(text) || isMoodle && label.isWhole()
}

// read returns the state, with its sources.
func (s Submission) read() *state {
	if s.state == nil {
		found, err := At(s.Path)
		if err != nil {
			return &state{sources: sources{refusal: err}}
		}
		s = found
	}
	s.state.read(reader{ctx: context.Background()})
	return s.state
}

func (s *state) read(r reader) {
	s.reading.Do(func() {
		s.sources = r.read(s.members)
		s.members = nil
	})
}

// planned returns the plan, which has its notes even with a refusal. The refusal is a *BuildError.
func (s *state) planned() (*plan, error) {
	s.planning.Do(func() {
		s.plan, s.refusal = newPlan(s.sources, false)
		if s.mayBeExample && errors.Is(s.refusal, errExample) {
			s.plan, s.refusal = newPlan(s.sources, true)
		}
	})
	if s.refusal != nil {
		return s.plan, fault(s.refusal)
	}
	return s.plan, nil
}

// Chosen returns the file that defines ia, as its owner would name it, or why the submission will not play.
// No compiler is run, so the submission may still fail to build.
func (s Submission) Chosen() (file string, refusal error) {
	state := s.read()
	p, err := state.planned()
	if err != nil {
		return "", state.refusal
	}
	return printable(p.chosen), nil
}

// WriteTo writes the sources, as they were handed in, to a new folder. An archive becomes a folder of the same name.
func (s Submission) WriteTo(dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	return writeAll(dir, s.read().sources.texts)
}

// Fingerprint is a hash of the names and contents of the sources, wherever the submission lies.
// Stored tournaments hold it, so it must not change for sources that are read as they were.
func (s Submission) Fingerprint() string { return s.read().sources.fingerprint() }

func hash(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

func hashAll(texts map[string]string) string {
	var list strings.Builder
	for _, name := range sortedNames(texts) {
		list.WriteString(hash(name) + hash(texts[name]))
	}
	return hash(list.String())
}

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
