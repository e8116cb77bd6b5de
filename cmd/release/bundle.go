package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"sort"
	"strings"
)

// bundle is a set of files, by their slash-separated names.
type bundle map[string]file

type file struct {
	content []byte
	mode    fs.FileMode
}

// add reads files and whole folders under root into the bundle.
func (b bundle) add(root string, names ...string) error {
	for _, name := range names {
		err := fs.WalkDir(os.DirFS(root), name, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			return b.addAs(path, filepath.Join(root, path))
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (b bundle) addAs(name, path string) error {
	content, err := os.ReadFile(path)
	b[name] = file{content, 0o644}
	return err
}

func (b bundle) names() []string {
	var names []string
	for name := range b {
		names = append(names, name)
	}
	sort.Strings(names)
	return names
}

func (b bundle) writeTo(dir string) error {
	for name, f := range b {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, f.content, f.mode); err != nil {
			return err
		}
	}
	return nil
}

// documents returns what every package holds: the README, the manual, and the dependencies' licences.
// The README tells its reader to start with the given commands.
func (r *release) documents(commands string) (bundle, error) {
	documents := bundle{}
	if err := documents.add(r.moduleDir, "README.md", "docs"); err != nil {
		return nil, err
	}
	readme, err := packageReadme(string(documents["README.md"].content), commands)
	if err != nil {
		return nil, err
	}
	documents["README.md"] = file{[]byte(readme), 0o644}
	documents["bergerie.1"] = documents["docs/bergerie.1"]
	modules, err := output(r.moduleDir, nil, "go", "list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", program)
	if err != nil {
		return nil, err
	}
	// The standard library is linked in too. libgo, which is gccgo's, has the same licence.
	goRoot, err := output(r.moduleDir, nil, "go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	for _, line := range strings.FieldsFunc(modules+"\ngo "+goRoot, func(r rune) bool { return r == '\n' }) {
		name, dir, _ := strings.Cut(line, " ")
		licences, _ := fs.Glob(os.DirFS(dir), "LICENSE*")
		for _, licence := range licences {
			if err := documents.addAs("licenses/"+name+"/"+licence, filepath.Join(dir, licence)); err != nil {
				return nil, err
			}
		}
	}
	return documents, nil
}

func (r *release) packProgram(target, binary string) error {
	name, commands := "bergerie", unixCommands
	if strings.HasPrefix(target, "windows") {
		name, commands = "bergerie.exe", windowsCommands
	}
	contents, err := r.documents(commands)
	if err != nil {
		return err
	}
	code, err := os.ReadFile(binary)
	if err != nil {
		return err
	}
	contents[name] = file{code, 0o755}
	if commands == unixCommands {
		contents["check.sh"], err = r.checkScript()
	}
	if err != nil {
		return err
	}
	return r.pack("bergerie-"+strings.ReplaceAll(target, "/", "-"), contents)
}
