package kit

import (
	"context"
	"errors"
	"fmt"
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
	errNoIA        board.Message = "no file defines void ia(int, type_jeu&, type_deplacement&)"
	errHeaders     board.Message = "its jeu.h or ia0.h does not declare what the course does"
	noteBroken     board.Message = "%s is left out: it does not compile, and ia does without it"
	noteProgram    board.Message = "%s is left out: it has a main of its own"
	noteUnlinkable board.Message = "%s is left out: ia links only without the other files"
)

// Build compiles a submission in a new folder under workDir, and returns its program.
// Several builds may run at once. A *BuildError means that the submission is at fault.
func (c Compiler) Build(ctx context.Context, s Submission, workDir string) (program sandbox.Program, err error) {
	texts, notes, err := s.read()
	if err != nil {
		return program, err
	}
	p, err := newPlan(texts)
	if err != nil {
		return program, err
	}
	dir, err := newFolder(workDir)
	if err != nil {
		return program, err
	}
	b := build{Compiler: c, plan: p, dir: dir, objects: map[string]string{}}
	b.runner = runner{sandbox: c.sandbox, folder: dir, limit: c.TimeLimit}
	if err := b.makeProgram(ctx); err != nil {
		_ = os.RemoveAll(dir)
		return program, err
	}
	for _, note := range append(notes, p.notes...) {
		if c.Note != nil {
			c.Note(note)
		}
	}
	return sandbox.Program{Sandbox: c.sandbox, Folder: dir, Name: programName()}, nil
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
	objects map[string]string // by the unit that each comes from
	broken  []string          // the units beside ia's that do not compile
	failure error             // that of the first of them
}

const kitObject = "kit.o"

func (b *build) makeProgram(ctx context.Context) error {
	layout := b.layout()
	if err := writeAll(b.dir, layout); err != nil {
		return err
	}
	var core []string
	if b.ia != "" {
		core = []string{b.ia}
		if err := b.compile(ctx, b.ia); err != nil {
			return err
		}
	}
	if err := b.compileKit(ctx, layout); err != nil {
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

func (b *build) compile(ctx context.Context, name string) error {
	number := len(b.objects)
	b.objects[name] = fmt.Sprintf("../%d.o", number)
	// The kit has the program's main, so a student's gets another name.
	rename := fmt.Sprintf("-Dmain=student_main_%d", number)
	arguments := b.compileFlags(asArgument(name), b.objects[name])
	// C allows conversions that C++ does not, such as from what malloc returns.
	if hasExtension(name, ".c") {
		arguments = append(arguments, "-fpermissive")
	}
	if definesMain.MatchString(b.code[name]) {
		arguments = append(arguments, rename)
	}
	return b.call(ctx, errCompile.With(name), arguments)
}

func (b *build) compileFlags(source, object string) []string {
	flags := []string{"-O2"}
	if b.Debug {
		flags = []string{"-g", "-O0"}
	}
	flags = append(flags, b.searchFlags()...)
	return append(flags, "-w", "-c", "-o", object, "-x", "c++", source)
}

// compileKit compiles the kit against the student's headers, which may add to the structures.
// Submissions with the same headers share the result.
func (b *build) compileKit(ctx context.Context, layout map[string]string) error {
	inputs := map[string]string{}
	own := b.reachedFrom(b.find("jeu.h"), b.find("ia0.h"))
	if owner := b.moveOwner(); isHeader(owner) {
		own = b.reachedFrom(b.find("jeu.h"), b.find("ia0.h"), owner)
	}
	for name, text := range layout {
		if inSource := strings.TrimPrefix(name, sourceFolder+"/"); inSource == name || own[inSource] {
			inputs[name] = text
		}
	}
	id, object := hashAll(inputs), filepath.Join(b.dir, kitObject)
	// For a debugger, an object names the folder that it was compiled in.
	if known, found := b.kitObjects.Load(id); found && !b.Debug {
		return os.WriteFile(object, known.([]byte), 0o666)
	}
	err := b.call(ctx, errHeaders, b.compileFlags("../"+kitFolder+"/"+kitUnit, "../"+kitObject))
	var refusal *BuildError
	if errors.As(err, &refusal) && !refusal.isFinal && len(own) == 0 {
		return errBadCompiler.With(b.command[0], strings.Join(refusal.FirstErrors, "\n"))
	}
	if err != nil || b.Debug {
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
	err := b.call(ctx, errLink, append(arguments, "-pthread"))
	var refusal *BuildError
	if errors.As(err, &refusal) && missingIA.MatchString(strings.Join(refusal.FirstErrors, "\n")) {
		return fault(errNoIA)
	}
	return err
}

// call runs the compiler. If that refuses, the submission is at fault for the given reason.
func (b *build) call(ctx context.Context, reason error, arguments []string) error {
	output, err := b.runner.run(ctx, sourceFolder, b.words(arguments...))
	if errors.Is(err, errRefused) {
		output = strings.ReplaceAll(output, b.sandbox.Path(b.dir, sourceFolder)+string(filepath.Separator), "")
		return &BuildError{Reason: reason, FirstErrors: firstErrors(output)}
	}
	return err
}

// isFault reports whether a step has failed by the submission's fault, and another may be tried.
func isFault(err error) bool {
	var refusal *BuildError
	return errors.As(err, &refusal) && !refusal.isFinal
}
