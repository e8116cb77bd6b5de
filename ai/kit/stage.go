package kit

import (
	"path"
	"path/filepath"
	"regexp"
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

const includeOfIA = "#include \"ia0.h\"\n"

var moveDefinition = regexp.MustCompile(`(?s)struct type_deplacement \{.*?\};\n`)

// layout returns every file of a build's folder, by its slash-separated name.
func (p *plan) layout() map[string]string {
	all := map[string]string{kitFolder + "/" + kitUnit: p.kitSource(), libraryHeader: libraryIncludes, conversionsHeader: conversionsOfC}
	ours := []string{"main.cpp", "jeu.cpp", "kit_coup.h", "kit_temps.h"}
	// The compiler finds these before the student's copies, so that the kit's object serves every such submission.
	if len(p.changedHeaders()) == 0 {
		ours = append(ours, "jeu.h", "ia0.h")
	}
	for _, name := range ours {
		all[kitFolder+"/"+name] = files[name]
	}
	for name, text := range p.texts {
		// A student's copy of the kit's jeu.h is adapted as the kit's own is.
		if p.fromKit[name] == "jeu.h" {
			text = p.fitGameHeader(text)
		}
		all[sourceFolder+"/"+name] = p.fitIncludes(name, text)
	}
	for name, text := range p.headers() {
		all[includeFolder+"/"+name] = text
	}
	return all
}

// changedHeaders returns the student's files that the kit is compiled against, or none if they are all the kit's own.
func (p *plan) changedHeaders() map[string]bool {
	roots := []string{p.find("jeu.h"), p.find("ia0.h")}
	if owner := p.moveOwner(); isHeader(owner) {
		roots = append(roots, owner)
	}
	reached := p.reachedFrom(roots...)
	for name := range reached {
		if p.isOwn(name) {
			return reached
		}
	}
	return nil
}

// fitIncludes rewrites the includes that work only on their author's machine: with backslashes,
// in another letter case, or through folders that were not handed in.
func (p *plan) fitIncludes(file, text string) string {
	return includeLine.ReplaceAllStringFunc(text, func(line string) string {
		parts := includeLine.FindStringSubmatch(line)
		start, name := parts[1], parts[2]
		own := p.find(name)
		_, isBeside := p.texts[path.Join(path.Dir(file), name)]
		switch {
		case isBeside || own != "" && path.Base(own) == name:
			return line
		case own != "" && own != file && !strings.HasPrefix(name, "sys/"):
			relative, _ := filepath.Rel(path.Dir(file), own) // Both are relative to the same folder.
			return start + `"` + filepath.ToSlash(relative) + `"`
		case isHeader(name) && files[key(name)] != "":
			return start + `"` + key(name) + `"`
		}
		return strings.ReplaceAll(line, `\`, "/")
	})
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

// headers returns the kit's headers that the student lacks, or leads to the student's where the letter case differs.
func (p *plan) headers() map[string]string {
	headers := map[string]string{
		"jeu.h": p.fitGameHeader(files["jeu.h"]), "ia0.h": p.fitIAHeader(),
		"kit_coup.h": files["kit_coup.h"], "kit_temps.h": files["kit_temps.h"],
	}
	for name := range headers {
		if own := p.find(name); own != "" {
			headers[name] = includeOf(own)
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
