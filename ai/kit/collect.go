package kit

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"sort"
	"strings"

	"golang.org/x/text/unicode/norm"

	"bergerie/ai/kit/internal/tree"
	"bergerie/board"
)

// The limits of a class. A zip is read only in part, so only a tar is held to the size.
const (
	maxEntrants       = 1000
	maxClassEntries   = 500000
	maxClassMebibytes = 1024
)

const (
	errNotClass     board.Message = "it is neither a folder nor an archive"
	errManyEntrants board.Message = "it holds more than %d submissions"
	noteHidden      board.Message = "%s is not an entrant: it is hidden, or left by an archiver"
	noteNoEntrant   board.Message = "%s is not an entrant: it holds a tournament's records or feedback"
	noteOutside     board.Message = "%q is left out: its name leads out of the archive"
	noteLink        board.Message = "%s is a link, and is read from %s"
)

// Collect reads the submissions of a class, which is a folder or an archive, and sorts them by name. The paths in
// ignored are no entrants, and need not exist. The notes name all that is skipped. A submission that cannot be read is
// still found, and its Chosen says why.
func Collect(ctx context.Context, path string, ignored []string) (found []Submission, notes []error, err error) {
	c := collector{ctx: ctx}
	defer c.close()
	c.ignore(ignored)
	candidates, err := c.class(path)
	if err == nil && len(candidates) > maxEntrants {
		err = errManyEntrants.With(maxEntrants)
	}
	if err == nil {
		candidates = c.mergeGroups(c.readAll(candidates))
	}
	if ctx.Err() != nil {
		return nil, nil, ctx.Err()
	}
	if err != nil {
		return nil, nil, errUnreadable.With(path, err)
	}
	uses := map[string]int{}
	for _, candidate := range candidates {
		uses[candidate.name]++
	}
	for _, candidate := range candidates {
		if uses[candidate.name] > 1 {
			candidate.name = c.longerName(candidate)
		}
		found = append(found, Submission{Name: candidate.name, Path: candidate.path, state: candidate.state})
	}
	c.noteSameSources(candidates)
	// The order decides the schedule of a stored tournament, so it stays that of the names' bytes.
	sort.SliceStable(found, func(i, j int) bool { return found[i].Name < found[j].Name })
	return found, c.notes, nil
}

// candidate is an entry of a class that may be an entrant, or all those of one student in a download from Moodle.
type candidate struct {
	name string
	// base is the last part of its path, and number is Moodle's for the student, or "".
	base, path, number string
	members            []member
	state              *state
}

// newCandidate returns false for what cannot be a submission.
func newCandidate(node *tree.Node) (*candidate, bool) {
	c := &candidate{name: node.Name, base: node.Name, members: []member{{node.Name, node}}}
	switch {
	case node.Kind == tree.Folder:
		c.members[0].name = "."
	case node.Kind == tree.File && isUnit(node.Name):
		c.name = strings.TrimSuffix(node.Name, path.Ext(node.Name))
	case node.Kind == tree.File && tree.IsArchive(node.Name):
		c.name = norm.NFC.String(tree.Stem(node.Name))
	default:
		return nil, false
	}
	if label, isMoodle := parseMoodle(node.Name); isMoodle {
		c.name = label.student
	}
	return c, true
}

func (c *candidate) isAt(base string) bool {
	if label, isMoodle := parseMoodle(base); isMoodle {
		return label.isWhole() && label.student == c.name && label.number == c.number
	}
	return norm.NFC.String(base) == c.base
}

// collector is the work on one class.
type collector struct {
	ctx context.Context
	// ignored holds the outputs that exist, and aboveIgnored the folders that lead to an output.
	ignored, aboveIgnored []fs.FileInfo
	archive               *tree.Archive
	notes                 []error
}

func (c *collector) note(note error) { c.notes = append(c.notes, note) }

func (c *collector) close() {
	if c.archive != nil {
		c.archive.Close()
	}
}

func (c *collector) ignore(paths []string) {
	for _, path := range paths {
		whole, err := filepath.Abs(path)
		if path == "" || err != nil {
			continue
		}
		if info, err := os.Stat(path); err == nil {
			c.ignored = append(c.ignored, info)
		}
		for ; whole != filepath.Dir(whole); whole = filepath.Dir(whole) {
			if info, err := os.Stat(whole); err == nil {
				c.aboveIgnored = append(c.aboveIgnored, info)
			}
		}
	}
}

// open returns a folder, or the top of an archive.
func (c *collector) open(path string) (*tree.Node, error) {
	node, err := tree.At(path)
	switch {
	case err != nil || node.Kind == tree.Folder:
		return node, err
	case node.Kind != tree.File || !tree.IsArchive(node.Name):
		return nil, errNotClass
	}
	c.archive, err = node.Open(c.ctx, &tree.Budget{MaxMebibytes: maxClassMebibytes, MaxEntries: maxClassEntries})
	if err != nil {
		return nil, err
	}
	for _, name := range c.archive.Outside {
		c.note(noteOutside.With(name))
	}
	return c.archive.Root, nil
}

// folderAbove returns the folder that holds a path, which may run through an archive.
func (c *collector) folderAbove(path string) (*tree.Node, error) {
	archive := archiveAbove(path)
	if archive == "" {
		return c.open(filepath.Dir(path))
	}
	folder, err := c.open(archive)
	inside := strings.Split(filepath.ToSlash(strings.TrimPrefix(path, archive)), "/")
	for _, name := range inside[1 : len(inside)-1] {
		if err == nil {
			folder, err = child(folder, norm.NFC.String(name))
		}
	}
	return folder, err
}

func child(folder *tree.Node, name string) (*tree.Node, error) {
	nodes, err := folder.List()
	if err != nil {
		return nil, err
	}
	for _, node := range nodes {
		if node.Name == name {
			return node, nil
		}
	}
	return nil, fs.ErrNotExist
}

// class returns the candidates, from inside any folder that only wraps them. On disk, a lone folder
// is a group's unless it holds Moodle's names.
func (c *collector) class(path string) ([]*candidate, error) {
	folder, err := c.open(path)
	if err != nil {
		return nil, err
	}
	for isTop := true; ; isTop = false {
		candidates, err := c.candidates(folder, path)
		if err != nil || len(candidates) != 1 || candidates[0].number != "" {
			return candidates, err
		}
		folder, path = candidates[0].members[0].node, candidates[0].path
		isWrapper := folder.Kind == tree.Folder && (isTop && c.archive != nil || wrapsMoodle(folder))
		if !isWrapper {
			return candidates, nil
		}
	}
}

// candidates lists the folder at a path, and notes each entry that is none.
func (c *collector) candidates(folder *tree.Node, path string) ([]*candidate, error) {
	nodes, err := folder.List()
	if err != nil {
		return nil, err
	}
	holdsRecords := folder.IsOneOf(c.ignored) || marksOutput(nodes)
	var candidates []*candidate
	var students moodleStudents
	for _, node := range nodes {
		if isHidden(node.Name) {
			c.note(noteHidden.With(node.Name))
			continue
		}
		node, err := c.follow(node, filepath.Join(path, node.Name))
		if err != nil {
			c.note(err)
			continue
		}
		switch candidate, isEntrant := newCandidate(node); {
		case students.add(node):
		case c.isOutput(node) || holdsRecords && node.Name == "logs":
			c.note(noteNoEntrant.With(node.Name))
		case isEntrant:
			candidates = append(candidates, candidate)
		default:
			c.note(errNotEntrant.With(node.Name))
		}
	}
	c.notes = append(c.notes, students.notes()...)
	candidates = append(candidates, students.withFiles...)
	for _, candidate := range candidates {
		candidate.path = filepath.Join(path, candidate.base)
	}
	return candidates, nil
}

// follow reads a link at the top of a class's folder, which is the teacher's own, unlike any link below.
func (c *collector) follow(node *tree.Node, path string) (*tree.Node, error) {
	if node.Kind != tree.Other || !node.IsOnDisk() {
		return node, nil
	}
	followed, err := tree.At(path)
	if err != nil {
		return nil, errUnreadable.With(path, err)
	}
	if target, err := os.Readlink(path); err == nil {
		c.note(noteLink.With(node.Name, target))
	}
	return followed, nil
}

func (c *collector) isOutput(node *tree.Node) bool {
	if node.Kind != tree.Folder {
		return node.IsOneOf(c.ignored)
	}
	nodes, _ := node.List() // A folder that cannot be listed is an entrant, which is refused for that.
	return node.IsOneOf(c.ignored) || marksOutput(nodes)
}

func (c *collector) read(candidate *candidate) *state {
	s := &state{members: candidate.members}
	s.read(reader{ctx: c.ctx, ignored: c.ignored})
	return s
}

// readAll reads the candidates, and drops any folder that only leads to the records or the feedback.
func (c *collector) readAll(candidates []*candidate) (kept []*candidate) {
	for _, candidate := range candidates {
		candidate.state = c.read(candidate)
		read := candidate.state.sources
		leadsToOutput := read.holdsOutput || candidate.members[0].node.IsOneOf(c.aboveIgnored)
		if leadsToOutput && candidate.number == "" && len(read.texts)+len(read.unopened) == 0 && read.refusal == nil {
			c.note(noteNoEntrant.With(candidate.base))
		} else {
			kept = append(kept, candidate)
		}
	}
	return kept
}

// longerName tells apart the candidates that have one name, by their extensions or by Moodle's numbers.
func (c *collector) longerName(candidate *candidate) string {
	if candidate.number == "" {
		return candidate.base
	}
	name := candidate.name + " (" + candidate.number + ")"
	c.note(noteSameName.With(candidate.name, name))
	return name
}
