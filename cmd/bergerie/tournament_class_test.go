//go:build linux && !gccgo

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// soundMove ends an ia by moving its first unit one column, and leaves a file in its working directory.
const soundMove = `
  fclose(fopen("litter", "w"));
  for (type_unite& u : jeu.armees[jeu.joueur].unites)
    if (u.valide) { d = {u.x, u.y, u.x > 0 ? u.x - 1 : 1, u.y, &u}; return; }`

func submission(body string) string {
	return "#include <cstdio>\n#include \"ia0.h\"\nvoid ia(int tour, type_jeu& jeu, type_deplacement& d) {\n" + body + "\n}\n"
}

func writeClass(t *testing.T, dir string) {
	for name, body := range map[string]string{
		"sound/ia0.cpp": `printf("move 1 1 1\n");` + soundMove,
		"flee.c":        "",
		"broken.cpp":    "undeclared();",
		"it's late.cpp": `static int calls; if (++calls == 3) *(volatile int*)0 = 1;` + soundMove,
	} {
		path := filepath.Join(dir, "class", name)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(submission(body)), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAClassIsPlayedByOneCommandAwayFromTheCheckout(t *testing.T) {
	need(t, "g++")
	program, dir, temporary := buildProgram(t), t.TempDir(), t.TempDir()
	writeClass(t, dir)
	shell := func(line string) result {
		var out, errOut strings.Builder
		command := exec.Command("sh", "-c", line)
		path := filepath.Dir(program) + ":" + os.Getenv("PATH")
		command.Env = []string{"PATH=" + path, "BERGERIE_HOME=" + t.TempDir(), "TMPDIR=" + temporary}
		command.Dir, command.Stdout, command.Stderr = dir, &out, &errOut
		_ = command.Run() // The status is in the result.
		return result{command.ProcessState.ExitCode(), out.String(), errOut.String()}
	}
	const line = "bergerie tournament war --class class --games 2 --seed 1 --move-time 1m --records games --csv"
	shell("CXX=no-such-compiler "+line).expect(t, exitFailed, "no-such-compiler")
	r := shell(line).expect(t, 0, "\nsound,6,0,0,0,", "\nit's late,4,2,0,2,", "\nflee.c,2,4,0,4,", "\nbroken,0,6,0,6,")
	for text, count := range map[string]int{
		"your rights": 0, "broken.cpp:4": 1, "First forfeit": 3, "did not fill in": 1, `plays as "flee.c"`: 1,
	} {
		if strings.Count(r.errOut, text) != count {
			t.Errorf("%q is not there %d times:\n%s", text, count, r.errOut)
		}
	}
	if left := shell(`find . "$TMPDIR" -name litter -o -name 'bergerie-*'`).expect(t, 0); left.out != "" {
		t.Errorf("left behind: %s", left.out)
	}
	shell("cat games/logs/*sound*.log").expect(t, 0, "! move 1 1 1", "< ready", "bergerie retry games/")

	// The crash comes at the third call, so only the earlier requests bring it back.
	retry := regexp.MustCompile(`bergerie retry .*late.cpp.*`).FindString(r.errOut)
	shell(retry).expect(t, 0, "The bot forfeits: it stopped: signal: segmentation fault")
	if _, err := exec.LookPath("gdb"); err == nil {
		shell(retry+" --debugger 'gdb -nx -batch'").expect(t, 0, "SIGSEGV", "late.cpp:4")
	}
	if own := shell("cat games/logs/*-sound.side1.log").expect(t, 0).out; strings.Contains(own, "! move 1 1 1") {
		t.Errorf("a log holds what the rival printed:\n%s", own)
	}

	// The records lie in the class's folder, and are no entrant.
	const inside = "bergerie tournament war --class class --games 2 --move-time 1m --records class/games --csv --resume"
	r = shell("mv games class; cp class/sound/ia0.cpp class/broken.cpp; "+inside).expect(t, 0, "\nflee.c,0,6,0,6,")
	mustHold(t, r.errOut, `"broken" has changed`, "already played: 6 of 12")
	if strings.Contains(r.out, "games") || strings.Contains(r.out, "not compile") {
		t.Errorf("got %s", r.out)
	}
}
