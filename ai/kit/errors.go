package kit

import (
	"regexp"
	"strings"
	"unicode"
)

const (
	maxErrorLines = 5
	maxErrorRunes = 240
)

// BuildError is a failure that is the submission's fault.
type BuildError struct {
	// Reason is a board.Message, or one with details, and so can be translated.
	Reason error
	// FirstErrors holds the compiler's first errors, if any, under the student's own file names.
	FirstErrors []string
}

func (e *BuildError) Error() string { return e.Reason.Error() }

// Unwrap returns the reason.
func (e *BuildError) Unwrap() error { return e.Reason }

func fault(reason error) error { return &BuildError{Reason: reason} }

var (
	errorLine   = regexp.MustCompile(`(?i)\b(?:error|fatal):|undefined (?:reference|symbol)|multiple definition|duplicate symbol`)
	summaryLine = regexp.MustCompile(`^collect2|linker command failed`)
	quotedLine  = regexp.MustCompile(`^\s*\d* \|`)
	missingIA   = regexp.MustCompile(`undefined (?:reference to .|symbol: )ia\(`)
	// What the student has not written: the linker's name, our objects and folders, and offsets.
	noise = regexp.MustCompile(`^\S*\bld(?:\.\w+)?: |\.\./\w+\.o:|(?:\.\./` + includeFolder + `/)?\.\./` + sourceFolder + `/|\.\./` + includeFolder + `/|:\(\.[^)]*\)`)
	dots  = regexp.MustCompile(`(^|\s)(?:\./)+`)
)

// firstErrors picks the errors from a compiler's output, or its first lines if it knows none.
func firstErrors(output string) []string {
	lines := strings.FieldsFunc(output, func(r rune) bool { return r == '\n' || r == '\r' })
	lines = preferring(lines, func(line string) bool {
		return errorLine.MatchString(line) && !summaryLine.MatchString(line) && !quotedLine.MatchString(line)
	})
	var first []string
	seen := map[string]bool{}
	for _, line := range lines {
		line = tidy(line)
		if !seen[line] {
			first = append(first, line)
		}
		seen[line] = true
		if len(first) == maxErrorLines {
			break
		}
	}
	return first
}

func tidy(line string) string {
	line = noise.ReplaceAllString(line, "")
	runes := []rune(dots.ReplaceAllString(line, "$1"))
	for i, r := range runes {
		if unicode.IsControl(r) {
			runes[i] = '?'
		}
	}
	if len(runes) > maxErrorRunes {
		return string(runes[:maxErrorRunes]) + "..."
	}
	return string(runes)
}
