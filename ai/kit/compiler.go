package kit

import (
	"context"
	"io"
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

	"bergerie/ai/internal/group"
	"bergerie/ai/internal/pipe"
	"bergerie/board"
)

const (
	errNoCompiler  board.Message = "the C++ compiler %q is not found: install g++, or name another in CXX"
	errBadCompiler board.Message = "the C++ compiler %q does not work: %v"
)

const defaultTimeLimit = time.Minute

// Compiler makes bots of submissions. Get one from FindCompiler.
type Compiler struct {
	// TimeLimit is for all the work on one submission.
	TimeLimit time.Duration
	// Debug compiles for a debugger, and keeps a copy of the sources beside the program.
	Debug bool
	// Note, if not nil, is told of each source that a build leaves out. Builds that run at once call it at once.
	Note func(note error)

	command    []string
	kitObjects *sync.Map // the compiled kit, by the hash of what it was compiled from
}

// oldStandard matches the value of __cplusplus from a compiler whose default is older than C++11.
var oldStandard = regexp.MustCompile(`(?m)^(?:1|199711L)\s*$`)

// FindCompiler returns $CXX, which may hold flags, or else g++. It checks that the compiler runs.
func FindCompiler() (Compiler, error) {
	text := strings.TrimSpace(os.Getenv("CXX"))
	if text == "" {
		text = "g++"
	}
	words, err := commandWords(text)
	if err != nil {
		return Compiler{}, errNoCompiler.With(text)
	}
	c := Compiler{TimeLimit: defaultTimeLimit, command: words, kitObjects: &sync.Map{}}
	ctx, cancel := context.WithTimeout(context.Background(), defaultTimeLimit)
	defer cancel()
	probe := c.commandWith("-x", "c++", "-E", "-")
	probe.Stdin = strings.NewReader("__cplusplus\n")
	output, err := run(ctx, probe)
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

func (c Compiler) commandWith(arguments ...string) *exec.Cmd {
	command := exec.Command(c.command[0], c.command[1:]...)
	command.Args = append(command.Args, arguments...)
	// Errors are picked out by their English words.
	command.Env = append(os.Environ(), "LC_ALL=C")
	return command
}

const maxOutput = 256 << 10

// run returns the start of what a command prints. When the context ends, so do the command and its children.
func run(ctx context.Context, command *exec.Cmd) (string, error) {
	if err := ctx.Err(); err != nil {
		return "", err
	}
	// With a pipe of its own, exec would wait for any child that outlives the compiler.
	file, writer, err := os.Pipe()
	if err != nil {
		return "", err
	}
	reader := pipe.NewReader(file)
	defer func() { _ = reader.Close() }()
	command.Stdout, command.Stderr = writer, writer
	group.Isolate(command)
	err = command.Start()
	_ = writer.Close()
	if err != nil {
		return "", err
	}
	printed, exited := make(chan string, 1), make(chan error, 1)
	go func() {
		start, _ := io.ReadAll(io.LimitReader(reader, maxOutput))
		printed <- string(start)
		_, _ = io.Copy(io.Discard, reader)
	}()
	go func() { exited <- command.Wait() }()
	select {
	case err = <-exited:
	case <-ctx.Done():
		group.Kill(command.Process)
		<-exited //nolint:errcheck // it only says that the command was killed
		return "", ctx.Err()
	}
	reader.End()
	return <-printed, err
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
