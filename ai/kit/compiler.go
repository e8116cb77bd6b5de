package kit

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/kballard/go-shellquote"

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
	Note func(s Submission, note error)

	command    []string
	kitObjects *sync.Map // the compiled kit, by the hash of what it was compiled from
}

// The preprocessor's answer from a compiler whose own choice is older than C++11.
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
