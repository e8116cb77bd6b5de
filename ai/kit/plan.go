package kit

import (
	"errors"
	"path"
	"regexp"
	"sort"
	"strings"

	"bergerie/board"
)

const (
	errNoSource  board.Message = "it holds no .cpp or .c file"
	errNoIA      board.Message = "no file defines void ia(int, type_jeu&, type_deplacement&)"
	errSignature board.Message = "the ia of %s has other parameters: write void ia(int, type_jeu&, type_deplacement&), with both &"
	errSeveralIA board.Message = "more than one file defines ia: %s; hand in only one"
	errExample   board.Message = "%s is the kit's example, unchanged: no other file defines ia"
	noteFromKit  board.Message = "%s is left out: it is the kit's own"
	noteBackup   board.Message = "%s is left out: its name is that of a backup"
	noteCopy     board.Message = "%s is left out: it is the same as %s"
)

const backupWords = "old|bak|backup|orig|copy|copie|ancien|ancienne|vieux|sauv|sauvegarde"

var backupName = regexp.MustCompile(`(?i)(?:^|[^a-z])(?:` + backupWords + `)(?:[^a-z]|$)|\(\d+\)\.`)

// plan is the part that each file of a submission has in its bot. It does not change once it is made.
type plan struct {
	texts    map[string]string   // decoded, and with today's version of each of the kit's files
	code     map[string]string   // the texts without comments and literals
	includes map[string][]string // the names that each includes in quotes
	fromKit  map[string]string   // the kit's name for each file that is its own
	chosen   string              // the file that defines ia or, if none is seen to, those that may
	ia       string              // the unit that defines ia; empty if none is seen to
	helpers  []string            // units with no main
	programs []string            // units with a main
	backups  []string            // units that are named as backups, as a helper such as copie.cpp may be
	near     []string            // every file, the nearest to ia first
	byKey    map[string][]string // the same, by their keys
	notes    []error
}

// newPlan returns a plan with its notes, even if it refuses the sources.
func newPlan(read sources, playsExample bool) (*plan, error) {
	p := &plan{texts: map[string]string{}, code: map[string]string{}, includes: map[string][]string{}, fromKit: map[string]string{}}
	p.notes = append(p.notes, read.notes...)
	if read.refusal != nil {
		return p, read.refusal
	}
	for name, raw := range read.texts {
		text := decode(raw)
		if ours := kitFiles[spacelessHash(text)]; ours != "" && (ours != "ia0.cpp" || !playsExample) {
			p.fromKit[name], text = ours, files[ours]
		}
		p.texts[name], p.code[name], p.includes[name] = text, code(text), includes(text)
	}
	p.orderByDistance()
	err := p.chooseIA()
	unopened := read.unopened
	// What is missing is most likely in the archive that could not be read.
	if len(unopened) > 0 && p.ia == "" && !errors.Is(err, errSeveralIA) {
		err, unopened = unopened[0], unopened[1:]
	}
	p.notes = append(p.notes, unopened...)
	if err != nil {
		return p, err
	}
	p.orderByDistance()
	p.classifyUnits(p.matching(isUnit))
	return p, nil
}

// matching returns the files that pass a test, by name.
func (p *plan) matching(test func(name string) bool) (names []string) {
	for _, name := range sortedNames(p.texts) {
		if test(name) {
			names = append(names, name)
		}
	}
	return names
}

func (p *plan) isOwn(name string) bool { return p.fromKit[name] == "" }

func (p *plan) chooseIA() error {
	if len(p.matching(isUnit)) == 0 {
		return errNoSource
	}
	own := p.matching(func(name string) bool { return p.isOwn(name) && definesIA.MatchString(p.code[name]) })
	own = p.withoutCopies(withoutBackups(preferring(own, isUnit)))
	switch {
	case len(own) > 1:
		return errSeveralIA.With(strings.Join(own, ", "))
	case len(own) == 1:
		p.chosen, p.ia = own[0], p.unitOf(own[0])
	}
	if p.ia != "" {
		return nil
	}
	if examples := p.matching(func(name string) bool { return p.fromKit[name] == "ia0.cpp" }); len(examples) > 0 {
		return errExample.With(examples[0])
	}
	// A macro may hide the definition, which the linker will then find.
	possible := p.matching(func(name string) bool { return p.isOwn(name) && namesIA.MatchString(p.code[name]) })
	if len(possible) == 0 {
		return errNoIA
	}
	p.chosen = strings.Join(preferring(possible, isUnit), ", ")
	return nil
}

// unitOf returns a unit, or the student's unit that includes a header, or "".
func (p *plan) unitOf(file string) string {
	if isUnit(file) {
		return file
	}
	units := p.matching(func(name string) bool { return isUnit(name) && p.isOwn(name) && p.reachedFrom(name)[file] })
	units = preferring(withoutBackups(units), func(name string) bool { return !definesMain.MatchString(p.code[name]) })
	if len(units) == 0 {
		return ""
	}
	return units[0]
}

// withoutBackups ignores the folders that all the files share, such as "rendu (1).zip".
func withoutBackups(names []string) []string {
	shared := maxEntries
	for _, name := range names {
		if count := sharedFolders(name, names[0]); count < shared {
			shared = count
		}
	}
	return preferring(names, func(name string) bool {
		return !backupName.MatchString(path.Join(strings.Split(name, "/")[shared:]...))
	})
}

// withoutCopies leaves out an ia whose folder has nothing that another's lacks, as when the same files come loose and zipped.
func (p *plan) withoutCopies(withIA []string) (kept []string) {
	for i := len(withIA) - 1; i >= 0; i-- {
		for _, other := range withIA {
			if name := withIA[i]; other != name && p.texts[name] != "" && p.texts[name] == p.texts[other] {
				p.dropIfCopy(name, other)
			}
		}
	}
	for _, name := range withIA {
		if _, remains := p.texts[name]; remains {
			kept = append(kept, name)
		}
	}
	return kept
}

func (p *plan) dropIfCopy(ia, other string) {
	originals := map[string]string{ia: other}
	folder, otherFolder := path.Dir(ia)+"/", path.Dir(other)+"/"
	holds := func(folder, name string) bool { return folder == "./" || strings.HasPrefix(name, folder) }
	for name, text := range p.texts {
		if name == ia || !holds(folder, name) || holds(otherFolder, name) && holds(folder, other) || !p.isOwn(name) {
			continue
		}
		originals[name] = path.Join(otherFolder, strings.TrimPrefix(name, folder))
		if original, exists := p.texts[originals[name]]; !exists || original != text {
			return
		}
	}
	for _, name := range sortedNames(originals) {
		p.notes = append(p.notes, noteCopy.With(name, originals[name]))
		delete(p.texts, name)
	}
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
		for _, part := range p.includes[name] {
			included[p.find(part)] = true
		}
	}
	for _, name := range units {
		switch {
		case name == p.ia || included[name]:
		case !p.isOwn(name):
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

// orderByDistance lists the files, from the nearest to ia to the farthest, with backups last.
func (p *plan) orderByDistance() {
	names := sortedNames(p.texts)
	distance := map[string]int{}
	for _, name := range names {
		distance[name] = strings.Count(name, "/") + strings.Count(p.ia, "/") - 2*sharedFolders(name, p.ia)
		if name != p.ia && p.isBackup(name) {
			distance[name] += maxEntries
		}
	}
	sort.SliceStable(names, func(i, j int) bool { return distance[names[i]] < distance[names[j]] })
	p.near, p.byKey = names, map[string][]string{}
	for _, name := range names {
		p.byKey[key(name)] = append(p.byKey[key(name)], name)
	}
}

// find returns the file that an included name stands for, or "". It is the nearest of those whose folders agree best.
func (p *plan) find(included string) string {
	candidates := p.byKey[key(included)]
	for end := path.Clean(fold(included)); len(candidates) > 1 && strings.Contains(end, "/"); _, end, _ = strings.Cut(end, "/") {
		for _, name := range candidates {
			if strings.HasSuffix("/"+fold(name), "/"+end) {
				return name
			}
		}
	}
	if len(candidates) == 0 {
		return ""
	}
	return candidates[0]
}

// reachedFrom returns some files, and all that they include.
func (p *plan) reachedFrom(names ...string) map[string]bool {
	reached := map[string]bool{"": true}
	for ; len(names) > 0; names = names[1:] {
		if reached[names[0]] {
			continue
		}
		reached[names[0]] = true
		for _, included := range p.includes[names[0]] {
			names = append(names, p.find(included))
		}
	}
	delete(reached, "")
	return reached
}
