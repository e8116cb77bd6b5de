//go:build !gccgo && !windows

package main

import (
	"go/build"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

const moduleDir = "../.."

var (
	codeBlock   = regexp.MustCompile("(?ms)^```.*?^```")
	codeSpan    = regexp.MustCompile("`[^`\n]*`")
	linkTarget  = regexp.MustCompile(`\]\(([^)]*)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)$`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

// hasAnchor reports whether a page has a heading to which GitHub gives the anchor.
func hasAnchor(page, anchor string) bool {
	for _, match := range heading.FindAllStringSubmatch(codeBlock.ReplaceAllString(page, ""), -1) {
		words := notInAnchor.ReplaceAllString(strings.ToLower(match[1]), "")
		if strings.ReplaceAll(words, " ", "-") == anchor {
			return true
		}
	}
	return false
}

func linkResolves(files fs.FS, from, link string) bool {
	target, anchor, _ := strings.Cut(link, "#")
	if target == "" {
		target = path.Base(from)
	}
	target = path.Join(path.Dir(from), target)
	if anchor == "" {
		_, err := fs.Stat(files, target)
		return err == nil
	}
	page, err := fs.ReadFile(files, target)
	return err == nil && hasAnchor(string(page), anchor)
}

// deadLinks returns the relative links of the README and the manual that lead to no file or no heading.
func deadLinks(t *testing.T, files fs.FS) (dead []string) {
	t.Helper()
	checkPage := func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".md" {
			return err
		}
		page, err := fs.ReadFile(files, name)
		prose := codeSpan.ReplaceAllString(codeBlock.ReplaceAllString(string(page), ""), "")
		for _, match := range linkTarget.FindAllStringSubmatch(prose, -1) {
			if link := match[1]; !strings.Contains(link, "://") && !linkResolves(files, name, link) {
				dead = append(dead, name+": "+link)
			}
		}
		return err
	}
	for _, root := range []string{"README.md", "docs"} {
		if err := fs.WalkDir(files, root, checkPage); err != nil {
			t.Fatal(err)
		}
	}
	return dead
}

func TestDeadLinksAreFound(t *testing.T) {
	files := fstest.MapFS{
		"README.md": {Data: []byte("[a](docs/a.md#été-and---json) [b](docs/b.md) [c](docs/a.md#comment) `[d](code)`\n")},
		"docs/a.md": {Data: []byte("# Été, and `--json`\n[up](../README.md) [here](#gone)\n```sh\n# comment\n```\n")},
	}
	want := "README.md: docs/b.md, README.md: docs/a.md#comment, docs/a.md: #gone"
	if got := strings.Join(deadLinks(t, files), ", "); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestManualHasNoDeadLinkInTheRepository(t *testing.T) {
	for _, link := range deadLinks(t, os.DirFS(moduleDir)) {
		t.Error(link)
	}
}

func TestManualHasNoDeadLinkInAPackage(t *testing.T) {
	r := release{moduleDir: moduleDir}
	for _, commands := range []string{unixCommands, windowsCommands, kitCommands} {
		documents, err := r.documents(commands)
		if err != nil {
			t.Fatal(err)
		}
		files := fstest.MapFS{}
		for name, f := range documents {
			files[name] = &fstest.MapFile{Data: f.content}
		}
		for _, link := range deadLinks(t, files) {
			t.Error(link)
		}
	}
}

func TestAPackageHoldsTheLicenceOfGo(t *testing.T) {
	licence, err := os.ReadFile(filepath.Join(build.Default.GOROOT, "LICENSE"))
	if err != nil {
		t.Skip("this Go keeps its licence elsewhere")
	}
	documents, err := (&release{moduleDir: moduleDir}).documents(unixCommands)
	if got := string(documents["licenses/go/LICENSE"].content); got != string(licence) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAReadmeWithoutItsMarksIsRefused(t *testing.T) {
	if _, err := packageReadme("# Bergerie\n\ngo run ./cmd/bergerie\n", unixCommands); err == nil {
		t.Error("got no error")
	}
}
