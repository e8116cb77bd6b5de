//go:build !gccgo && !windows

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnUnknownTargetListsTheKnownOnes(t *testing.T) {
	if err := checkTargets([]string{"linux/amd64", "plan9/386"}); err == nil || !strings.Contains(err.Error(), solarisSparc) {
		t.Errorf("got %v", err)
	}
}

func TestAMissingCompilerNamesItsPackages(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if err := new(release).build(linuxSparc); err == nil || !strings.Contains(err.Error(), "install gccgo-sparc64-linux-gnu") {
		t.Errorf("got %v", err)
	}
}

func TestAChangedUnisegIsNoticed(t *testing.T) {
	if _, err := withoutGenerics("package uniseg"); err == nil {
		t.Error("got no error")
	}
}

// fakeCompiler claims to be for Solaris, and makes every output a program that prints "e1-d2".
func fakeCompiler(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "gccgo")
	script := `#!/bin/sh
[ "$1" = -dumpmachine ] && echo sparcv9-sun-solaris2.11
while [ $# -gt 1 ]; do
	[ "$1" = -o ] && printf '#!/bin/sh\necho e1-d2\n' >"$2" && chmod +x "$2"
	shift
done
`
	if err := os.WriteFile(path, []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestTheKitRefusesAProgramThatPlaysOtherMoves(t *testing.T) {
	for moves, passes := range map[string]bool{"e1-d2": true, "e1-f2": false} {
		dir := t.TempDir()
		script, err := kitScript([]goPackage{{ImportPath: "bergerie/cmd/bergerie", Name: "main"}}, moves)
		if err == nil {
			err = bundle{"build.sh": {[]byte(script), 0o755}}.writeTo(dir)
		}
		if err != nil {
			t.Fatal(err)
		}
		_, err = output(dir, []string{"GCCGO=" + fakeCompiler(t)}, "sh", "build.sh")
		if (err == nil) != passes {
			t.Errorf("expecting %s: got %v", moves, err)
		}
	}
}

func TestASolarisCompilerAddsTheBinaryPackage(t *testing.T) {
	if testing.Short() {
		t.Skip("it vendors the module")
	}
	t.Setenv("GCCGO", fakeCompiler(t))
	r := release{out: t.TempDir()}
	if err := r.run([]string{solarisSparc}); err != nil {
		t.Fatal(err)
	}
	for archive, program := range map[string]string{"bergerie-solaris-sparc64": "bergerie", "bergerie-solaris-sparc64-kit": "src/golang.org/x/sys/unix/unix.go"} {
		listing, err := exec.Command("tar", "-tzf", filepath.Join(r.out, archive+".tar.gz")).Output()
		for _, name := range []string{program, "README.md", "bergerie.1"} {
			if !strings.Contains(string(listing), archive+"/"+name+"\n") {
				t.Errorf("%s lacks %s (%v)", archive, name, err)
			}
		}
	}
}
