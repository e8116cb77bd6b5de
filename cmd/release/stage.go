package main

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// makeStage writes a copy of the module, with its dependencies, that gccgo can compile.
func (r *release) makeStage() error {
	if r.staged {
		return nil
	}
	if err := os.Mkdir(r.stage, 0o755); err != nil {
		return err
	}
	sources := bundle{}
	if err := sources.add(r.moduleDir, "go.mod", "go.sum", "README.md", "ai", "board", "cmd", "docs", "save", "ui"); err != nil {
		return err
	}
	if err := sources.writeTo(r.stage); err != nil {
		return err
	}
	if _, err := output(r.stage, nil, "go", "mod", "vendor"); err != nil {
		return err
	}
	if err := r.replaceUnix(); err != nil {
		return err
	}
	properties := filepath.Join(r.stage, "vendor/github.com/rivo/uniseg/properties.go")
	source, err := os.ReadFile(properties)
	if err != nil {
		return err
	}
	plain, err := withoutGenerics(string(source))
	if err != nil {
		return err
	}
	err = os.WriteFile(properties, []byte(plain), 0o644)
	r.staged = err == nil
	return err
}

// replaceUnix replaces x/sys/unix, which does not link with gccgo and knows no solaris/sparc64.
func (r *release) replaceUnix() error {
	vendored := filepath.Join(r.stage, "vendor/golang.org/x/sys/unix")
	if err := os.RemoveAll(vendored); err != nil {
		return err
	}
	return os.Rename(filepath.Join(r.stage, "cmd/release/internal/unix"), vendored)
}

var genericSearch = regexp.MustCompile(`(?ms)^func propertySearch\[[^\n]*\n(.*?^})`)

// withoutGenerics writes out uniseg's one generic function for the two types that it is used with.
func withoutGenerics(source string) (string, error) {
	if !genericSearch.MatchString(source) {
		return "", errors.New("uniseg has changed: it has no generic propertySearch to rewrite")
	}
	source = strings.ReplaceAll(source, "propertySearch(lineBreakCodePoints", "propertySearch4(lineBreakCodePoints")
	return genericSearch.ReplaceAllString(source, `func propertySearch(dictionary [][3]int, r rune) (result [3]int) {
${1}

func propertySearch4(dictionary [][4]int, r rune) (result [4]int) {
${1}`), nil
}
