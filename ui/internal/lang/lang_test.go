//go:build !gccgo

package lang

import (
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"bergerie/board"
	"bergerie/ui/internal/text"
)

func TestASentenceHasACapitalUnlessItOpensWithAName(t *testing.T) {
	const opens, wraps, plays board.Message = "%s is taken", "%v (at last)", "it played %s"
	for err, want := range map[error]string{
		opens.With("e1"): "e1 is taken.", wraps.With(opens.With("e1")): "e1 is taken (at last).", wraps.With(plays.With("e1")): "It played e1 (at last).",
	} {
		if got := new(Catalogue).Sentence(err); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// messagesInUse finds every constant of the program that has the type of a
// message, and the file that it is in.
func messagesInUse(t *testing.T) map[board.Message]string {
	listing, err := exec.Command("go", "list", "-export", "-deps", "-f", "{{.ImportPath}}\t{{.Export}}\t{{.Dir}}\t{{join .GoFiles \"\\t\"}}", "bergerie/cmd/bergerie").Output()
	if err != nil {
		t.Fatal(err)
	}
	files, exports, messages := token.NewFileSet(), map[string]string{}, map[board.Message]string{}
	config := types.Config{Importer: importer.ForCompiler(files, "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })}
	for _, line := range strings.Split(strings.TrimSpace(string(listing)), "\n") {
		fields := strings.Split(line, "\t")
		exports[fields[0]] = fields[1]
		if !strings.HasPrefix(fields[0], "bergerie/") {
			continue
		}
		var sources []*ast.File
		for _, name := range fields[3:] {
			source, err := parser.ParseFile(files, filepath.Join(fields[2], name), nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			sources = append(sources, source)
		}
		info := types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
		if _, err := config.Check(fields[0], files, sources, &info); err != nil {
			t.Fatal(err)
		}
		for expression, value := range info.Types {
			kind, place := value.Type.String(), files.Position(expression.Pos()).String()
			isMessage := kind == "bergerie/board.Message" || kind == "bergerie/board.Reason"
			if _, literal := expression.(*ast.BasicLit); literal && isMessage && !strings.HasPrefix(filepath.Base(place), "french") {
				messages[board.Message(constant.StringVal(value.Value))] = place
			}
		}
	}
	return messages
}

var verbs = regexp.MustCompile(`%[0-9.]*[a-z%]`)

func TestEveryMessageHasATranslationAndEveryTranslationAMessage(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads the whole program")
	}
	inUse, french := messagesInUse(t), For("fr").messages
	for message, place := range inUse {
		if _, found := french[message]; !found && strings.IndexFunc(verbs.ReplaceAllString(string(message), ""), unicode.IsLetter) >= 0 {
			t.Errorf("%s: no French for %q", place, message)
		}
	}
	// The commands' help is checked where it is written, in cmd/bergerie.
	for message := range french {
		if _, isHelp := frenchHelp[message]; inUse[message] == "" && !isHelp {
			t.Errorf("nothing says %q", message)
		}
	}
}

func TestTranslationsKeepTheirDetailsAndFitLatin1AndASCII(t *testing.T) {
	for message, translation := range For("fr").messages {
		if strings.Join(verbs.FindAllString(string(message), -1), "") != strings.Join(verbs.FindAllString(translation, -1), "") {
			t.Errorf("%q has other details than %q", translation, message)
		}
		for _, r := range translation {
			if r != '?' && text.ASCII.Fold(r) == '?' || unicode.IsLetter(r) && r > unicode.MaxLatin1 {
				t.Errorf("%q cannot be shown everywhere: %q", r, translation)
			}
		}
	}
}
