package main

import (
	_ "embed" // for the script's template
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"text/template"
)

//go:embed build.sh.tmpl
var scriptTemplate string

// checkGame is the seeded game with which the kit checks what it has built.
const checkGame = "selfplay level2 level3 --seed 1"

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
	if _, err := output(dir, []string{"GCCGO=" + compiler, "CHECK=no"}, "sh", "build.sh"); err != nil {
		return err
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
	kit, err := r.documents()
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
	moves, err := output(r.moduleDir, nil, "go", append([]string{"run", program}, strings.Fields(checkGame)...)...)
	if err != nil {
		return nil, err
	}
	script, err := kitScript(packages, moves)
	kit["build.sh"] = file{[]byte(script), 0o755}
	return kit, err
}

// listPackages returns the program's packages outside the standard library, each after those it imports.
func (r *release) listPackages() ([]goPackage, error) {
	// The tag selects gccgo's files with no need for that compiler, and none depends on the processor.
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

func kitScript(packages []goPackage, moves string) (string, error) {
	var script strings.Builder
	err := template.Must(template.New("").Parse(scriptTemplate)).Execute(&script, struct {
		Packages    []goPackage
		Game, Moves string
	}{packages, checkGame, moves})
	return script.String(), err
}
