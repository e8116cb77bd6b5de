package main

import (
	_ "embed" // for the script's template
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
)

//go:embed build.sh.tmpl
var scriptTemplate string

// goPackage is what the script needs to know of a package, from go list.
type goPackage struct {
	ImportPath, Name, Dir string
	GoFiles, EmbedFiles   []string
	Module                *struct{} // nil in the standard library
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
	kit["check.sh"], err = r.checkScript()
	if err != nil {
		return nil, err
	}
	kit["build.sh"], err = kitScript(packages)
	return kit, err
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

func kitScript(packages []goPackage) (file, error) {
	return script(scriptTemplate, struct {
		Packages  []goPackage
		OldestGCC int
	}{packages, oldestGCC})
}
