package tournament

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"bergerie/ai"
	"bergerie/ai/arena"
	"bergerie/ai/internal/sandbox"
	"bergerie/ai/kit"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/war"
)

const (
	errKitIsForWar board.Message = "a submission plays only the war game"
	errExample     board.Message = "this machine cannot build and run the kit's own example, so no submission is judged: %v\nCheck the compiler (CXX), and that programs may run in %s (TMPDIR)."
	errNoProgram   board.Message = "there is no program to play"
	noteRights     board.Message = "the submissions are compiled and run with your rights: nothing keeps them from your files or the network"
)

// Builder compiles submissions, in the one way that a tournament, a check, a retry and the screen share.
type Builder struct {
	compiler kit.Compiler
	workDir  string
}

// NewBuilder first builds the kit's example and has it play, so that no fault of the machine's is laid to a
// submission. Trusted submissions are not confined. The builder is to be closed once its bots have played.
func NewBuilder(ctx context.Context, game string, isTrusted bool, reporter Reporter) (*Builder, error) {
	if game != war.Name {
		return nil, errKitIsForWar
	}
	workDir, err := newWorkDir()
	if err != nil {
		return nil, err
	}
	b := &Builder{workDir: workDir}
	b.compiler, err = kit.FindCompiler(ctx, workDir, isTrusted)
	if err == nil {
		err = b.tryExample(ctx)
	}
	if err != nil {
		b.Close()
		return nil, err
	}
	if isTrusted {
		reporter.Note(noteRights)
	}
	return b, nil
}

func (b *Builder) tryExample(ctx context.Context) error {
	built, err := b.compiler.Build(ctx, kit.Example(), b.workDir)
	if err == nil {
		err = playOnce(ctx, built.Program)
	}
	var refused *kit.BuildError
	switch {
	case err == nil || ctx.Err() != nil || errors.Is(err, sandbox.ErrSetUp):
		return err
	case errors.As(err, &refused) && len(refused.FirstErrors) > 0:
		err = errAbout.With(refused.Reason, strings.Join(refused.FirstErrors, "\n"))
	}
	return errExample.With(err, filepath.Dir(b.workDir))
}

// playOnce returns the fault of a program in one game, or nil.
func playOnce(ctx context.Context, program sandbox.Program) error {
	random := ai.BuiltIn(func(seed uint64) (ai.Player, error) { return ai.Random{Seed: seed}, nil })
	match := arena.Match{
		Game:     war.GameFrom(war.Deal(war.Rules{}, 1)),
		Entrants: [2]*arena.Entrant{arena.Submitted("example", program), arena.NewEntrant("random", random)},
		Limits:   arena.Limits{MoveTime: time.Minute, ReadyTime: time.Minute},
	}
	defer match.Entrants[0].Close()
	result, err := match.Play(ctx)
	if err != nil {
		return err
	}
	return result.Faults[0]
}

// BuildReport is what a build has to say.
type BuildReport struct {
	Notes []error
	// Refusal is why the submission cannot play, or nil. FirstErrors has the compiler's.
	Refusal     error
	FirstErrors []string
}

func reportOf(built kit.Build, failure error) BuildReport {
	report := BuildReport{Notes: built.Notes}
	var refused *kit.BuildError
	if errors.As(failure, &refused) {
		report.Refusal, report.FirstErrors = refused.Reason, refused.FirstErrors
	}
	return report
}

// Enter compiles one submission, which must be able to play.
func (b *Builder) Enter(ctx context.Context, player roster.Player, reporter Reporter) (*arena.Entrant, error) {
	program, err := b.compileOne(ctx, player, reporter)
	return arena.Submitted(player.Name, program), err
}

func (b *Builder) compileOne(ctx context.Context, player roster.Player, reporter Reporter) (sandbox.Program, error) {
	built, err := b.compiler.Build(ctx, player.Sources, b.workDir)
	report := reportOf(built, err)
	reporter.Built(player.Name, report)
	if report.Refusal != nil {
		err = errNoProgram
	}
	return built.Program, err
}

// Close removes the programs. A nil builder has none.
func (b *Builder) Close() {
	if b != nil {
		removeWorkDir(b.workDir)
	}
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
