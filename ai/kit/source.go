package kit

import (
	"path"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// This file reads C++ only well enough to choose among files and to find a function. The compiler has the last word.

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// decode returns a source as a compiler takes it: not in UTF-16, with no byte-order mark, and with LF for line ends.
func decode(raw string) string {
	var unmarked transform.Transformer = transform.Nop
	// A source starts in ASCII, so a zero there is half of a character.
	switch strings.IndexByte(raw, 0) {
	case 0:
		unmarked = utf.UTF16(utf.BigEndian, utf.IgnoreBOM).NewDecoder()
	case 1:
		unmarked = utf.UTF16(utf.LittleEndian, utf.IgnoreBOM).NewDecoder()
	}
	text, _, err := transform.String(utf.BOMOverride(unmarked), raw)
	if err != nil {
		return raw
	}
	// DOS ends a text with Ctrl-Z.
	return lineEnds.Replace(strings.TrimSuffix(text, "\x1a"))
}

// kitFiles gives the name of each source of today's kit and of the released ones, by its spacelessHash.
var kitFiles = func() map[string]string {
	names := map[string]string{
		// Release 3af4afe.
		"01d040fdac2a4692ea49fe2ecedf1b69c0ff2e5f831fe680aac10c6b407e6fbf": "appli.cpp",
		"09819ce9b2cef7300f4a451ab52d4d95d9d34feadc5fa749385f93fadf585c9c": "ia0.cpp",
		"76eee9be528f48566594c5ba35ee3d6e1765746eb9c5ed4f875773570eec2fc0": "ia0.h",
		"b9ebf86cff01826d0283691ec5e679e69c60b2c697c798443c0744bd4ecf646c": "jeu.cpp",
		"f1712b36acee3acf9f4e585437d6cd7da5ef54bf99ed5a20923dff2fafc2f7fe": "jeu.h",
		"fbf67df48af3fdea70feff66a7b76d0e75200a1ceedb26af7cea865d6ced3e7a": "main.cpp",
		// Release fc0c75d, whose example must not play either.
		"b69ac226eaa666143a000ab419871748ea167b143775825578c6e66c955c53a1": "ia0.cpp",
	}
	for name, text := range files {
		names[spacelessHash(text)] = name
	}
	return names
}()

// spacelessHash is the same for a file that an editor has only indented anew.
func spacelessHash(text string) string { return hash(strings.Join(strings.Fields(text), "")) }

// disabledCode matches what lies under #if 0.
const disabledCode = `(?m:^[ \t]*#[ \t]*if[ \t]+0\b(?s:.*?)(?:^[ \t]*#[ \t]*(?:endif|else|elif)|\z))`

var (
	commentOrLiteral = regexp.MustCompile(`(?s:/\*.*?(?:\*/|\z))|//[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|` + disabledCode)
	includeLine      = regexp.MustCompile(`(?m)^([ \t]*#[ \t]*include[ \t]*)(?:"([^"\n]+)"|<[^>\n]+>)`)
	directive        = regexp.MustCompile(`(?m)^[ \t]*#(?:\\\n|[^\n])*`)

	namesIA     = regexp.MustCompile(`\bia\b`)
	definesIA   = regexp.MustCompile(`\w\s+ia\s*\([^;{}]*\)[^;{}()]*\{`)
	definesMain = regexp.MustCompile(`\bmain\s*\([^;{}()]*\)[^;{}()]*\{`)
	definesMove = regexp.MustCompile(`\}\s*type_deplacement\s*;|\b(?:struct|class)\s+type_deplacement\s*\{|` +
		`\btypedef\b[^;{}]*\btype_deplacement\s*;`)
	definesHouseRules = regexp.MustCompile(`(?m)^(?:std::)?string\s+regle_pertes\b`)
	// functionHead captures the name in what comes before a function's body.
	functionHead = regexp.MustCompile(`^[^(=]*?\b((?:\w+(?:<[^()]*>)?::)*(?:operator\s*(?:\(\)|[^(\s]+)|\w+))\s*\(`)
)

// code returns a source with spaces in the place of its comments and its literals.
func code(text string) string { return commentOrLiteral.ReplaceAllStringFunc(text, blank) }

func blank(text string) string {
	spaces := []byte(text)
	for i := range spaces {
		if spaces[i] != '\n' {
			spaces[i] = ' '
		}
	}
	return string(spaces)
}

// includes returns the names that a source includes in quotes.
func includes(text string) []string {
	var names []string
	for _, match := range includeLine.FindAllStringSubmatch(text, -1) {
		if match[2] != "" {
			names = append(names, match[2])
		}
	}
	return names
}

// fold writes a path as Windows and macOS compare it.
func fold(name string) string {
	if name != strings.ToValidUTF8(name, "") {
		name, _ = charmap.Windows1252.NewDecoder().String(name) // Every byte has a meaning in a code page.
	}
	return strings.ToLower(norm.NFC.String(strings.ReplaceAll(name, `\`, "/")))
}

// key is a file's folded name, without its folder.
func key(name string) string { return path.Base(fold(name)) }

// function is the definition of a function that lies in no other.
type function struct {
	name string
	// offset is that of its name in the source.
	offset              int
	firstLine, lastLine int
}

// functions lists the definitions in some code.
func functions(code string) (found []function) {
	code = directive.ReplaceAllStringFunc(code, blank)
	// start is where the current declaration begins, and depth counts the open braces of a function.
	start, depth, line := 0, 0, 1
	for at := 0; at < len(code); at++ {
		switch char := code[at]; {
		case char == '\n':
			line++
		case char == '{' && depth > 0:
			depth++
		case char == '}' && depth > 0:
			depth--
			found[len(found)-1].lastLine, start = line, at+1
		case char == '{':
			if name := functionHead.FindStringSubmatchIndex(code[start:at]); name != nil {
				offset := start + name[2]
				found = append(found, function{code[offset : start+name[3]], offset, line - strings.Count(code[offset:at], "\n"), line})
				depth = 1
			}
			start = at + 1
		case char == ';' || char == '}':
			start = at + 1
		}
	}
	return found
}
