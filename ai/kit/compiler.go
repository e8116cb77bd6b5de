package kit

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"time"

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

	command []string
	// isClang and version, the first part of its number, decide which flags it knows.
	isClang bool
	version int
	// isOld is true if its default standard is older than C++11.
	isOld       bool
	sandbox     *sandbox.Sandbox
	kitObjects  *sync.Map // the compiled kit, by the hash of what it was compiled from
	precompiled *precompiled
}

// probeSource makes the preprocessor say what compiler it is, in a line that probeAnswer matches.
const probeSource = `#ifdef __clang__
probe clang __clang_major__ __cplusplus
#else
probe gcc __GNUC__ __cplusplus
#endif
`

var probeAnswer = regexp.MustCompile(`(?m)^probe (\w+) (\w+) (\w+)`)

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
	c := Compiler{TimeLimit: defaultTimeLimit, command: words, kitObjects: &sync.Map{}, precompiled: &precompiled{}}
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
	if err := create(filepath.Join(folder, "probe.cpp"), probeSource); err != nil {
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
	if answer := probeAnswer.FindStringSubmatch(output); answer != nil {
		c.isClang, c.isOld = answer[1] == "clang", answer[3] == "1" || answer[3] == "199711L"
		c.version, _ = strconv.Atoi(answer[2]) // A compiler that gives no version gets none of the newer flags.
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

// competingFlag matches the flags of the kinds that a build gives too.
var competingFlag = regexp.MustCompile(`^-(?:[OfgW].*|std=.*|ansi)$`)

// words returns a call of the compiler. The last of two flags wins, so the user's are given again after ours.
// They are not moved, since the command may start with a wrapper that has flags of its own.
func (c Compiler) words(arguments ...string) []string {
	words := append(append([]string(nil), c.command...), arguments...)
	for _, word := range c.command[1:] {
		if competingFlag.MatchString(word) {
			words = append(words, word)
		}
	}
	return words
}

// since reports whether the compiler is at least some version of g++, or of clang.
func (c Compiler) since(gcc, clang int) bool {
	return c.isClang && c.version >= clang || !c.isClang && c.version >= gcc
}

// flags are those of every compilation. They optimise, but without taking advantage of
// the mistakes that are harmless in a program that is not optimised.
func (c Compiler) flags() []string {
	flags := []string{"-O2", "-g", "-Wall", "-Wno-unknown-pragmas", "-fwrapv", "-fno-strict-aliasing"}
	if c.isOld {
		flags = append(flags, "-std=gnu++11")
	}
	switch {
	case c.isClang && c.version >= 7:
		// The last two are errors only for clang.
		flags = append(flags, "-fno-strict-return", "-fno-delete-null-pointer-checks", "-Wno-error=c++11-narrowing", "-Wno-error=register")
	case !c.isClang && c.version >= 5:
		// With this check, which needs no library, g++ lets a function end without its return. Otherwise
		// it runs on into the next one or, from version 13 and without optimisation, stops the program.
		flags = append(flags, "-fsanitize=unreachable", "-fsanitize-undefined-trap-on-error")
		flags = append(flags, "-fno-delete-null-pointer-checks", "-fno-aggressive-loop-optimizations")
	}
	return flags
}

// zeroingFlags make local variables start at zero, if the compiler can.
func (c Compiler) zeroingFlags() []string {
	const zero = "-ftrivial-auto-var-init=zero"
	switch {
	case c.since(12, 16):
		return []string{zero}
	case c.isClang && c.version >= 8:
		return []string{zero, "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"}
	}
	return nil
}

// keepingCallsFlags stop g++ from dropping a call, or a result, that seems unused. A function without its return
// hands on what its last call has returned, and its author may rely on that.
func (c Compiler) keepingCallsFlags() []string {
	if c.isClang {
		return nil
	}
	flags := []string{"-fno-ipa-sra", "-fno-ipa-pure-const"}
	if c.version >= 11 {
		flags = append(flags, "-fno-ipa-modref")
	}
	return flags
}

// otherStandards returns the flags of the standards under which a file may compile, given its errors under the default.
func (c Compiler) otherStandards(output string) (flags []string) {
	switch {
	case strings.Contains(strings.Join(c.command, " "), " -std="):
		return nil
	case c.since(11, 13):
		flags = append(flags, "-std=gnu++2b")
	case c.since(8, 5):
		flags = append(flags, "-std=gnu++2a")
	}
	// C++17 has removed some features, and added names such as size and byte, which clash with a student's.
	if c.since(5, 4) && (strings.Contains(output, "ambiguous") || strings.Contains(output, "C++17 does not allow")) {
		flags = append(flags, "-std=gnu++14")
	}
	return flags
}
