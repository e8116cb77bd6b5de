//go:build !gccgo

package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	goExample     = regexp.MustCompile("(?ms)^```go\n(.*?)^```")
	packageClause = regexp.MustCompile(`(?m)^package (\w+)$`)
)

// goExamples returns every Go example of a page of the manual, by the name of its package.
func goExamples(t *testing.T, page string) map[string]string {
	text, err := os.ReadFile(filepath.Join("../../docs", page))
	if err != nil {
		t.Fatal(err)
	}
	examples := map[string]string{}
	for _, block := range goExample.FindAllStringSubmatch(string(text), -1) {
		clause := packageClause.FindStringSubmatch(block[1])
		if clause == nil || examples[clause[1]] != "" {
			t.Fatalf("%s has an example that is not a whole package of its own:\n%s", page, block[1])
		}
		examples[clause[1]] = block[1]
	}
	return examples
}

// buildWith builds the program as if the module also held some files, given by their paths from its root.
func buildWith(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	write := func(name string, content []byte) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, content, 0o644); err != nil {
			t.Fatal(err)
		}
		return path
	}
	replacements := map[string]string{}
	for path, source := range files {
		replacements[path] = write(strings.ReplaceAll(path, "/", "-"), []byte(source))
	}
	overlay, err := json.Marshal(struct{ Replace map[string]string }{replacements})
	if err != nil {
		t.Fatal(err)
	}
	program := filepath.Join(dir, "bergerie.exe")
	build := exec.Command("go", "build", "-overlay", write("overlay.json", overlay), "-o", program, "./cmd/bergerie")
	build.Dir = "../.."
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return program
}

// TestTheManualsExamplesWorkWhereItSaysToSaveThem takes them from the pages, so that it also covers a new one.
func TestTheManualsExamplesWorkWhereItSaysToSaveThem(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the program")
	}
	files := map[string]string{}
	for name, source := range goExamples(t, "buffy.md") {
		files["cmd/bergerie/"+name+".go"] = packageClause.ReplaceAllString(source, "package main")
	}
	for name, source := range goExamples(t, "robots.md") {
		files["board/robots/"+name+"/"+name+".go"] = source
		files["cmd/bergerie/import_"+name+".go"] = "package main\n\nimport _ \"bergerie/board/robots/" + name + "\"\n"
	}
	program := buildWith(t, files)
	scenario := filepath.Join(t.TempDir(), "scenario.txt")
	if err := os.WriteFile(scenario, []byte("size 4x1\nworld cylinder\nbouncy 4 1\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	for want, args := range map[string][]string{
		`"strategy":"oldest"`:   {"buffy", "stats", "--strategy", "oldest", "--runs", "10", "--json"},
		`"kind":"bouncy","x":1`: {"robots", "run", scenario, "--steps", "1", "--json"},
	} {
		command := exec.Command(program, args...)
		command.Env = append(os.Environ(), "BERGERIE_HOME="+t.TempDir())
		out, err := command.CombinedOutput()
		if err != nil || !strings.Contains(strings.Join(strings.Fields(string(out)), ""), want) {
			t.Errorf("%v: want %s, got %s (%v)", args, want, out, err)
		}
	}
}
