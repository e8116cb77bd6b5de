package kit

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"
)

var shared struct {
	sync.Once
	compiler Compiler
	err      error
}

// compiler is the same for all tests, so that they share the kit's objects.
func compiler(t *testing.T) Compiler {
	if testing.Short() {
		t.Skip("it runs a compiler")
	}
	shared.Do(func() {
		shared.compiler, shared.err = FindCompiler(context.Background(), t.TempDir(), runtime.GOOS != "linux")
	})
	if errors.Is(shared.err, errNoCompiler) {
		t.Skip(shared.err)
	}
	must(t, shared.err)
	return shared.compiler
}

func sample(t *testing.T, name string) string {
	content, err := os.ReadFile(filepath.Join("testdata", name))
	must(t, err)
	return string(content)
}

// Unit 1 can take unit 9, three cells to its right.
const request = "go 500 1 1 2 1 9 1 1 9 2 1 4\n"

// talk puts the position twice, and returns the protocol and the rest apart.
func talk(program string) (protocol, printed string) {
	var out, errOut strings.Builder
	command := exec.Command(program)
	// The padding is more than the kit reads at once, so an ia that could read the input would get some.
	command.Stdin = strings.NewReader("bergerie 1 war losses=none\n" + request + strings.Repeat("\n", 9000) + request + "quit\n")
	command.Stdout, command.Stderr = &out, &errOut
	_ = command.Run() // a crash shows in the protocol
	return out.String(), errOut.String()
}

const takes = "ready\nmove 1 1 4\nmove 1 1 4\n"

func check(t *testing.T, what, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s: %q is missing from %q", what, part, text)
		}
	}
}

// outcome builds a submission, and returns its protocol or its refusal, then its notes and what it prints.
func outcome(t *testing.T, s Submission) (result, remarks string) {
	return outcomeWith(t, compiler(t), s)
}

func outcomeWith(t *testing.T, c Compiler, s Submission) (result, remarks string) {
	built, err := c.Build(context.Background(), s, t.TempDir())
	program, remarks := built.Program, joined(built.Notes)
	var refusal *BuildError
	if errors.As(err, &refusal) {
		return refusal.Error(), "\n" + strings.Join(refusal.FirstErrors, "\n")
	}
	must(t, err)
	result, printed := talk(filepath.Join(program.Folder, program.Name))
	return result, remarks + printed
}

func TestTheSampleClass(t *testing.T) {
	want := map[string][]string{
		"chatty":  {"ready\nmove 1 1 2\nmove 1 1 2\n", "early", "printf", "cout", "write", "child"},
		"course":  {takes, "own red", "ia0_old.cpp is left out", "appli.cpp is left out"},
		"crash":   {"ready\n", "last words"},
		"copying": {takes, "losses: none"},
		"twice":   {"more than one file defines ia: ia0.cpp, ia1.cpp; hand in only one"},
		"typo":    {"typo.cpp does not compile", "\ntypo.cpp:4:", "inconnue"},
	}
	found, _, err := Collect(context.Background(), "testdata/class", nil)
	must(t, err)
	if len(found) != len(want) {
		t.Fatalf("found %v", found)
	}
	for _, s := range found {
		result, remarks := outcome(t, s)
		if result != want[s.Name][0] {
			t.Errorf("%s: got %q\n%s", s.Name, result, remarks)
		}
		check(t, s.Name, remarks, want[s.Name][1:]...)
	}
}

func TestOtherShapesOfSubmission(t *testing.T) {
	const (
		ia       = "void ia(int, type_jeu&, type_deplacement& d) { d = {0, 0, 3, 0, nullptr}; }\n"
		calling  = "#include \"ia0.h\"\nint x();\nvoid ia(int, type_jeu&, type_deplacement& d) { d = {0, 0, x(), 0, nullptr}; }\n"
		three    = "int x() { return 3; }\n"
		onlyIA   = "#include \"jeu.h\"\nvoid ia(int, type_jeu&, type_deplacement&);\n"
		fromIA   = "#include \"ia0.h\"\n" + ia
		fromGame = "#include \"jeu.h\"\n" + ia
	)
	courseIA := sample(t, "class/course/ia0.h")
	type texts = map[string]string
	for name, c := range map[string]struct {
		texts          texts
		result, remark string
	}{
		"an unpacked zip": {texts{
			"p é/-i a.CPP": calling, "p é/@x/u.cc": three, "__MACOSX/._u.cc": "\x00", "p é/._u.cc": "\x00",
		}, takes, ""},
		"the course's ia0.h, in another case": {texts{"IA0.h": courseIA, "a.cpp": fromIA}, takes, ""},
		"a header of another name":            {texts{"ia1.h": courseIA, "a.cpp": "#include \"ia1.h\"\n" + ia}, takes, ""},
		"an ia0.h that declares only ia":      {texts{"ia0.h": onlyIA, "a.cpp": fromIA}, takes, ""},
		"the whole kit": {texts{
			"jeu.h": files["jeu.h"], "jeu.cpp": files["jeu.cpp"], "main.cpp": files["main.cpp"],
			"ia0.cpp": files["ia0.cpp"], "a.cpp": fromIA,
		}, takes, "jeu.cpp is left out: it is the kit's"},
		"the kit's jeu.cpp, edited":        {texts{"jeu.cpp": files["jeu.cpp"] + three, "a.cpp": calling}, takes, ""},
		"a helper beside a main":           {texts{"a.cpp": calling, "appli.cpp": three + "int main() {}"}, takes, ""},
		"a helper named as a backup":       {texts{"a.cpp": calling, "copie.cpp": three}, takes, ""},
		"a broken file that is not needed": {texts{"a.cpp": fromGame, "b.cpp": "oops"}, takes, "b.cpp is left out: it does not compile"},
		"a broken file that is needed":     {texts{"a.cpp": calling, "b.cpp": "oops"}, "b.cpp does not compile", "\nb.cpp:1:"},
		"a missing function":               {texts{"a.cpp": calling}, string(errLink), "x()"},
		"another signature":                {texts{"a.cpp": "void ia(int) {}"}, errSignature.With("a.cpp").Error(), ""},
		"no source":                        {texts{"work.pdf": ""}, string(errNoSource), ""},
	} {
		c := c
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			result, remarks := outcome(t, folderOf(t, c.texts))
			if result != c.result {
				t.Errorf("got %q\n%s", result, remarks)
			}
			check(t, "remarks", remarks, c.remark)
		})
	}
}

// byHand compiles in a written kit, some of whose files are replaced.
func byHand(t *testing.T, replaced map[string]string, sources ...string) string {
	c := compiler(t)
	dir := t.TempDir()
	must(t, Write(dir))
	for name, text := range replaced {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666))
	}
	command := exec.Command(c.command[0], append([]string{"-std=c++11", "-Wall", "-Wextra", "-Werror", "-o", "program"}, sources...)...)
	command.Dir = dir
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return filepath.Join(dir, "program")
}

func TestTheCoursesHeadersTakeThePlaceOfTheKits(t *testing.T) {
	t.Parallel()
	replaced := map[string]string{"jeu.h": sample(t, "class/course/jeu.h"), "ia0.h": sample(t, "class/course/ia0.h")}
	if protocol, _ := talk(byHand(t, replaced, "main.cpp", "jeu.cpp", "ia0.cpp")); protocol != takes {
		t.Errorf("got %q", protocol)
	}
}

func TestTheKitsGameDealsAnewAndIsPlayedToItsEnd(t *testing.T) {
	t.Parallel()
	program := byHand(t, nil, "appli.cpp", "jeu.cpp", "ia0.cpp")
	// Among these is a legal move in any position.
	var moves strings.Builder
	for _, id := range "12345678" {
		for _, y := range "01234567" {
			for _, x := range []string{"0", "3", "6", "9", "12"} {
				moves.WriteString(string(id) + " " + string(y) + " " + x + "\n")
			}
		}
	}
	play := func() string {
		command := exec.Command(program)
		command.Stdin = strings.NewReader(strings.Repeat(moves.String(), 50))
		out, err := command.Output()
		must(t, err)
		return string(out)
	}
	first := play()
	if !strings.HasSuffix(first, "win\n") && !strings.HasSuffix(first, "wins\n") && !strings.HasSuffix(first, "draw\n") {
		t.Errorf("it ends with %q", first[len(first)-200:])
	}
	if first == play() {
		t.Error("two starts give the same game")
	}
}

func TestABuildNamesSourcesThatAreKept(t *testing.T) {
	t.Parallel()
	c := compiler(t)
	built, err := c.Build(context.Background(), Submission{Path: "testdata/class/crash.cpp"}, t.TempDir())
	must(t, err)
	program := built.Program
	content, err := os.ReadFile(filepath.Join(program.Folder, program.Name))
	must(t, err)
	sources := program.Sandbox.Path(program.Folder, sourceFolder)
	isKept := holds(filepath.Join(program.Folder, sourceFolder, "crash.cpp"), sample(t, "class/crash.cpp"))
	if !strings.Contains(string(content), sources) || !isKept {
		t.Errorf("a debugger would not find %s", sources)
	}
}

func TestAMissingOrBrokenCompilerIsNamed(t *testing.T) {
	compiler(t)
	for command, want := range map[string]error{"no-such-c++ -m64": errNoCompiler, "false -m64": errBadCompiler} {
		t.Setenv("CXX", command)
		_, err := FindCompiler(context.Background(), t.TempDir(), true)
		if !errors.Is(err, want) || !strings.Contains(err.Error(), command) {
			t.Errorf("%s: got %v", command, err)
		}
	}
}

func TestACompilerThatNeverEndsIsTheSubmissionsFault(t *testing.T) {
	c := compiler(t)
	c.command = []string{"sh", "-c", "sleep 600"}
	c.TimeLimit = time.Millisecond
	_, err := c.Build(context.Background(), Submission{Path: "testdata/class/crash.cpp"}, t.TempDir())
	var refusal *BuildError
	if !errors.Is(err, errSlow) || !errors.As(err, &refusal) {
		t.Errorf("got %v", err)
	}
}
