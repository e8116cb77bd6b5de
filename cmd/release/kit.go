package main

import (
	_ "embed" // for the script's template
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"text/template"

	"github.com/kballard/go-shellquote"
)

//go:embed build.sh.tmpl
var scriptTemplate string

// The kit checks the program that it has built with these two seeded runs. The tournament is there
// because libgo is known to crash on Solaris while it collects garbage, which one game never does.
const (
	checkGame       = "selfplay level2 level3 --seed 1"
	checkTournament = "tournament lamb level1 random --games 200 --seed 1 --move-time 1h --lang en --ascii"
)

// expectations holds what those runs print on this machine.
type expectations struct{ Moves, Standings string }

// goPackage is what the script needs to know of a package, from go list.
type goPackage struct {
	ImportPath, Name, Dir string
	GoFiles, EmbedFiles   []string
	Module                *struct{} // nil in the standard library
}

// buildKit writes the source kit and, given a Solaris cross compiler, the binary package too.
func (r *release) buildKit() error {
	kit, err := r.kit()
	if err != nil {
		return err
	}
	if err := r.pack("bergerie-solaris-sparc64-kit", kit); err != nil {
		return err
	}
	compiler, machine := compilerFromEnv()
	if !strings.HasPrefix(machine, "sparc") || !strings.Contains(machine, "solaris") {
		fmt.Fprintln(os.Stderr, "GCCGO names no Solaris SPARC compiler, so there is the source kit alone")
		return nil
	}
	dir := filepath.Join(r.tempDir, "kit")
	if err := kit.writeTo(dir); err != nil {
		return err
	}
	script := exec.Command("sh", "build.sh")
	script.Dir = dir
	script.Env = append(os.Environ(), "GCCGO="+compiler, "CHECK=no")
	script.Stderr = os.Stderr // The user must see its warnings even if it succeeds.
	if err := script.Run(); err != nil {
		return fmt.Errorf("build.sh: %w", err)
	}
	return r.packProgram(solarisSparc, filepath.Join(dir, "bergerie"))
}

func (r *release) kit() (bundle, error) {
	if err := r.makeStage(); err != nil {
		return nil, err
	}
	packages, err := r.listPackages()
	if err != nil {
		return nil, err
	}
	kit, err := r.documents(kitCommands)
	if err != nil {
		return nil, err
	}
	for _, p := range packages {
		for _, name := range p.GoFiles {
			if err := kit.addAs("src/"+p.ImportPath+"/"+name, filepath.Join(p.Dir, name)); err != nil {
				return nil, err
			}
		}
	}
	expected, err := r.expectations()
	if err != nil {
		return nil, err
	}
	script, err := kitScript(packages, expected)
	kit["build.sh"] = file{[]byte(script), 0o755}
	return kit, err
}

func (r *release) expectations() (expected expectations, err error) {
	play := func(line string) (string, error) {
		return output(r.moduleDir, nil, "go", append([]string{"run", program}, strings.Fields(line)...)...)
	}
	expected.Moves, err = play(checkGame)
	if err != nil {
		return expected, err
	}
	expected.Standings, err = play(checkTournament)
	return expected, err
}

// listPackages returns the program's packages outside the standard library, each after those it imports.
func (r *release) listPackages() ([]goPackage, error) {
	// The tag selects gccgo's files without that compiler. No file depends on the processor, so amd64 stands for SPARC.
	listing, err := output(r.stage, goEnv("solaris/amd64"), "go", "list", "-tags", "gccgo,"+r.tags, "-deps", "-json", program)
	if err != nil {
		return nil, err
	}
	var packages []goPackage
	for decoder := json.NewDecoder(strings.NewReader(listing)); decoder.More(); {
		var p goPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		if p.Module == nil {
			continue
		}
		if len(p.EmbedFiles) > 0 {
			return nil, fmt.Errorf("%s embeds files, which the kit's script does not provide for", p.ImportPath)
		}
		packages = append(packages, p)
	}
	return packages, nil
}

func kitScript(packages []goPackage, expected expectations) (string, error) {
	var script strings.Builder
	functions := template.FuncMap{"quote": func(text string) string { return shellquote.Join(text) }}
	err := template.Must(template.New("").Funcs(functions).Parse(scriptTemplate)).Execute(&script, struct {
		Packages         []goPackage
		Game, Tournament string
		Expected         expectations
		OldestGCC        int
	}{packages, checkGame, checkTournament, expected, oldestGCC})
	return script.String(), err
}
