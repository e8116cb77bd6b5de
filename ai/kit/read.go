package kit

import (
	"context"
	"errors"
	"io/fs"
	"path"
	"strings"

	"bergerie/ai/kit/internal/tree"
	"bergerie/board"
	"bergerie/board/yield"
)

// The limits of one submission.
const (
	maxMebibytes         = 4
	maxSources           = 200
	maxEntries           = 20000
	maxUnpackedMebibytes = 256
	maxArchiveDepth      = 3
	maxFolderDepth       = 32
	// A file system takes no longer name for one file, and the whole name must fit in a path.
	maxNameBytes, maxPathBytes = 255, 800
)

const (
	errTooLarge     board.Message = "its sources are larger than %d MiB"
	errManySources  board.Message = "it holds more than %d source files"
	errLargeArchive board.Message = "%s is larger than %d MiB: hand in the sources alone"
	errDeepArchives board.Message = "it holds archives within archives, more than %d deep"
	errDeepFolders  board.Message = "it holds folders within folders, more than %d deep"
	errOutside      board.Message = "%s holds %q, which leads out of it: make the archive again from inside the project's folder"
	errBadName      board.Message = "%q cannot be the name of a file here: rename it"
	errWholeClass   board.Message = "it holds the submissions of several students: give it to --class"
	noteNotFile     board.Message = "%s is left out: it is a link, or not a plain file"
	noteOutput      board.Message = "%s is left out: it holds a tournament's records or feedback"
)

// sources is what has been read of a submission.
type sources struct {
	// texts holds the files as they were handed in, by slash-separated name.
	texts map[string]string
	notes []error
	// unopened says why each archive could not be read. That is a refusal unless ia is found elsewhere.
	unopened []error
	// refusal, if not nil, is why there are no texts.
	refusal     error
	holdsOutput bool
}

func (s sources) fingerprint() string {
	if s.refusal != nil {
		return hash(s.refusal.Error())
	}
	return hashAll(s.texts)
}

// reader gathers a submission's sources, within the limits.
type reader struct {
	ctx     context.Context
	ignored []fs.FileInfo

	sources
	others        []member // files that count only if a source includes them
	archives      []*tree.Archive
	budget        tree.Budget
	students      map[string]bool // by the numbers that Moodle has put in names
	size, entries int
}

// read returns the sources, the headers, and any other file that these include.
func (r *reader) read(members []member) sources {
	r.texts, r.students = map[string]string{}, map[string]bool{}
	r.budget = tree.Budget{MaxMebibytes: maxUnpackedMebibytes, MaxEntries: maxEntries}
	r.refusal = r.addAll(members, 0)
	if r.refusal == nil {
		r.refusal = r.addIncluded()
	}
	if r.refusal != nil {
		r.texts = nil
	}
	for _, archive := range r.archives {
		archive.Close()
	}
	return r.sources
}

// addAll adds files and folders that lie within some number of archives.
func (r *reader) addAll(members []member, depth int) error {
	for _, m := range members {
		if err := yield.Err(r.ctx); err != nil {
			return err
		}
		if err := r.add(m, depth); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) add(m member, depth int) error {
	base := path.Base(m.name)
	if label, isMoodle := parseMoodle(base); isMoodle {
		r.students[label.number] = true
	}
	switch {
	case len(r.students) > 1:
		return errWholeClass
	case m.node.Kind == tree.Folder:
		return r.addFolder(m, depth)
	case isUnit(base) || isHeader(base):
		return r.addFile(m)
	case m.node.Kind == tree.Other:
		r.notes = append(r.notes, noteNotFile.With(m.name))
	case tree.IsArchive(base):
		return r.addArchive(m, depth+1)
	default:
		r.others = append(r.others, m)
	}
	return nil
}

func (r *reader) addFolder(folder member, depth int) error {
	if strings.Count(folder.name, "/") >= maxFolderDepth {
		return errDeepFolders.With(maxFolderDepth)
	}
	nodes, err := folder.node.List()
	if err != nil {
		return errUnreadable.With(folder.name, err)
	}
	// Feedback holds copies of sources. Records hold none, and a student may have put them beside the sources.
	r.holdsOutput = r.holdsOutput || marksOutput(nodes)
	if folder.name != "." && (folder.node.IsOneOf(r.ignored) || marksFeedback(nodes)) {
		r.notes, r.holdsOutput = append(r.notes, noteOutput.With(folder.name)), true
		return nil
	}
	r.entries += len(nodes)
	if r.entries > maxEntries {
		return tree.ErrEntries.With(maxEntries)
	}
	var members []member
	for _, node := range nodes {
		if !isHidden(node.Name) && node.Name != "CMakeFiles" {
			members = append(members, member{path.Join(folder.name, node.Name), node})
		}
	}
	return r.addAll(members, depth)
}

// marksOutput reports whether a folder's files are those of a tournament's records or feedback.
func marksOutput(nodes []*tree.Node) bool {
	for _, node := range nodes {
		if strings.HasPrefix(node.Name, ".tournament-") && strings.HasSuffix(node.Name, ".json") {
			return true
		}
	}
	return marksFeedback(nodes)
}

func marksFeedback(nodes []*tree.Node) bool {
	for _, node := range nodes {
		if node.Name == ".feedback" {
			return true
		}
	}
	return false
}

func (r *reader) addArchive(m member, depth int) error {
	if depth > maxArchiveDepth {
		return errDeepArchives.With(maxArchiveDepth)
	}
	if m.node.Size() > tree.MaxFileMebibytes<<20 {
		return errLargeArchive.With(m.name, tree.MaxFileMebibytes)
	}
	archive, err := m.node.Open(r.ctx, &r.budget)
	if errors.Is(err, tree.ErrUnpackedSize) || errors.Is(err, tree.ErrEntries) {
		return err
	}
	if err != nil {
		r.unopened = append(r.unopened, errUnreadable.With(m.name, err))
		return nil
	}
	r.archives = append(r.archives, archive)
	if len(archive.Outside) > 0 {
		return errOutside.With(m.name, board.Excerpt(archive.Outside[0]))
	}
	return r.addFolder(member{m.name, archive.Root}, depth)
}

func (r *reader) addIncluded() error {
	byKey := map[string][]member{}
	for _, m := range r.others {
		byKey[key(m.name)] = append(byKey[key(m.name)], m)
	}
	for names := sortedNames(r.texts); len(names) > 0 && len(byKey) > 0; names = names[1:] {
		for _, included := range includes(decode(r.texts[names[0]])) {
			for _, m := range byKey[key(included)] {
				if err := r.addFile(m); err != nil {
					return err
				}
				names = append(names, m.name)
			}
			delete(byKey, key(included))
		}
	}
	return nil
}

func (r *reader) addFile(m member) error {
	switch {
	case m.node.Kind != tree.File:
		r.notes = append(r.notes, noteNotFile.With(m.name))
		return nil
	case len(r.texts) == maxSources:
		return errManySources.With(maxSources)
	case !isWritable(m.name):
		return errBadName.With(board.Excerpt(m.name))
	}
	content, err := m.node.Read(int64(maxMebibytes<<20 - r.size))
	if errors.Is(err, tree.ErrTooLarge) {
		return errTooLarge.With(maxMebibytes)
	}
	if err != nil {
		return errUnreadable.With(m.name, err)
	}
	if r.clashes(m.name, string(content)) {
		return errBadName.With(board.Excerpt(m.name))
	}
	r.size += len(content)
	r.texts[m.name] = string(content)
	return nil
}

func isWritable(name string) bool {
	for _, part := range strings.Split(name, "/") {
		if len(part) > maxNameBytes || part == ".." {
			return false
		}
	}
	return len(name) <= maxPathBytes && !strings.Contains(name, "\x00")
}

// clashes reports whether a name is taken, as it can be when a student's files are in both of Moodle's layouts.
func (r *reader) clashes(name, text string) bool {
	for other, otherText := range r.texts {
		if other == name && otherText != text || strings.HasPrefix(other, name+"/") || strings.HasPrefix(name, other+"/") {
			return true
		}
	}
	return false
}
