//go:build !gccgo && !windows

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const (
	solarisMachine = "sparcv9-sun-solaris2.11"
	linuxMachine   = "sparc64-linux-gnu"
	standings      = "  Player's name\n1 level1"
	// soundProgram is what a mock compiler builds, unless a test says otherwise.
	soundProgram = `case $1 in
selfplay) echo e1-d2 ;;
tournament) echo "` + standings + `"; [ "$GODEBUG" != gctrace=1 ] || echo 'gc 1 @0.1s' >&2 ;;
esac`
)

// station is a mock machine for the kit's script: a folder with a uname, a linker and compilers.
type station struct {
	*testing.T
	dir, shell string
}

func newStation(t *testing.T, system string) *station {
	s := &station{T: t, dir: t.TempDir(), shell: "sh"}
	s.script("bin/uname", "echo "+system)
	s.script("bin/gccgo", "exit 127") // hides any real one
	s.script("ld", "echo 'ld: Solaris Link Editors' >&2")
	s.script("program", soundProgram)
	return s
}

// inEachShell runs a test under sh and, if it is installed, under ksh93, which is Solaris's sh.
func inEachShell(t *testing.T, system string, test func(*station)) {
	for _, shell := range []string{"sh", "ksh93"} {
		shell := shell
		t.Run(shell, func(t *testing.T) {
			if _, err := exec.LookPath(shell); err != nil {
				t.Skip(err)
			}
			s := newStation(t, system)
			s.shell = shell
			test(s)
		})
	}
}

func (s *station) path(name string) string { return filepath.Join(s.dir, name) }

func (s *station) script(name, text string) string {
	if err := (bundle{name: {[]byte("#!/bin/sh\n" + text + "\n"), 0o755}}).writeTo(s.dir); err != nil {
		s.Fatal(err)
	}
	return s.path(name)
}

// compiler installs a mock that notes how it last linked. It fails on an argument that matches $REFUSE.
func (s *station) compiler(name, version, machine string) string {
	return s.script(name, fmt.Sprintf(`dir='%s'
case "$*" in
-dumpversion) echo %s ;;
-dumpmachine) echo %s ;;
-print-prog-name=ld) echo "$dir/ld" ;;
*${REFUSE:-nothing}*) exit 1 ;;
*"-o bergerie "*) echo "$0 $*" >"$dir/link"; cp "$dir/program" bergerie ;;
esac`, s.dir, version, machine))
}

// build runs the script, which must pass or fail as told, and say some things.
func (s *station) build(passes bool, settings []string, texts ...string) string {
	s.Helper()
	build, err := kitScript([]goPackage{{ImportPath: "bergerie/cmd/bergerie", Name: "main"}})
	if err != nil {
		s.Fatal(err)
	}
	r := release{expected: []checkedRun{{"selfplay", "e1-d2"}, {"tournament", standings}}}
	check, err := r.checkScript()
	if err != nil {
		s.Fatal(err)
	}
	s.script("kit/check.sh", string(check.content))
	command := exec.Command(s.shell, s.script("kit/build.sh", string(build.content)))
	command.Env = []string{"PATH=" + s.path("bin") + ":" + os.Getenv("PATH"), "GCC_DIR=" + s.path("gcc"), "MAPFILE=" + s.path("map")}
	command.Env = append(command.Env, settings...)
	out, err := command.CombinedOutput()
	if (err == nil) != passes {
		s.Fatalf("got %v:\n%s", err, out)
	}
	s.contains(string(out), texts...)
	return string(out)
}

func (s *station) contains(whole string, parts ...string) {
	s.Helper()
	for _, part := range parts {
		if !strings.Contains(whole, part) {
			s.Errorf("%q is missing from %q", part, whole)
		}
	}
}

func (s *station) lacks(whole, part string) {
	s.Helper()
	if strings.Contains(whole, part) {
		s.Errorf("%q is in %q", part, whole)
	}
}

func (s *station) read(name string) string {
	content, _ := os.ReadFile(s.path(name))
	return string(content)
}

func (s *station) linked(parts ...string) {
	s.Helper()
	s.contains(s.read("link"), parts...)
}

func TestTheKitFindsACompilerThatIsRecentEnough(t *testing.T) {
	inEachShell(t, "SunOS", func(s *station) {
		s.build(false, nil, "gccgo is missing")
		old := s.compiler("gcc/9/bin/gccgo", "9.5.0", solarisMachine)
		s.build(false, nil, "version 9, which is too old", "12 or later")
		s.compiler("bin/gccgo", "11.4.0", solarisMachine)
		named := s.compiler("gcc/12/bin/gccgo", "12", solarisMachine)
		newest := s.compiler("gcc/14/bin/gccgo", "14.2.0", solarisMachine)
		s.build(true, nil)
		s.linked(newest)
		s.build(true, []string{"GCCGO=" + named})
		s.linked(named)
		s.build(false, []string{"GCCGO=" + old}, "too old")
		active := s.compiler("bin/gccgo", "13.1.0", solarisMachine)
		s.build(true, nil)
		s.linked(active)
	})
}

func TestOnSolarisTheKitLinksWithAMapfileAndTheSocketLibraries(t *testing.T) {
	inEachShell(t, "SunOS", func(s *station) {
		s.compiler("bin/gccgo", "14", solarisMachine)
		s.lacks(s.build(true, []string{"LINK=-static-libgo"}), "Warning")
		s.linked("-static-libgo -lsocket -lnsl -lsendfile", "-Wl,-M,obj/map.vas47")
		s.contains(s.read("kit/obj/map.vas47"), "$mapfile_version 2\nRESERVE_SEGMENT", "VADDR = 0x800000000000;")
		systems := s.script("map", "")
		s.build(true, nil)
		s.linked("-Wl,-M," + systems)
	})
}

func TestTheKitWarnsIfItsLinkerTakesNoMapfile(t *testing.T) {
	inEachShell(t, "SunOS", func(s *station) {
		s.compiler("bin/gccgo", "14", solarisMachine)
		s.build(true, []string{"REFUSE=-M,"}, "Warning", "map.vas47 failed")
		s.script("ld", "echo GNU ld")
		s.build(true, nil, "Warning", "GNU ld")
		s.lacks(s.read("link"), "-M,")
	})
}

func TestElsewhereTheKitWarnsAndLinksForItsTarget(t *testing.T) {
	inEachShell(t, "Linux", func(s *station) {
		s.script("map", "")
		s.compiler("bin/gccgo", "14", solarisMachine)
		s.build(true, nil, "Warning", "lfstack")
		s.linked("-lsocket -lnsl -lsendfile")
		s.lacks(s.read("link"), "-M,")
		s.compiler("bin/gccgo", "14", linuxMachine)
		s.build(true, nil)
		s.lacks(s.read("link"), "-lsocket")
	})
}

func TestTheKitRefusesAProgramThatFailsItsChecks(t *testing.T) {
	inEachShell(t, "SunOS", func(s *station) {
		s.compiler("bin/gccgo", "14", solarisMachine)
		for _, fault := range []struct{ sound, faulty, message string }{
			{"e1-d2", "e1-f2", "Got:\ne1-f2"},
			{"1 level1", "1 random", "1 random"},
			{"gc 1", "", "collected no garbage"},
			{"tournament)", "tournament) echo lfstack.push invalid packing >&2; exit 2;", "lfstack.push"},
		} {
			s.script("program", strings.Replace(soundProgram, fault.sound, fault.faulty, 1))
			s.build(false, nil, "The check failed", fault.message)
		}
		s.build(true, []string{"CHECK=no"}, "check.sh has not been run")
	})
}
