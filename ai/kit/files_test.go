package kit

import (
	"flag"
	"fmt"
	"go/format"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite files.go from docs/bots/cpp")

// The Solaris source kit cannot build a package that uses go:embed, so the files are copied into Go.
func TestTheProgramCarriesTheKitOfTheManual(t *testing.T) {
	source := "// Code generated from docs/bots/cpp by go test ./ai/kit -run Carries -update. DO NOT EDIT.\n\n" +
		"package kit\n\nvar files = map[string]string{\n"
	for _, name := range strings.Fields("Makefile README.md appli.cpp ia0.cpp ia0.h jeu.cpp jeu.h kit_coup.h kit_temps.h main.cpp") {
		content, err := os.ReadFile(filepath.Join("../../docs/bots/cpp", name))
		must(t, err)
		if !*update && files[name] != string(content) {
			t.Errorf("%s has changed: run go test ./ai/kit -run Carries -update", name)
		}
		literal := "`" + string(content) + "`"
		if strings.Contains(string(content), "`") {
			literal = fmt.Sprintf("%q", content)
		}
		source += fmt.Sprintf("%q: %s,\n\n", name, literal)
	}
	if *update {
		formatted, err := format.Source([]byte(source + "}\n"))
		must(t, err)
		must(t, os.WriteFile("files.go", formatted, 0o666))
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
