package kit

import (
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

// A build's folder holds a copy of the submission, where the compiler runs so that its messages
// have the student's names, and beside it the kit's sources and the headers that the student lacks.
const (
	sourceFolder  = "src"
	kitFolder     = "kit"
	includeFolder = "include"
	kitUnit       = "kit.cpp"
)

// On Windows and macOS, two names that differ by their case are usually one file.
const caseMatters = runtime.GOOS != "windows" && runtime.GOOS != "darwin"

const includeOfIA = "#include \"ia0.h\"\n"

var moveDefinition = regexp.MustCompile(`(?s)struct type_deplacement \{.*?\};\n`)

// layout returns every file of a build's folder, by its slash-separated name.
func (p *plan) layout() map[string]string {
	all := map[string]string{
		kitFolder + "/main.cpp":   files["main.cpp"],
		kitFolder + "/jeu.cpp":    files["jeu.cpp"],
		kitFolder + "/" + kitUnit: p.kitSource(),
	}
	for name, text := range p.texts {
		all[sourceFolder+"/"+name] = text
	}
	for name, text := range p.headers() {
		all[includeFolder+"/"+name] = text
	}
	// A student's copy of the kit's jeu.h is adapted as the kit's own is.
	if own := p.find("jeu.h"); isFromKit(p.texts[own]) {
		all[sourceFolder+"/"+own] = p.fitGameHeader(strings.ReplaceAll(p.texts[own], "\r\n", "\n"))
	}
	return all
}

// kitSource is the kit as one unit, which compiles in half the time of two.
func (p *plan) kitSource() string {
	source := "#define KIT_WEAK __attribute__((weak))\n"
	if p.linksCode(definesHouseRules) {
		source += "#define KIT_OWN_HOUSE_RULES\n"
	}
	return source + "#include \"main.cpp\"\n#include \"jeu.cpp\"\n"
}

// linksCode reports whether ia's unit or a helper holds some code.
func (p *plan) linksCode(pattern *regexp.Regexp) bool {
	for _, name := range append([]string{p.ia}, p.helpers...) {
		if pattern.MatchString(p.code[name]) {
			return true
		}
	}
	return false
}

// headers returns the kit's headers that the student lacks, and a header for each
// name that is included in another letter case than the file's.
func (p *plan) headers() map[string]string {
	headers := map[string]string{"jeu.h": p.fitGameHeader(files["jeu.h"]), "ia0.h": p.fitIAHeader()}
	wanted := []string{"jeu.h", "ia0.h"}
	for _, text := range p.texts {
		wanted = append(wanted, includes(text)...)
	}
	for _, name := range wanted {
		own := p.find(name)
		switch {
		case name != path.Base(name) || strings.Contains(name, `\`):
		case own != "" && (path.Base(own) == name || !caseMatters):
			delete(headers, name)
		case own != "":
			headers[name] = includeOf(own)
		case name != key(name) && files[key(name)] != "" && isHeader(name) && caseMatters:
			headers[name] = "#include \"" + key(name) + "\"\n"
		}
	}
	return headers
}

func includeOf(own string) string { return "#include \"../" + sourceFolder + "/" + own + "\"\n" }

// moveOwner returns the student's file that defines type_deplacement for ia, or "".
func (p *plan) moveOwner() string {
	for _, start := range []string{p.ia, p.find("jeu.h"), p.find("ia0.h")} {
		reached := p.reachedFrom(start)
		for _, name := range p.near {
			if reached[name] && definesMove.MatchString(p.code[name]) {
				return name
			}
		}
	}
	return ""
}

// fitGameHeader sees that type_deplacement is defined once, wherever the student has put it.
func (p *plan) fitGameHeader(text string) string {
	switch p.moveOwner() {
	case p.find("ia0.h"):
		return text
	case "":
		// The student's ia0.h declares ia and nothing else.
		return strings.Replace(text, includeOfIA, moveDefinition.FindString(files["ia0.h"]), 1)
	}
	return strings.Replace(text, includeOfIA, "", 1)
}

func (p *plan) fitIAHeader() string {
	owner := p.moveOwner()
	switch {
	case !isHeader(owner):
		return files["ia0.h"]
	case owner == p.find("jeu.h"):
		return moveDefinition.ReplaceAllLiteralString(files["ia0.h"], "")
	}
	return moveDefinition.ReplaceAllLiteralString(files["ia0.h"], includeOf(owner))
}

// searchFlags has the compiler look in the student's folders, then in the kit's headers.
func (p *plan) searchFlags() []string {
	var flags []string
	seen := map[string]bool{}
	for _, name := range p.near {
		if folder := path.Dir(name); !seen[folder] {
			seen[folder] = true
			flags = append(flags, "-iquote", asArgument(folder))
		}
	}
	return append(flags, "-I", "../"+includeFolder)
}

// asArgument keeps a name that starts with - or @ from being taken for an option.
func asArgument(name string) string { return "./" + name }

func writeAll(dir string, texts map[string]string) error {
	for _, name := range sortedNames(texts) {
		if err := create(filepath.Join(dir, name), texts[name]); err != nil {
			return err
		}
	}
	return nil
}
