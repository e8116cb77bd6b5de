package kit

import (
	"path"
	"regexp"
	"sort"
	"strings"

	"bergerie/board"
)

const (
	errNoSource  board.Message = "it holds no .cpp or .c file"
	errSeveralIA board.Message = "more than one file defines ia: %s"
	noteFromKit  board.Message = "%s is left out: it is the kit's own"
	noteExample  board.Message = "%s is the kit's example, unchanged: no other file defines ia"
	noteBackup   board.Message = "%s is left out: its name is that of a backup"
)

const backupWords = "old|bak|backup|orig|copy|copie|ancien|ancienne|vieux|sauv|sauvegarde"

var backupName = regexp.MustCompile(`(?i)(?:^|[^a-z])(?:` + backupWords + `)(?:[^a-z]|$)|\(\d+\)\.`)

// plan is the part that each file of a submission has in its bot.
type plan struct {
	texts    map[string]string
	code     map[string]string // the texts without comments and literals
	ia       string            // the unit that defines ia; empty if none is seen to
	helpers  []string          // units with no main
	programs []string          // units with a main
	backups  []string          // units that are named as backups, as a helper such as copie.cpp may be
	near     []string          // every file, the nearest to ia first
	notes    []error
}

func newPlan(texts map[string]string) (*plan, error) {
	p := &plan{texts: texts, code: map[string]string{}}
	var units, withIA []string
	for _, name := range sortedNames(texts) {
		p.code[name] = code(texts[name])
		if isUnit(name) {
			units = append(units, name)
		}
	}
	if len(units) == 0 {
		return nil, fault(errNoSource)
	}
	for _, name := range units {
		if definesIA.MatchString(p.code[name]) {
			withIA = append(withIA, name)
		}
	}
	withIA = preferring(withIA, func(name string) bool { return !isFromKit(texts[name]) })
	withIA = preferring(withIA, func(name string) bool { return !backupName.MatchString(name) })
	if len(withIA) > 1 {
		return nil, fault(errSeveralIA.With(strings.Join(withIA, ", ")))
	}
	if len(withIA) == 1 {
		p.ia = withIA[0]
	}
	if isFromKit(texts[p.ia]) {
		p.notes = append(p.notes, noteExample.With(p.ia))
	}
	p.near = p.nearestFirst()
	p.classifyUnits(units)
	return p, nil
}

// isFromKit reports whether a source is one of the kit's, unchanged but for its line ends.
func isFromKit(text string) bool {
	text = strings.ReplaceAll(text, "\r\n", "\n")
	for _, ours := range files {
		if text == ours {
			return true
		}
	}
	return false
}

// preferring keeps the names that pass a test, or all if none does.
func preferring(names []string, test func(string) bool) []string {
	var kept []string
	for _, name := range names {
		if test(name) {
			kept = append(kept, name)
		}
	}
	if len(kept) == 0 {
		return names
	}
	return kept
}

func (p *plan) classifyUnits(units []string) {
	// A unit that another includes is compiled as a part of it.
	included := p.reachedFrom(p.ia)
	for _, name := range units {
		if definesMain.MatchString(p.code[name]) || p.isBackup(name) {
			continue
		}
		for _, part := range includes(p.texts[name]) {
			included[p.find(part)] = true
		}
	}
	for _, name := range units {
		switch {
		case name == p.ia || included[name]:
		case isFromKit(p.texts[name]):
			p.notes = append(p.notes, noteFromKit.With(name))
		case definesIA.MatchString(p.code[name]):
			p.notes = append(p.notes, noteBackup.With(name))
		case p.isBackup(name):
			p.backups = append(p.backups, name)
		case definesMain.MatchString(p.code[name]):
			p.programs = append(p.programs, name)
		default:
			p.helpers = append(p.helpers, name)
		}
	}
}

// isBackup ignores the folders that a file shares with ia: a whole project may lie in "Copie de projet".
func (p *plan) isBackup(name string) bool {
	own := strings.Split(name, "/")[sharedFolders(name, p.ia):]
	return p.ia != "" && backupName.MatchString(path.Join(own...))
}

func sharedFolders(a, b string) int {
	left, right := strings.Split(a, "/"), strings.Split(b, "/")
	count := 0
	for count < len(left)-1 && count < len(right)-1 && left[count] == right[count] {
		count++
	}
	return count
}

// nearestFirst lists the files, from the nearest to ia to the farthest, with backups last.
func (p *plan) nearestFirst() []string {
	names := sortedNames(p.texts)
	distance := map[string]int{}
	for _, name := range names {
		distance[name] = strings.Count(name, "/") + strings.Count(p.ia, "/") - 2*sharedFolders(name, p.ia)
		if name != p.ia && p.isBackup(name) {
			distance[name] += maxEntries
		}
	}
	sort.SliceStable(names, func(i, j int) bool { return distance[names[i]] < distance[names[j]] })
	return names
}

// find returns the file that an included name stands for, or "".
func (p *plan) find(included string) string {
	for _, name := range p.near {
		if key(name) == key(included) {
			return name
		}
	}
	return ""
}

// reachedFrom returns some files, and all that they include.
func (p *plan) reachedFrom(names ...string) map[string]bool {
	reached := map[string]bool{"": true}
	for ; len(names) > 0; names = names[1:] {
		if reached[names[0]] {
			continue
		}
		reached[names[0]] = true
		for _, included := range includes(p.texts[names[0]]) {
			names = append(names, p.find(included))
		}
	}
	delete(reached, "")
	return reached
}

// disabledCode matches what lies under #if 0.
const disabledCode = `(?m:^[ \t]*#[ \t]*if[ \t]+0\b(?s:.*?)^[ \t]*#[ \t]*(?:endif|else|elif))`

// These read C++ only well enough to choose among files. The compiler has the last word.
var (
	commentOrLiteral = regexp.MustCompile(`(?s:/\*.*?\*/)|//[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|` + disabledCode)
	includeLine      = regexp.MustCompile(`(?m)^\x{FEFF}?[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"`)

	definesIA   = regexp.MustCompile(`\w\s+ia\s*\([^;{}]*\)[^;{}()]*\{`)
	definesMain = regexp.MustCompile(`\bmain\s*\([^;{}()]*\)[^;{}()]*\{`)
	definesMove = regexp.MustCompile(`\}\s*type_deplacement\s*;|\b(?:struct|class)\s+type_deplacement\s*\{|` +
		`\btypedef\b[^;{}]*\btype_deplacement\s*;`)
	definesHouseRules = regexp.MustCompile(`(?m)^(?:std::)?string\s+regle_pertes\b`)
)

// code returns a source without its comments and its literals.
func code(text string) string { return commentOrLiteral.ReplaceAllString(text, " ") }

// includes returns the names that a source includes in quotes.
func includes(text string) []string {
	var names []string
	for _, match := range includeLine.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	return names
}

// key is a file's name as Windows and macOS compare it, without its folder.
func key(name string) string { return strings.ToLower(path.Base(name)) }
