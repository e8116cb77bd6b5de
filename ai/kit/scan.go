package kit

import (
	"path"
	"regexp"
	"strings"
)

// These read C++ only well enough to choose among files. The compiler has the last word.
var (
	commentOrLiteral = regexp.MustCompile(`(?s:/\*.*?\*/)|//[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?m:^[ \t]*#[ \t]*if[ \t]+0\b(?s:.*?)^[ \t]*#[ \t]*(?:endif|else|elif))`)
	includeLine      = regexp.MustCompile(`(?m)^\x{FEFF}?[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"`)

	definesIA         = regexp.MustCompile(`\w\s+ia\s*\([^;{}]*\)[^;{}()]*\{`)
	definesMain       = regexp.MustCompile(`\bmain\s*\([^;{}()]*\)[^;{}()]*\{`)
	definesMove       = regexp.MustCompile(`\}\s*type_deplacement\s*;|\b(?:struct|class)\s+type_deplacement\s*\{|\btypedef\b[^;{}]*\btype_deplacement\s*;`)
	definesHouseRules = regexp.MustCompile(`(?m)^(?:std::)?string\s+regle_pertes\b`)
	definesCopying    = regexp.MustCompile(`\btype_jeu::type_jeu\s*\(`)
	declaresCopying   = regexp.MustCompile(`\btype_jeu\s*\(\s*const\s+type_jeu\s*&\s*autre\s*\)\s*;`)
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
