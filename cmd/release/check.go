package main

import (
	_ "embed" // for the script's template
	"os"
	"path/filepath"
	"strings"
	"text/template"

	"github.com/kballard/go-shellquote"
)

//go:embed check.sh.tmpl
var checkTemplate string

const savedGames = "tournament war fusion flee ia1 --games 2 --seed 7 --move-time 1h --records saved --csv"

// checkedRuns are made in this order, in one folder. None depends on the clock.
var checkedRuns = []string{
	"selfplay level2 level3 --seed 1",
	"selfplay level3 level1 --seed 7 --size 12x10",
	// One game makes too little garbage to be collected.
	"tournament lamb level1 random --games 200 --seed 1 --move-time 1h",
	"solve --size 8x8",
	savedGames,
	"show saved/0002-fusion-ia1.txt",
	savedGames + " --resume",
	"buffy stats --runs 5 --size 20 --vampires 4 --humans 8 --seed 7 --csv",
	"robots run square --steps 100 --seed 7",
}

// checkedRun is a run of the program, and what it prints on this machine.
type checkedRun struct{ Arguments, Expected string }

// checkScript returns check.sh, which repeats some runs where a package is unpacked.
func (r *release) checkScript() (file, error) {
	if r.expected == nil {
		expected, err := r.runChecks()
		if err != nil {
			return file{}, err
		}
		r.expected = expected
	}
	return script(checkTemplate, r.expected)
}

func (r *release) runChecks() (runs []checkedRun, err error) {
	dir := filepath.Join(r.tempDir, "check")
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	native := filepath.Join(dir, "bergerie.exe") // Windows runs no file without this extension.
	if _, err := output(r.moduleDir, []string{"CGO_ENABLED=0"}, "go", "build", "-tags", r.tags, "-o", native, program); err != nil {
		return nil, err
	}
	for _, arguments := range checkedRuns {
		run := checkedRun{Arguments: arguments + " --lang en --ascii"}
		run.Expected, err = output(dir, []string{"BERGERIE_HOME=" + filepath.Join(dir, "home")}, native, strings.Fields(run.Arguments)...)
		if err != nil {
			return nil, err
		}
		runs = append(runs, run)
	}
	return runs, nil
}

// script fills in the template of a shell script, whose function quote makes one word of a text.
func script(text string, data interface{}) (file, error) {
	var filled strings.Builder
	functions := template.FuncMap{"quote": func(text string) string { return shellquote.Join(text) }}
	err := template.Must(template.New("").Funcs(functions).Parse(text)).Execute(&filled, data)
	return file{[]byte(filled.String()), 0o755}, err
}
