package kit

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"sort"
	"strings"

	"bergerie/board"
)

const (
	noteNoReturn      board.Message = "%s, line %d: this function may end without a return, so it is not optimised"
	noteOutOfBounds   board.Message = "%s, line %d: this may reach outside an array, so its function is not optimised"
	noteUninitialised board.Message = "%s, line %d: a variable may be read before it has a value"
)

// maxRiskNotes is the most lines of one unit that get a note. The messages have them all.
const maxRiskNotes = 5

// mainPrefix starts the name that a student's main is given, since the kit has the program's.
const mainPrefix = "student_main_"

// compilation is one way to compile a unit.
type compilation struct {
	source, object string
	flags          []string
	// hasLibrary is true if the unit starts with the library header.
	hasLibrary bool
	// insertions are made in the sources for this call alone, so that a debugger shows the student's own text.
	insertions []insertion
}

// insertion is a text to be put at an offset in one of the student's files. It holds no line end.
type insertion struct {
	file   string
	offset int
	text   string
}

// with returns a compilation that has more flags.
func (c compilation) with(flags ...string) compilation {
	c.flags = append(append([]string(nil), c.flags...), flags...)
	return c
}

// compile makes the object of one of the student's units.
func (b *build) compile(ctx context.Context, name string) error {
	number := len(b.objects)
	b.objects[name] = fmt.Sprintf("../%d.o", number)
	unit := compilation{source: asArgument(name), object: b.objects[name], hasLibrary: b.mayStartWithLibrary(name)}
	// C allows conversions that C++ does not, such as from what malloc returns.
	if hasExtension(name, ".c") && !b.isClang {
		unit = unit.with("-fpermissive")
	}
	if definesMain.MatchString(b.code[name]) {
		unit = unit.with(fmt.Sprintf("-Dmain=%s%d", mainPrefix, number))
	}
	unit, output, err := b.compileSomehow(ctx, unit)
	if err := b.explain(errCompile.With(name), output, err); err != nil {
		return err
	}
	return b.compileWithCare(ctx, name, unit, b.diagnostics(output))
}

// compileSomehow tries the compiler's default standard, and then others. It returns
// the way that has worked, or else what the one with the fewest errors has printed.
func (b *build) compileSomehow(ctx context.Context, unit compilation) (compilation, string, error) {
	output, err := b.attempt(ctx, unit)
	if errors.Is(err, errRefused) && b.isClang && hasExtension(unit.source, ".c") {
		unit, output, err = b.allowConversions(ctx, unit)
	}
	if !errors.Is(err, errRefused) {
		return unit, output, err
	}
	for _, standard := range b.otherStandards(output) {
		other := unit.with(standard)
		other.hasLibrary = false
		otherOutput, err := b.attempt(ctx, other)
		if !errors.Is(err, errRefused) {
			return other, otherOutput, err
		}
		if len(errorLine.FindAllString(otherOutput, -1)) < len(errorLine.FindAllString(output, -1)) {
			output = otherOutput
		}
	}
	return unit, output, err
}

// attempt calls the compiler once, and leaves the folder as it was but for the object.
func (b *build) attempt(ctx context.Context, unit compilation) (output string, err error) {
	arguments := append(append(b.flags(), unit.flags...), b.searchFlags()...)
	if unit.hasLibrary {
		arguments = append(arguments, "-include", "../"+libraryHeader)
	}
	// Each build gets a copy, since the compiler may write in its folder.
	if unit.hasLibrary && b.library != nil {
		header := filepath.Join(b.dir, precompiledHeader)
		defer func() { _ = os.Remove(header) }()
		if err := os.WriteFile(header, b.library, 0o666); err != nil {
			_ = os.Remove(header) // On a disk with little room, the build is only slower.
		}
	}
	edited := b.edited(unit.insertions)
	if err := b.overwrite(edited); err != nil {
		return "", err
	}
	output, err = b.call(ctx, append(arguments, "-c", "-o", unit.object, "-x", "c++", unit.source))
	for name := range edited {
		edited[name] = b.staged[name]
	}
	if err := b.overwrite(edited); err != nil {
		return "", err
	}
	return output, err
}

// edited returns the files that some insertions change, by their names in the build's folder.
func (b *build) edited(insertions []insertion) map[string]string {
	insertions = append([]insertion(nil), insertions...)
	sort.SliceStable(insertions, func(i, j int) bool { return insertions[i].offset > insertions[j].offset })
	texts, isMade := map[string]string{}, map[insertion]bool{}
	for _, in := range insertions {
		name := sourceFolder + "/" + in.file
		if texts[name] == "" {
			texts[name] = b.staged[name]
		}
		if !isMade[in] {
			texts[name] = texts[name][:in.offset] + in.text + texts[name][in.offset:]
		}
		isMade[in] = true
	}
	return texts
}

func (b *build) overwrite(texts map[string]string) error {
	for name, text := range texts {
		if err := os.WriteFile(filepath.Join(b.dir, name), []byte(text), 0o666); err != nil {
			return err
		}
	}
	return nil
}

var riskyWarning = regexp.MustCompile(`\[-W(?:(return-type)|(array-bounds)|(?:maybe-|sometimes-)?uninitialized)=?\]$`)

// compileWithCare compiles a unit again if its warnings show that optimising may change what it does for its author.
// Only the functions at risk lose their optimisation, since many such warnings are about sound code.
func (b *build) compileWithCare(ctx context.Context, name string, unit compilation, diagnostics []diagnostic) error {
	careful, isWhole := unit, false
	for _, d := range diagnostics {
		risk := riskyWarning.FindStringSubmatch(d.text)
		if risk == nil || d.file == "" || b.isAboutRenamedMain(d) {
			continue
		}
		note := noteUninitialised
		if risk[1] != "" {
			note = noteNoReturn
		} else if risk[2] != "" {
			note = noteOutOfBounds
		}
		b.noteRisk(name, note.With(d.file, d.line))
		if zeroing := b.zeroingFlags(); note == noteUninitialised && zeroing != nil {
			careful.flags = unit.with(zeroing...).flags
		} else if f, isFound := b.functionAt(d); isFound {
			careful.insertions = append(careful.insertions, insertion{d.file, f.offset, b.unoptimised()})
		} else {
			isWhole = true
		}
	}
	if len(b.risks[name]) == 0 {
		return nil
	}
	if len(careful.insertions) > len(unit.insertions) {
		careful = careful.with(b.keepingCallsFlags()...)
	}
	if isWhole {
		careful = careful.with("-O0")
	}
	output, err := b.attempt(ctx, careful)
	if errors.Is(err, errRefused) {
		output, err = b.attempt(ctx, unit.with("-O0"))
	}
	if err != nil {
		return b.explain(errCompile.With(name), output, err)
	}
	return nil
}

func (b *build) noteRisk(unit string, note error) {
	for _, known := range b.risks[unit] {
		if known.Error() == note.Error() {
			return
		}
	}
	if len(b.risks[unit]) < maxRiskNotes {
		b.risks[unit] = append(b.risks[unit], note)
	}
}

func (c Compiler) unoptimised() string {
	if c.isClang {
		return "__attribute__((optnone, noinline)) "
	}
	return `__attribute__((optimize("O0"), noinline)) `
}

// functionAt returns the function that a diagnostic is about.
func (b *build) functionAt(d diagnostic) (function, bool) {
	if _, isKnown := b.definitions[d.file]; !isKnown {
		b.definitions[d.file] = functions(code(b.staged[sourceFolder+"/"+d.file]))
	}
	var found []function
	for _, f := range b.definitions[d.file] {
		if f.firstLine <= d.line && d.line <= f.lastLine {
			found = append(found, f)
		}
	}
	if len(found) != 1 {
		return function{}, false
	}
	return found[0], true
}

// isAboutRenamedMain reports whether a warning asks for the return that only a function called main may lack.
func (b *build) isAboutRenamedMain(d diagnostic) bool {
	if !strings.HasSuffix(d.text, "[-Wreturn-type]") {
		return false
	}
	f, _ := b.functionAt(d)
	return f.name == "main"
}
