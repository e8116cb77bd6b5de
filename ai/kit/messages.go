package kit

import (
	"path"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

const (
	maxErrorLines = 5
	maxErrorRunes = 240
	// maxMessageBytes is the most that a build keeps of the compiler's messages.
	maxMessageBytes = 64 << 10
)

// BuildError is a failure that is the submission's fault.
type BuildError struct {
	// Reason is a board.Message, or one with details, and so can be translated.
	Reason error
	// FirstErrors holds the compiler's first errors, if any, under the student's own file names.
	FirstErrors []string
	// isFinal is true once a limit has been passed, after which nothing else is tried.
	isFinal bool
}

func (e *BuildError) Error() string { return e.Reason.Error() }

// Unwrap returns the reason.
func (e *BuildError) Unwrap() error { return e.Reason }

func fault(reason error) error { return &BuildError{Reason: reason} }

var (
	errorLine   = regexp.MustCompile(`(?i)\b(?:error|fatal):|undefined (?:reference|symbol)|multiple definition|duplicate symbol`)
	summaryLine = regexp.MustCompile(`^collect2|linker command failed`)
	quotedLine  = regexp.MustCompile(`(?m)^ *\d* \|.*`)
	missingIA   = regexp.MustCompile(`undefined (?:reference to .|symbol: )ia\(`)
	// noise matches what the student has not written: the linker's name, our objects and folders, and offsets.
	noise = regexp.MustCompile(`^\S*\bld(?:\.\w+)?: |\.\./\w+\.o: ?|` +
		`(?:\.\./` + includeFolder + `/)?\.\./` + sourceFolder + `/|\.\./(?:` + includeFolder + `|` + kitFolder + `)/|:\(\.[^)]*\)`)
	// machineFolders matches the folders of an absolute path.
	machineFolders = regexp.MustCompile(`(^|[\s'"(` + "`" + `])(?:[A-Za-z]:)?(?:/[^/\s:'"]+)+/`)
	renamedMain    = regexp.MustCompile(mainPrefix + `\d+`)
	dots           = regexp.MustCompile(`(^|\s)(?:\./)+`)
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

// tidy makes one short line of what the compiler says.
func tidy(line string) string {
	runes := []rune(strings.ReplaceAll(inStudentsTerms(line), "\n", " "))
	if len(runes) > maxErrorRunes {
		return string(runes[:maxErrorRunes]) + "..."
	}
	return string(runes)
}

func inStudentsTerms(line string) string {
	line = dots.ReplaceAllString(noise.ReplaceAllString(line, ""), "$1")
	line = machineFolders.ReplaceAllString(line, "$1")
	return printable(renamedMain.ReplaceAllString(line, "main"))
}

// printable replaces what a terminal would act on, and bytes that are not UTF-8.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\t' || unicode.IsGraphic(r) {
			return r
		}
		return '?'
	}, strings.ToValidUTF8(text, "?"))
}

var (
	diagnosticLine = regexp.MustCompile(`^(.+?):(\d+):(?:\d+:)?((?:\{[\d:-]+\})*):? (fatal error|error|warning|note): `)
	// contextLine matches what says where the next diagnostic comes from.
	contextLine = regexp.MustCompile(`^In |^ +(?:inlined )?from |^[^|]*: (?:In |At )|` +
		`: +(?:recursively )?required |^\S*\bld: .*in function`)
	includedFrom = regexp.MustCompile(`^(?:In file included| +) from `)
	countLine    = regexp.MustCompile(`^\d+ (?:warning|error)s? .*generated\.$|^compilation terminated`)
)

// diagnostic is an error, a warning or a note of the compiler's.
type diagnostic struct {
	// file is the student's name for it, or "" if it is not the student's.
	file string
	line int
	// ranges are the parts of the source that clang points to, if it is asked.
	ranges, kind, text string
	// context has the lines that come before it, and quoted those that show the source.
	context, quoted []string
}

// diagnostics splits what the compiler has printed.
func (p *plan) diagnostics(output string) (all []diagnostic) {
	var context []string
	for _, line := range strings.Split(strings.TrimSpace(lineEnds.Replace(output)), "\n") {
		isQuoted := quotedLine.MatchString(line)
		isContext := contextLine.MatchString(line) && !errorLine.MatchString(line) && !strings.Contains(line, ": warning: ")
		switch parts := diagnosticLine.FindStringSubmatch(line); {
		case line == "" || countLine.MatchString(line) || summaryLine.MatchString(line):
		case !isQuoted && isContext:
			// The chain of includes runs through the kit's files and the machine's.
			if !includedFrom.MatchString(line) {
				context = append(context, line)
			}
		case !isQuoted && parts != nil:
			d := diagnostic{ranges: parts[3], kind: parts[4], text: line, context: context}
			d.line, _ = strconv.Atoi(parts[2]) // A number that is too large is in no function.
			name := strings.TrimPrefix(path.Join(sourceFolder, parts[1]), sourceFolder+"/")
			if _, exists := p.texts[name]; exists && p.isOwn(name) {
				d.file = name
			}
			all, context = append(all, d), nil
		case !isQuoted && errorLine.MatchString(line) || len(all) == 0:
			all, context = append(all, diagnostic{kind: "error", text: line, context: context}), nil
		default:
			all[len(all)-1].quoted = append(all[len(all)-1].quoted, line)
		}
	}
	return all
}

// addMessages keeps the errors, and the warnings and notes about the student's files. No other file is quoted.
func (b *build) addMessages(diagnostics []diagnostic) {
	isKept := false
	for _, d := range diagnostics {
		if d.kind != "note" {
			isKept = (d.file != "" || d.kind != "warning") && !b.seen[d.text] && !b.isAboutRenamedMain(d)
			b.seen[d.text] = true
		}
		if !isKept || d.kind == "note" && d.file == "" {
			continue
		}
		for _, line := range append(d.context, d.text) {
			b.messages.WriteString(inStudentsTerms(line) + "\n")
		}
		for i := 0; d.file != "" && i < len(d.quoted); i++ {
			b.messages.WriteString(printable(d.quoted[i]) + "\n")
		}
	}
}

// shortened cuts messages at the end of a line, and marks the cut.
func shortened(messages string) string {
	const mark = "...\n"
	if len(messages) <= maxMessageBytes {
		return messages
	}
	return messages[:strings.LastIndexByte(messages[:maxMessageBytes-len(mark)], '\n')+1] + mark
}
