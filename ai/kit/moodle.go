package kit

import (
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"bergerie/ai/kit/internal/tree"
	"bergerie/board"
)

const (
	noteNoFile      board.Message = "%s is not an entrant: Moodle has no file of theirs, only online text or comments"
	noteOnlineText  board.Message = "%s: the online text or comments are left out, and the files are used"
	noteSameName    board.Message = "several students have the name %q, so one plays as %q"
	noteOneGroup    board.Message = "%s enters once, for its members who have the same files: %s"
	noteSameSources board.Message = "these have the same sources, and each enters: %s"
)

// moodleName matches NAME_NUMBER_assignsubmission_PLUGIN, which in the flat layout is followed by a file's name.
// The first match counts, since a student chooses what follows it.
var moodleName = regexp.MustCompile(`(?s)^(.+?)_(\d+)_assignsubmission_([a-z0-9]+)(?:[_.](.*))?$`)

// moodleLabel is what Moodle says in the name of a file or a folder.
type moodleLabel struct{ student, number, plugin, file string }

func parseMoodle(name string) (moodleLabel, bool) {
	parts := moodleName.FindStringSubmatch(name)
	if parts == nil {
		return moodleLabel{}, false
	}
	return moodleLabel{strings.ToValidUTF8(norm.NFC.String(parts[1]), "?"), parts[2], parts[3], parts[4]}, true
}

// isWhole reports whether a name stands for all the files of a student.
func (l moodleLabel) isWhole() bool { return l.plugin == "file" && l.file == "" }

// wrapsMoodle reports whether a folder, or a lone folder within it, holds a download.
func wrapsMoodle(folder *tree.Node) bool {
	for depth := 0; depth < maxFolderDepth; depth++ {
		nodes, _ := folder.List() // A folder that cannot be listed is an entrant, which is refused for that.
		var inner []*tree.Node
		for _, node := range nodes {
			if isHidden(node.Name) {
				continue
			}
			if _, isMoodle := parseMoodle(node.Name); isMoodle {
				return true
			}
			inner = append(inner, node)
		}
		if len(inner) != 1 || inner[0].Kind != tree.Folder {
			break
		}
		folder = inner[0]
	}
	return false
}

// moodleStudents gathers the entries of a download by student.
type moodleStudents struct {
	withFiles []*candidate
	withText  []moodleLabel
	// seen has a key for each student and plugin, with no file.
	seen map[moodleLabel]*candidate
}

// add returns false for an entry that Moodle has not named.
func (m *moodleStudents) add(node *tree.Node) bool {
	label, isMoodle := parseMoodle(node.Name)
	if !isMoodle {
		return false
	}
	if m.seen == nil {
		m.seen = map[moodleLabel]*candidate{}
	}
	file := label.file
	label.file = ""
	c := m.seen[label]
	if c == nil {
		c = &candidate{name: label.student, number: label.number, base: strings.TrimSuffix(node.Name, file)}
		if strings.HasSuffix(c.base, ".") {
			c.base = strings.TrimSuffix(c.base, ".") + "_"
		}
		m.seen[label] = c
		if label.plugin == "file" {
			m.withFiles = append(m.withFiles, c)
		} else {
			m.withText = append(m.withText, label)
		}
	}
	switch {
	case file == "" && node.Kind == tree.Folder:
		file = "."
	case file == "" || isHidden(file) || !strings.HasSuffix(node.Name, "_"+file):
		file = "file." + strings.TrimLeft(file, ".")
	}
	c.members = append(c.members, member{file, node})
	return true
}

func (m *moodleStudents) notes() (notes []error) {
	for _, label := range m.withText {
		label.plugin = "file"
		if m.seen[label] == nil {
			notes = append(notes, noteNoFile.With(label.student))
		} else {
			notes = append(notes, noteOnlineText.With(label.student))
		}
	}
	return notes
}

// mergeGroups enters a group once. Moodle gives a group's files again for each member, as GROUP-MEMBER. The same
// files are not enough to tell a group, since two groups may hand in the same, so the names must say it too.
func (c *collector) mergeGroups(candidates []*candidate) (kept []*candidate) {
	var students []*candidate
	allHaveGroups := true
	for _, candidate := range candidates {
		if candidate.number != "" {
			students = append(students, candidate)
			allHaveGroups = allHaveGroups && strings.Contains(candidate.name, "-")
		}
	}
	merged, groupNames := map[*candidate]bool{}, map[*candidate]string{}
	for _, candidate := range candidates {
		if merged[candidate] {
			continue
		}
		kept = append(kept, candidate)
		group, members := groupOf(candidate, students, allHaveGroups)
		if len(members) < 2 {
			continue
		}
		var names []string
		for _, member := range members {
			merged[member] = true
			names = append(names, member.name+" ("+member.number+")")
		}
		groupNames[candidate] = group
		c.note(noteOneGroup.With(group, strings.Join(names, ", ")))
	}
	for candidate, group := range groupNames {
		candidate.name = group
	}
	return kept
}

var (
	startsWithLetter = regexp.MustCompile(`^\pL`)
	// Moodle writes Participant for a name when the marking is anonymous.
	personsName = regexp.MustCompile(`\pL \pL|^Participant$`)
)

// groupOf returns the shortest start of a name, up to a hyphen or its end, under which all students have the same
// sources. A hyphen may be a first name's, so the start must hold a digit, unless every student's name has a group.
func groupOf(student *candidate, students []*candidate, allHaveGroups bool) (group string, members []*candidate) {
	if student.number == "" {
		return "", nil
	}
	parts := strings.Split(student.name, "-")
	for count := 1; count <= len(parts); count++ {
		group = strings.Join(parts[:count], "-")
		rest, isWhole := strings.Join(parts[count:], "-"), count == len(parts)
		isGroup := strings.ContainsAny(group, "0123456789") || allHaveGroups && personsName.MatchString(rest)
		if !isWhole && (!isGroup || !startsWithLetter.MatchString(rest)) {
			continue
		}
		members = nil
		for _, other := range students {
			if isWhole && other.name == group || !isWhole && strings.HasPrefix(other.name, group+"-") {
				members = append(members, other)
			}
		}
		if len(members) > 1 && haveSameFiles(members) {
			return group, members
		}
	}
	return "", nil
}

func haveSameFiles(members []*candidate) bool {
	first := members[0].state.sources
	for _, member := range members[1:] {
		other := member.state.sources
		if len(other.unopened) != len(first.unopened) || other.fingerprint() != first.fingerprint() {
			return false
		}
	}
	return true
}

// noteSameSources names the students who may be one group, or may not.
func (c *collector) noteSameSources(candidates []*candidate) {
	var order []string
	names := map[string][]string{}
	for _, candidate := range candidates {
		if read := candidate.state.sources; candidate.number != "" && len(read.texts) > 0 {
			fingerprint := read.fingerprint()
			names[fingerprint] = append(names[fingerprint], candidate.name)
			if len(names[fingerprint]) == 2 {
				order = append(order, fingerprint)
			}
		}
	}
	for _, fingerprint := range order {
		c.note(noteSameSources.With(strings.Join(names[fingerprint], ", ")))
	}
}
