package kit

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/kballard/go-shellquote"

	"bergerie/ai/internal/sandbox"
	"bergerie/board"
)

const (
	errNoCompiler  board.Message = "the C++ compiler %q is not found: install g++, or name another in CXX"
	errBadCompiler board.Message = "the C++ compiler %q does not work: %v"
)

const defaultTimeLimit = time.Minute

// Compiler makes bots of submissions. Get one from FindCompiler.
type Compiler struct {
	// TimeLimit is the processor time for all the work on one submission.
	TimeLimit time.Duration
	// Debug compiles for a debugger, and keeps a copy of the sources beside the program.
	Debug bool
	// Note, if not nil, is told of each source that a build leaves out. Builds that run at once call it at once.
	Note func(note error)

	command    []string
	sandbox    *sandbox.Sandbox
	kitObjects *sync.Map // the compiled kit, by the hash of what it was compiled from
}

// oldStandard matches the value of __cplusplus from a compiler whose default is older than C++11.
var oldStandard = regexp.MustCompile(`(?m)^(?:1|199711L)\s*$`)

// FindCompiler returns $CXX, which may hold flags, or else g++. It checks that the compiler runs, in a new folder under workDir.
// Unless the submissions are trusted, it and the programs that it makes are confined.
func FindCompiler(ctx context.Context, workDir string, isTrusted bool) (Compiler, error) {
	text := strings.TrimSpace(os.Getenv("CXX"))
	if text == "" {
		text = "g++"
	}
	words, err := commandWords(text)
	if err != nil {
		return Compiler{}, errNoCompiler.With(text)
	}
	c := Compiler{TimeLimit: defaultTimeLimit, command: words, kitObjects: &sync.Map{}}
	if !isTrusted {
		found, err := sandbox.Find()
		if err != nil {
			return Compiler{}, err
		}
		c.sandbox = found.With(words[0])
	}
	folder, err := newFolder(workDir)
	if err != nil {
		return Compiler{}, err
	}
	if err := create(filepath.Join(folder, "probe.cpp"), "__cplusplus\n"); err != nil {
		return Compiler{}, err
	}
	probe := runner{sandbox: c.sandbox, folder: folder, limit: defaultTimeLimit}
	output, err := probe.run(ctx, ".", c.words("-E", "probe.cpp"))
	if errors.Is(err, sandbox.ErrSetUp) {
		return Compiler{}, err
	}
	if lines := firstErrors(output); err != nil && len(lines) > 0 {
		return Compiler{}, errBadCompiler.With(text, lines[0])
	}
	if err != nil {
		return Compiler{}, errBadCompiler.With(text, err)
	}
	if oldStandard.MatchString(output) {
		c.command = append(c.command, "-std=gnu++11")
	}
	return c, nil
}

// commandWords splits a command, and makes its program's path hold in any folder.
func commandWords(text string) ([]string, error) {
	words := []string{text}
	// A path may hold spaces, and on Windows backslashes.
	if _, err := exec.LookPath(text); err != nil {
		if runtime.GOOS == "windows" {
			text = filepath.ToSlash(text)
		}
		words, err = shellquote.Split(text)
		if err != nil || len(words) == 0 {
			return nil, exec.ErrNotFound
		}
	}
	program, err := exec.LookPath(words[0])
	if err != nil {
		return nil, err
	}
	words[0], err = filepath.Abs(program)
	return words, err
}

// words returns a call of the compiler.
func (c Compiler) words(arguments ...string) []string {
	return append(append([]string(nil), c.command...), arguments...)
}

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
	quotedLine  = regexp.MustCompile(`^\s*\d* \|`)
	missingIA   = regexp.MustCompile(`undefined (?:reference to .|symbol: )ia\(`)
	// noise matches what the student has not written: the linker's name, our objects and folders, and offsets.
	noise = regexp.MustCompile(`^\S*\bld(?:\.\w+)?: |\.\./\w+\.o:|` +
		`(?:\.\./` + includeFolder + `/)?\.\./` + sourceFolder + `/|\.\./` + includeFolder + `/|:\(\.[^)]*\)`)
	dots = regexp.MustCompile(`(^|\s)(?:\./)+`)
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
