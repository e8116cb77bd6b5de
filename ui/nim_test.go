//go:build linux && !gccgo

package ui

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// buildWithNim builds the program with one more file, which imports the game in testdata/nim.
func buildWithNim(t *testing.T) string {
	dir := t.TempDir()
	added, _ := filepath.Abs("../cmd/bergerie/nim.go")
	source, overlay := filepath.Join(dir, "nim.go"), filepath.Join(dir, "overlay.json")
	for path, text := range map[string]string{
		source:  "package main\nimport _ \"bergerie/ui/testdata/nim\"\n",
		overlay: fmt.Sprintf(`{"Replace": {%q: %q}}`, added, source),
	} {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return build(t, "-overlay", overlay)
}

func TestAGameDeclaredInOnePlaceNeedsNoOtherChange(t *testing.T) {
	skipIfShort(t)
	program := buildWithNim(t)

	r := launch(t, "", program)
	r.awaits("Nim")
	r.types("gg").awaits("perfect")
	r.types(":x2\r").awaits("thinking")
	r.awaits("Choose")
	r.types("sfirst\r").awaits("as first.")
	r.types("q").exits(0)

	home := "BERGERIE_HOME=" + r.store.Dir
	r = launch(t, home, program, "resume", "first")
	r.awaits("7/0")
	r.types("ssecond\r").awaits("as second.")
	r.types("\x1bOB\x1bOB\r").awaits("thinking") // The third legal move leaves four sticks.
	r.awaits("Choose")
	r.types("\x1bOB\x1bOB\r").awaits("You win")
	r.types("q").exits(0)

	run := func(input string, args ...string) string {
		t.Helper()
		command := exec.Command(program, args...)
		command.Env = []string{home}
		command.Stdin = strings.NewReader(input)
		out, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v\n%s", args, err, out)
		}
		return strings.Join(strings.Fields(string(out)), " ")
	}
	expect := func(got, want string) {
		t.Helper()
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q in it", got, want)
		}
	}
	expect(run("", "scores", "--game", "nim", "--csv"), "Player 1,1,1,0,0")
	expect(run("", "show", "second"), "Game nim")
	saved, _ := os.ReadFile(filepath.Join(home[len("BERGERIE_HOME="):], "saves", "second.txt"))
	if strings.Count(string(saved), "[Sticks") != 1 || strings.Count(string(saved), "[NorthName") != 1 {
		t.Errorf("saved twice, the record is\n%s", saved)
	}
	expect(run("bergerie 1 nim\ngo 100 7/0\n", "engine", "--player", "perfect"), "ready move x3")

	records := t.TempDir()
	expect(run("", "tournament", "nim", "perfect", "bot="+program+" engine --player perfect", "--sticks", "8", "--games", "2",
		"--records", records), "1 perfect 1 1 0 0")
	expect(run("", "show", filepath.Join(records, "0001-perfect-bot.txt")), "south won: the last stick is taken 1. x1 x3 2. x1 x3")
}
