package tournament

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"bergerie/ai"
	"bergerie/ai/arena"
	"bergerie/ai/internal/sandbox"
	"bergerie/ai/kit"
	"bergerie/ai/roster"
	"bergerie/board"
)

const (
	errNoSubmission board.Message = "%s holds no submission: a folder of C++ sources, or a .cpp or .c file"
	errNotCompiled  board.Message = "it does not compile"
	errBuild        board.Message = "%q forfeits its games: %v"
	noteRights      board.Message = "the submissions are compiled and run with your rights: nothing keeps them from your files or the network"
	noteRenamed     board.Message = "another player has the name %q, so %q plays as %q"
	noteCompiling   board.Message = "submissions to compile: %d"
)

// enterClass lists the submissions, if there is a class. Each is absent until it has been compiled.
func (t *Tournament) enterClass(game string, others []roster.Player, stored storedPlayers) (err error) {
	if t.Class == "" {
		return nil
	}
	found, skipped, err := kit.Collect(context.Background(), t.Class, nil)
	if err != nil {
		return err
	}
	for _, problem := range skipped {
		t.Reporter.Note(problem)
	}
	if len(found) == 0 {
		return errNoSubmission.With(t.Class)
	}
	if t.IsTrusted {
		t.Reporter.Note(noteRights)
	}
	uses := countNames(others, found)
	for i, submission := range found {
		hash := submission.Fingerprint()
		name := submission.Name
		// A record could not tell a submission from a built-in player, even one that is not entered.
		if uses[name] > 1 || roster.IsBuiltIn(game, name) && !stored.has(name, hash) {
			name = withFolderMark(submission.Path, filepath.Base(submission.Path))
		}
		name = t.add(entry{Entrant: arena.Absent(name, errNotCompiled), hash: hash, submission: &found[i]})
		if name != submission.Name {
			t.Reporter.Note(noteRenamed.With(submission.Name, submission.Path, name))
		}
	}
	return nil
}

func countNames(others []roster.Player, found []kit.Submission) map[string]int {
	uses := map[string]int{}
	for _, player := range others {
		uses[player.Name] = 1
	}
	for _, submission := range found {
		uses[submission.Name]++
	}
	return uses
}

// withFolderMark puts a slash after a text if a path is a folder's.
func withFolderMark(path, text string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return text + "/"
	}
	return text
}

// retryPath writes a submission's path so that retry takes it for nothing else, even once it is gone.
func retryPath(path string) string {
	path = withFolderMark(path, path)
	if !filepath.IsAbs(path) && (strings.HasPrefix(path, "-") || strings.Contains(path, "=")) {
		return "./" + path
	}
	return path
}

// build is what came of compiling a submission.
type build struct {
	program sandbox.Program
	notes   []error
	err     error
}

// compileClass stops only for an error that is not a submission's own fault.
func (t *Tournament) compileClass(ctx context.Context) (err error) {
	if t.Class == "" {
		return nil
	}
	t.workDir, err = newWorkDir()
	if err != nil {
		return err
	}
	t.compiler, err = kit.FindCompiler(ctx, t.workDir, t.IsTrusted)
	if err != nil {
		return err
	}
	var submissions []kit.Submission
	for _, e := range t.entries {
		if e.submission != nil {
			submissions = append(submissions, *e.submission)
		}
	}
	t.Reporter.Note(noteCompiling.With(len(submissions)))
	builds := t.compileAll(ctx, submissions)
	if err := ctx.Err(); err != nil {
		return err
	}
	// The class comes first among the entries, so they are in the order of the builds.
	for place, b := range builds {
		if err := t.useBuild(&t.entries[place], b); err != nil {
			return err
		}
	}
	return nil
}

// compileAll runs a compiler on each core, and returns once none is left running.
func (t *Tournament) compileAll(ctx context.Context, submissions []kit.Submission) []build {
	builds := make([]build, len(submissions))
	cores, finished := make(chan struct{}, runtime.GOMAXPROCS(0)), make(chan struct{})
	for i := range submissions {
		go func(i int) {
			cores <- struct{}{}
			if ctx.Err() == nil {
				builds[i] = compile(ctx, t.compiler, submissions[i], t.workDir)
			}
			<-cores
			finished <- struct{}{}
		}(i)
	}
	for done := 1; done <= len(builds); done++ {
		<-finished
		t.Reporter.Compiled(ai.Progress{Done: done, Total: len(builds)})
	}
	return builds
}

func compile(ctx context.Context, compiler kit.Compiler, submission kit.Submission, workDir string) build {
	built, err := compiler.Build(ctx, submission, workDir)
	return build{built.Program, built.Notes, err}
}

// useBuild gives an entry its program, or says why it stays absent.
func (t *Tournament) useBuild(e *entry, b build) error {
	for _, note := range b.notes {
		t.Reporter.Note(errAbout.With(e.Name, note))
	}
	var refused *kit.BuildError
	switch {
	case errors.As(b.err, &refused):
		t.Reporter.Note(errBuild.With(e.Name, refused.Reason))
		t.Reporter.CompilerErrors(refused.FirstErrors)
	case b.err != nil:
		return b.err
	default:
		e.Entrant = arena.Submitted(e.Name, b.program)
		e.retryPlayer = retryPath(e.submission.Path)
	}
	return nil
}

// newWorkDir returns a temporary folder by its absolute path, since bots do not run in the user's folder.
func newWorkDir() (string, error) {
	dir, err := os.MkdirTemp("", "bergerie-")
	if err != nil {
		return "", err
	}
	return filepath.Abs(dir)
}

func removeWorkDir(dir string) {
	_ = os.RemoveAll(dir) // It is a temporary folder, or "" for none.
}
