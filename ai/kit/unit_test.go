package kit

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// compilerNamed returns the compiler of a value of CXX, or skips the test.
func compilerNamed(t *testing.T, command string) Compiler {
	compiler(t)
	t.Setenv("CXX", command)
	c, err := FindCompiler(context.Background(), t.TempDir(), runtime.GOOS != "linux")
	if errors.Is(err, errNoCompiler) {
		t.Skip(err)
	}
	must(t, err)
	return c
}

// movingTo returns an ia that sends the first unit to the column that an expression gives, after some declarations.
func movingTo(declarations, column string) string {
	return "#include \"ia0.h\"\n" + declarations +
		"\nvoid ia(int tour, type_jeu&, type_deplacement& d) { d = {0, 0, " + column + ", 0, nullptr}; }\n"
}

// Built without optimisation, relay returns what three has left in a register.
const withoutReturns = `static int three(int tour) { return tour + 2; }
struct A { template <class T> int relay(T tour) { three(tour); } };
int noter(int tour) {
  cerr << tour;
}
int main() {}`

const inC = `int first(const int* p) { return *p; }
int three() {
  int* p = malloc(sizeof *p);
  void* any = p;
  type_strategie s;
  s = 3;
  *p = s;
  return first(any);
}`

func TestSourcesPlayAsTheyDoForTheirAuthors(t *testing.T) {
	type texts = map[string]string
	cases := map[string]struct {
		texts   texts
		remarks []string
	}{
		"no return": {
			texts{"a.cpp": movingTo(withoutReturns, "(noter(tour), 3)")}, []string{"a.cpp, line 6: this function may end"},
		},
		"a path without one": {
			texts{"a.cpp": movingTo("int f(int n) {\nif (n) return 3;\n}", "f(tour)")}, []string{"a.cpp, line 4: this function"},
		},
		"in a lambda": {
			texts{"a.cpp": movingTo("auto f = []() -> int { cerr << 1; };", "(f(), 3)")}, []string{"a.cpp, line 2: this function"},
		},
		"no value": {
			texts{"a.cpp": movingTo("int f() { int n; n += 3; return n; }", "f()")}, []string{"a.cpp, line 2: a variable may"},
		},
		"UTF-16": {
			texts{"a.cpp": inUTF16("\ufeff#include \"t.txt\"\r\n" + movingTo("// é", "x")), "t.txt": inUTF16("\ufeffint x = 3;")}, nil,
		},
		"Windows paths": {texts{
			"a.cpp":        movingTo(`#include "INC\Outils.h"`+"\n"+`#include "..\..\Jeu.h"`+"\n"+`#include <sys\types.h>`, "x"),
			"inc/outils.h": "int x = 3;", "outils.h": "#error",
		}, nil},
		"C++20": {texts{"a.cpp": movingTo("#include <bit>", "std::popcount(7u)")}, nil},
		"C++14": {texts{"a.cpp": movingTo("int size = 3;", "size")}, nil},
		"C":     {texts{"a.c": movingTo(inC, "three()")}, nil},
	}
	for _, command := range []string{"", "clang++"} {
		t.Run("CXX="+command, func(t *testing.T) {
			c := compiler(t)
			if command != "" {
				c = compilerNamed(t, command)
			}
			for name, want := range cases {
				if name == "no value" && c.zeroingFlags() == nil || name == "C++20" && !c.since(10, 10) {
					continue
				}
				result, remarks := outcomeWith(t, c, folderOf(t, want.texts))
				if result != takes || strings.Contains(remarks, "line 7") {
					t.Errorf("%s: got %q\n%s", name, result, remarks)
				}
				check(t, name, remarks, want.remarks...)
			}
		})
	}
}

func TestOnlyTheFunctionAtRiskLosesItsOptimisation(t *testing.T) {
	if runtime.GOARCH != "amd64" || compiler(t).isClang {
		t.Skip("it relies on what g++ leaves in a register")
	}
	const optimised = "\n#ifndef __OPTIMIZE__\n#define relay(tour) relay(0)\n#endif"
	s := folderOf(t, map[string]string{"a.cpp": movingTo(withoutReturns+optimised, "A().relay(tour)")})
	if result, remarks := outcome(t, s); result != takes {
		t.Errorf("got %q\n%s", result, remarks)
	}
}

func TestTheUsersFlagsWin(t *testing.T) {
	s := folderOf(t, map[string]string{"a.cpp": movingTo("#ifdef __OPTIMIZE__\n#error\n#endif", "3")})
	if result, remarks := outcomeWith(t, compilerNamed(t, "g++ -O0"), s); result != takes {
		t.Errorf("got %q\n%s", result, remarks)
	}
}

func TestACompilerThatCannotBuildTheExampleIsTheMachinesFault(t *testing.T) {
	_, err := compilerNamed(t, "gcc").Build(context.Background(), Example(), t.TempDir())
	var refusal *BuildError
	if !errors.Is(err, errBadCompiler) || errors.As(err, &refusal) {
		t.Errorf("got %v", err)
	}
	if result, _ := outcome(t, Example()); result != takes {
		t.Errorf("the example plays %q", result)
	}
}

func TestMessagesAreTheStudentsOwnAndSafeToPrint(t *testing.T) {
	const faulty = "#include <algorithm>\nstruct P {};\nvoid f(P* p) { int unused; /* \x1b[2J out of memory */\n std::sort(p, p + 2); }"
	built, err := compiler(t).Build(context.Background(), folderOf(t, map[string]string{
		"é/a.cpp": movingTo(faulty, "3"), "jeu.cpp": files["jeu.cpp"],
	}), t.TempDir())
	if !errors.Is(err, errCompile) || len(built.Notes) != 1 {
		t.Errorf("got %v, with the notes %v", err, built.Notes)
	}
	check(t, "messages", built.Messages, "é/a.cpp:4:", "warning: unused variable", "é/a.cpp:5:", "error: ")
	for _, unwanted := range []string{"\x1b", "/usr", "/submission", "../", "./é"} {
		if strings.Contains(built.Messages, unwanted) {
			t.Errorf("%q is in\n%s", unwanted, built.Messages)
		}
	}
	if cut := shortened(strings.Repeat("a line\n", maxMessageBytes)); len(cut) > maxMessageBytes || !strings.HasSuffix(cut, "line\n...\n") {
		t.Errorf("%d bytes are kept", len(cut))
	}
}

func TestTheUnitThatIAMeansIsTheOneThatMoves(t *testing.T) {
	// Unit 1 is in the corner, and unit 2 at x = 3, y = 1. The turn's number picks the case.
	const ia = `#include "ia0.h"
void ia(int tour, type_jeu& jeu, type_deplacement& d) {
  type_unite *unites = jeu.armees[0].unites, morte = unites[1];
  static type_unite copie;
  copie = morte;
  type_deplacement coups[] = {
    {0, 0, 3, 0, unites + 1}, {0, 0, 3, 0, &morte}, {0, 0, 3, 0, (type_unite*)8}, {0, 0, 1, 0, unites + 1}, {3, 1, 3, 0, unites},
    {0, 0, 3, 2, &copie}, {4, 2, 7, 2, nullptr}, {4, 2, 3, 2, nullptr}, {-1, -1, 3, 0, &copie}, {0, 0, 3, 0, &copie}};
  d = coups[tour - 1];
}`
	built, err := compiler(t).Build(context.Background(), folderOf(t, map[string]string{"a.cpp": ia}), t.TempDir())
	must(t, err)
	var requests string
	for _, turn := range strings.Fields("1 2 3 4 5 6 7 8 9 10") {
		requests += "go 500 " + turn + " 1 3 1 9 1 1 2 9 2 4 9 2 8 8\n"
	}
	command := exec.Command(filepath.Join(built.Program.Folder, built.Program.Name))
	command.Stdin = strings.NewReader(requests)
	out, err := command.Output()
	must(t, err)
	const want = "2 1 4\n1 1 4\n1 1 4\n1 1 2\n2 1 4\n2 3 4\n2 3 8\n0 3 4\n2 1 4\n2 1 4\n"
	if got := strings.ReplaceAll(string(out), "move ", ""); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestIAReadsItsLimitWithTheCoursesHeaders(t *testing.T) {
	const clock = `#include "kit_temps.h"
#include <unistd.h>
int column() {
  usleep(60000);
  if (kit_temps_limite() != 500 || kit_temps_utilise() >= 50) return 1;
  while (kit_temps_utilise() < 50) {}
  return 3;
}`
	texts := map[string]string{"a.cpp": movingTo(clock, "column()"), "jeu.h": sample(t, "class/course/jeu.h")}
	if result, remarks := outcome(t, folderOf(t, texts)); result != takes {
		t.Errorf("got %q\n%s", result, remarks)
	}
}

func TestTheFilesOfTheReleasedKitAreStillItsOwn(t *testing.T) {
	t.Parallel()
	texts := map[string]string{"main.cpp": sample(t, "3af4afe/main.cpp"), "appli.cpp": sample(t, "3af4afe/appli.cpp"), "ia0.cpp": someIA}
	result, remarks := outcome(t, folderOf(t, texts))
	check(t, "remarks", remarks, "main.cpp is left out: it is the kit's own", "appli.cpp is left out: it is the kit's own")
	if byHand, _ := talk(byHand(t, texts, "main.cpp", "jeu.cpp", "ia0.cpp")); result != takes || byHand != takes {
		t.Errorf("got %q, and by hand %q", result, byHand)
	}
}

func TestThePrecompiledHeaderIsUsedAndThenRemoved(t *testing.T) {
	c := compilerNamed(t, "g++ -H")
	if c.isClang {
		t.Skip("only g++ has one")
	}
	c.precompiled.builds = buildsBeforePrecompiling
	built, err := c.Build(context.Background(), Example(), t.TempDir())
	must(t, err)
	b := build{Compiler: c, plan: &plan{}, dir: built.Program.Folder, library: c.precompiled.content}
	b.runner = runner{sandbox: c.sandbox, folder: b.dir, limit: c.TimeLimit}
	output, err := b.attempt(context.Background(), compilation{source: "ia0.cpp", object: "../0.o", hasLibrary: true})
	must(t, err)
	// With -H, g++ lists each header that it reads.
	if strings.Contains(output, "streambuf") || !strings.Contains(output, "jeu.h") {
		t.Errorf("the library is read again:\n%.500s", output)
	}
	if _, err := os.Stat(filepath.Join(b.dir, precompiledHeader)); err == nil {
		t.Error("it stays in the bot's folder")
	}
}
