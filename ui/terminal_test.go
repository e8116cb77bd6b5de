//go:build linux && !gccgo

package ui

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"bergerie/save"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/terminal"
)

// TestOnARealTerminal builds the program once for all its cases.
func TestOnARealTerminal(t *testing.T) {
	skipIfShort(t)
	program := build(t)
	// This screen is left alone while all the cases run, and must send nothing in that time.
	idle, _ := playWholeGame(t, program)
	for name, test := range map[string]func(*testing.T, string){
		"signals": testSignals, "kill": testKill, "closing": testClosing, "suspend": testSuspend,
		"bytes": testBytesSent, "terminals": testOldTerminals, "refusals": testRefusals, "robots": testRobotsAreKept,
		"keypad": testKeypad, "paste": testPaste, "sequences": testUnknownSequences, "layouts": testOtherLayouts,
		"split": testSplitSequences, "buttons": testMouseButtons, "scrolling": testScrolling, "modern": testModernTerminals,
		"truecolor": testTrueColor, "widths": testWidths, "encodings": testEncodings, "huge": testHugeTerminal,
		"typed-ahead": testTypedAhead,
	} {
		test := test
		t.Run(name, func(t *testing.T) { test(t, program) })
	}
	if sent := idle.outputUntilIdle(); sent != "" {
		t.Errorf("an idle screen sent %q", sent)
	}
}

func afterOneMove(t *testing.T, program string) *pseudoTerminal {
	r := launch(t, "", program, "--play", "both")
	r.awaits("quit")
	r.types("9").awaits("e1-f2")
	return r
}

func testSignals(t *testing.T, program string) {
	for _, signal := range []os.Signal{syscall.SIGTERM, syscall.SIGHUP, syscall.SIGINT} {
		r := afterOneMove(t, program)
		if err := r.command.Process.Signal(signal); err != nil {
			t.Fatal(err)
		}
		r.exits(0)
		r.isRestored()
		r.hasKept(1)
	}
}

func testKill(t *testing.T, program string) {
	r := afterOneMove(t, program)
	r.types("1919").awaits("g3-h4")
	if err := r.command.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	r.exits(-1)
	r.hasKept(4)
}

func testRobotsAreKept(t *testing.T, program string) {
	home := "BERGERIE_HOME=" + t.TempDir()
	r := launch(t, "", "env", home, program, "robots", "cage")
	r.awaits("quit")
	r.types("4").awaits("hurried")
	r.types("nq").awaits("robots is kept")
	r.exits(0)
	r = launch(t, "", "env", home, program, "robots", "spiral")
	r.awaits("unsaved")
	r.types("ns").awaits("cage")
}

func testClosing(t *testing.T, program string) {
	r := afterOneMove(t, program)
	r.endsWithItsTerminal()
}

func testSuspend(t *testing.T, program string) {
	r := launch(t, "", "bash", "-mc", program+" --play both; echo shell is back; read line; fg; echo status $?")
	r.awaits("quit")
	r.types("9").awaits("e1-f2")
	r.types("\x1a").isRestored()
	r.awaits("shell is back")
	r.resize(120, 40)
	r.types("\n").awaits(enterScreen)
	r.awaits("e1-f2")
	r.awaits("▀") // the pieces, at their larger size
	r.types("q").awaits("status 0")
}

// playWholeGame plays a game in which the wolves stand aside, and returns what the program sends for each move.
func playWholeGame(t *testing.T, program string) (r *pseudoTerminal, sent []string) {
	r = launch(t, "", program, "--play", "both")
	r.awaits("or click.")
	for _, move := range strings.Fields("e1-f2 b8-a7 f2-e3 a7-b6 e3-d4 b6-a5 d4-c5 h8-g7 c5-b6 g7-h6 b6-c7 h6-g5 c7-b8") {
		r.types(":" + move).outputUntilIdle()
		sent = append(sent, r.types("\r").awaits(move)+r.outputUntilIdle())
	}
	return r, sent
}

func testBytesSent(t *testing.T, program string) {
	_, outputs := playWholeGame(t, program)
	for i, sent := range outputs {
		t.Logf("move %d: %d bytes", i+1, len(sent))
		if len(sent) >= 2000 {
			t.Errorf("%d bytes for move %d: %q", len(sent), i+1, sent)
		}
	}
}

func testOldTerminals(t *testing.T, program string) {
	for environment, word := range map[string]string{
		"TERM=vt100 LANG=C": "Enter", "TERM=sun-color LANG=fr": "Entree", "TERM=linux LANG=fr_FR.UTF-8": "Entrée",
		"LANG=fr_FR.ISO8859-1": "Entr\xe9e", "LANG=fr_FR.ISO-8859-15@euro": "Entr\xe9e", "LANG=fr_FR.KOI8-R": "Entree",
	} {
		r := launch(t, environment, program)
		r.awaits(word)
		r.types("q").exits(0)
	}
	r := launch(t, "NO_COLOR=1", program)
	if sent := r.awaits("play the machine"); strings.Contains(sent, "8;5;") {
		t.Errorf("NO_COLOR is not honoured: %q", sent)
	}
}

func testRefusals(t *testing.T, program string) {
	for _, name := range []string{"", "dumb", "unknown"} {
		r := launch(t, "TERM="+name, program)
		r.exits(1)
		if strings.Count(r.awaits("export TERM=xterm\r\n"), "\n") != 1 {
			t.Errorf("TERM=%s: more than one line", name)
		}
	}
	command := exec.Command(program)
	command.Env = []string{"TERM=xterm", "BERGERIE_HOME=" + t.TempDir()}
	out, err := command.CombinedOutput()
	isOneLine := strings.Count(string(out), "\n") == 1
	if !errors.As(err, new(*exec.ExitError)) || !isOneLine || !strings.Contains(string(out), "needs a terminal") {
		t.Errorf("with no terminal: %v, %q", err, out)
	}
}

// The real program has no way to make a worker panic, so this one runs the real screen in the test's own binary.
func TestAPanicInAWorkerRestoresTheTerminal(t *testing.T) {
	if os.Getenv("PANIC") == "" {
		r := launch(t, "PANIC=yes", os.Args[0], "-test.run="+t.Name())
		r.awaits("quit")
		r.types("9").exits(1)
		r.isRestored()
		r.awaits("internal error: on purpose")
		r.hasKept(1)
		return
	}
	screen, err := terminal.Open()
	if err != nil {
		t.Fatal(err)
	}
	s := newShell(screen, lang.Locale{}, Options{Store: save.UserStore(), Game: lambGame(t, 8)})
	s.Runner.Start(func(*task.Job) func() {
		eventually(func() bool { return len(s.Store.Unfinished()) > 0 })
		panic("on purpose")
	})
	t.Error(s.Run())
}
