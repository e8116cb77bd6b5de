package kit

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"bergerie/ai/internal/sandbox"
	"bergerie/board"
)

const (
	errCompile     board.Message = "%s does not compile"
	errLink        board.Message = "it does not link"
	errHeaders     board.Message = "its jeu.h or ia0.h does not declare what the course does"
	noteBroken     board.Message = "%s is left out: it does not compile, and ia does without it"
	noteProgram    board.Message = "%s is left out: it has a main of its own"
	noteUnlinkable board.Message = "%s is left out: ia links only without the other files"
)

// Build is what comes of compiling a submission.
type Build struct {
	Program sandbox.Program
	// Notes names each source that is left out, and each line that is compiled with care.
	Notes []error
	// Messages has the compiler's warnings and errors about the student's files, up to 64 KiB, and is safe to print.
	Messages string
}

// Build compiles a submission in a new folder under workDir, where its sources stay for a debugger. Several builds may
// run at once. A *BuildError means that the submission is at fault, and comes with the notes and the messages.
// The example never gets one: if it does not build, the compiler is at fault.
func (c Compiler) Build(ctx context.Context, s Submission, workDir string) (Build, error) {
	state := s.read()
	p, err := state.planned()
	b := build{Compiler: c, plan: p, notes: append([]error(nil), p.notes...)}
	if err == nil {
		err = b.inNewFolder(ctx, workDir)
	}
	result := Build{Notes: b.notes, Messages: shortened(b.messages.String())}
	var refusal *BuildError
	if state.isExample && errors.As(err, &refusal) {
		return result, c.blame(refusal)
	}
	if err == nil {
		result.Program = sandbox.Program{Sandbox: c.sandbox, Folder: b.dir, Name: programName()}
	}
	return result, err
}

// blame turns a failure with the kit's own files into the machine's.
func (c Compiler) blame(refusal *BuildError) error {
	if len(refusal.FirstErrors) == 0 {
		return errBadCompiler.With(c.command[0], refusal.Reason)
	}
	return errBadCompiler.With(c.command[0], refusal.FirstErrors[0])
}

func (b *build) inNewFolder(ctx context.Context, workDir string) (err error) {
	b.dir, err = newFolder(workDir)
	if err != nil {
		return err
	}
	b.runner = runner{sandbox: b.sandbox, folder: b.dir, limit: b.TimeLimit}
	b.staged, b.objects, b.seen = b.layout(), map[string]string{}, map[string]bool{}
	b.risks, b.definitions = map[string][]error{}, map[string][]function{}
	b.library = b.precompiled.get(ctx, b.Compiler, workDir)
	err = b.makeProgram(ctx)
	if err != nil {
		_ = os.RemoveAll(b.dir)
	}
	return err
}

func newFolder(workDir string) (string, error) {
	workDir, err := filepath.Abs(workDir)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(workDir, 0o777); err != nil {
		return "", err
	}
	return os.MkdirTemp(workDir, "bot-")
}

func programName() string {
	if runtime.GOOS == "windows" {
		return "bot.exe"
	}
	return "bot"
}

// build is the work on one submission.
type build struct {
	Compiler
	*plan
	runner  runner
	dir     string
	staged  map[string]string // the files of dir
	library []byte            // the precompiled header, if there is one
	objects map[string]string // by the unit that each comes from
	broken  []string          // the units beside ia's that do not compile
	failure error             // that of the first of them

	notes       []error
	risks       map[string][]error    // the notes about each unit, which count if it is used
	definitions map[string][]function // by file, once they are needed
	messages    strings.Builder
	seen        map[string]bool // the first line of each message
}

const kitObject = "kit.o"

func (b *build) makeProgram(ctx context.Context) error {
	// On Windows and macOS, two names that differ by their case are usually one file.
	var taken *fs.PathError
	if err := writeAll(b.dir, b.staged); errors.Is(err, fs.ErrExist) && errors.As(err, &taken) {
		return fault(errBadName.With(filepath.Base(taken.Path)))
	} else if err != nil {
		return err
	}
	var core []string
	if b.ia != "" {
		core = []string{b.ia}
		if err := b.compile(ctx, b.ia); err != nil {
			return err
		}
	}
	if err := b.compileKit(ctx); err != nil {
		return err
	}
	used, err := b.linkFirstThatWorks(ctx, core)
	if err != nil {
		return err
	}
	b.noteLeftOut(used)
	return nil
}

// linkFirstThatWorks links ia with its helpers; failing that, with the programs too, then the backups,
// which may hold a function that it calls; failing that, alone. It returns the units that it has used.
func (b *build) linkFirstThatWorks(ctx context.Context, core []string) ([]string, error) {
	var first error
	used := core
	for _, units := range [][]string{b.helpers, b.programs, b.backups} {
		compiled, err := b.compileOthers(ctx, units)
		if err != nil {
			return nil, err
		}
		if first != nil && len(compiled) == 0 {
			continue
		}
		used = append(used, compiled...)
		err = b.link(ctx, used)
		if !isFault(err) {
			return used, err
		}
		if first == nil {
			first = err
		}
	}
	if len(used) > len(core) {
		if err := b.link(ctx, core); !isFault(err) {
			return core, err
		}
	}
	// What the linker misses is most likely in the file that did not compile.
	if b.failure != nil {
		return nil, b.failure
	}
	return nil, first
}

func (b *build) noteLeftOut(used []string) {
	reasons := map[string]board.Message{}
	for _, name := range b.helpers {
		reasons[name] = noteUnlinkable
	}
	for _, name := range b.broken {
		reasons[name] = noteBroken
	}
	for _, name := range b.programs {
		reasons[name] = noteProgram
	}
	for _, name := range b.backups {
		reasons[name] = noteBackup
	}
	for _, name := range used {
		delete(reasons, name)
		b.notes = append(b.notes, b.risks[name]...)
	}
	for _, name := range b.near {
		if reason, leftOut := reasons[name]; leftOut {
			b.notes = append(b.notes, reason.With(name))
		}
	}
}

// compileOthers returns the units that compile.
func (b *build) compileOthers(ctx context.Context, units []string) (compiled []string, err error) {
	for _, name := range units {
		err := b.compile(ctx, name)
		if err == nil {
			compiled = append(compiled, name)
			continue
		}
		if !isFault(err) {
			return nil, err
		}
		b.broken = append(b.broken, name)
		if b.failure == nil {
			b.failure = err
		}
	}
	return compiled, nil
}

// compileKit compiles the kit against the student's headers, which may add to the structures.
// Submissions with the same headers share the result.
func (b *build) compileKit(ctx context.Context) error {
	inputs, own := map[string]string{}, b.changedHeaders()
	for name, text := range b.staged {
		folder, inFolder, _ := strings.Cut(name, "/")
		if folder == kitFolder || len(own) > 0 && (folder == includeFolder || own[inFolder]) {
			inputs[name] = text
		}
	}
	id, object := hashAll(inputs), filepath.Join(b.dir, kitObject)
	if known, found := b.kitObjects.Load(id); found {
		return os.WriteFile(object, known.([]byte), 0o666)
	}
	// Its lines are enough for a debugger, and its variables would slow every link.
	unit := compilation{source: "../" + kitFolder + "/" + kitUnit, object: "../" + kitObject, flags: []string{"-g1", "-w"}}
	unit.hasLibrary = len(own) == 0 || b.mayStartWithLibrary(b.find("jeu.h"))
	_, output, err := b.compileSomehow(ctx, unit)
	var refusal *BuildError
	err = b.explain(errHeaders, output, err)
	if errors.As(err, &refusal) && !refusal.isFinal && len(own) == 0 {
		return b.blame(refusal)
	}
	if err != nil {
		return err
	}
	compiled, err := os.ReadFile(object)
	if err != nil {
		return err
	}
	b.kitObjects.Store(id, compiled)
	return nil
}

func (b *build) link(ctx context.Context, units []string) error {
	arguments := []string{"-o", "../" + programName(), "../" + kitObject}
	for _, name := range units {
		arguments = append(arguments, b.objects[name])
	}
	output, err := b.call(ctx, append(arguments, "-pthread"))
	err = b.explain(errLink, output, err)
	var refusal *BuildError
	if errors.As(err, &refusal) && missingIA.MatchString(strings.Join(refusal.FirstErrors, "\n")) {
		if b.ia != "" {
			return fault(errSignature.With(b.ia))
		}
		return fault(errNoIA)
	}
	return err
}

// call runs the compiler, and returns what it prints without the name of the build's folder.
func (b *build) call(ctx context.Context, arguments []string) (string, error) {
	output, err := b.runner.run(ctx, sourceFolder, b.words(arguments...))
	return strings.ReplaceAll(output, b.sandbox.Path(b.dir, sourceFolder)+string(filepath.Separator), ""), err
}

// explain keeps what a call has printed. If the compiler has refused, the submission is at fault for the given reason.
func (b *build) explain(reason error, output string, err error) error {
	b.addMessages(b.diagnostics(output))
	if errors.Is(err, errRefused) {
		return &BuildError{Reason: reason, FirstErrors: firstErrors(output)}
	}
	return err
}

// isFault reports whether a step has failed by the submission's fault, and another may be tried.
func isFault(err error) bool {
	var refusal *BuildError
	return errors.As(err, &refusal) && !refusal.isFinal
}
