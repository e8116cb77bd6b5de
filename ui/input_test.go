//go:build linux && !gccgo

package ui

import (
	"strings"
	"syscall"
	"testing"

	"bergerie/save"
)

func paste(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

// hasPlayed quits, and checks the moves of the game that was kept.
func (r *pseudoTerminal) hasPlayed(moves string) {
	r.Helper()
	r.types("\x03").exits(0)
	kept := r.store.Unfinished()
	if len(kept) != 1 {
		r.Fatalf("kept %+v", kept)
	}
	record, err := save.Read(kept[0].Path)
	if got := strings.Join(record.Moves, " "); err != nil || got != moves {
		r.Errorf("played %q, want %q: %v", got, moves, err)
	}
}

func testKeypad(t *testing.T, program string) {
	for _, terminal := range []string{"xterm-256color", "tmux-256color", "vt100"} {
		r := launch(t, "TERM="+terminal, program)
		r.awaits("quit")
		r.types("\x1bOM" + "\x1bOy\x1bOq\x1bOw\x1bOs").hasPlayed("e1-f2 f8-e7 f2-e3 e7-f6")
	}
	// With NumLock off, xterm sends PgUp, End, Home and PgDn, and a sequence of its own for 5.
	r := launch(t, "", program, "--play", "both")
	r.awaits("quit")
	r.types("\x1b[5~\x1bOF\x1b[E\x1bOH\x1b[6~").hasPlayed("e1-f2 f8-e7 f2-e3 e7-f6")
}

func testPaste(t *testing.T, program string) {
	launch(t, "TERM=vt220", program).awaits("\x1b[?2004h")
	r := launch(t, "", program, "--play", "both")
	r.awaits("\x1b[?2004h")
	r.awaits("quit")
	r.types(paste("quinny\x03\x1a")).awaits("is not a move")
	r.types(paste("1. e1-d2 b8-a7\r2. d2-c3\r")).awaits("d2-c3")
	r.types(paste("a7-b6 q")).awaits("No move is played")
	r.types(":" + paste("2... a7 b6 {forced} 3) c3d4!")).awaits("c3-d4")
	// The refusal comes before the paste's end.
	r.types("\x1b[200~" + strings.Repeat("q9\r", 1<<20/3)).awaits("longer than 64 KiB")
	r.types("\x1b[201~s" + paste("qué\r") + "\r").awaits("as qué.")
	r.hasPlayed("e1-d2 b8-a7 d2-c3 a7-b6 c3-d4")
}

func testUnknownSequences(t *testing.T, program string) {
	for _, terminal := range []string{"xterm-256color", "vt100", "linux"} {
		r := launch(t, "TERM="+terminal, program, "--play", "both")
		r.awaits("quit")
		r.types("\x1b[99;9q" + "\x1b[?1;9c" + "\x1b[197z" + "\x1b[[q" + "\x1b[7$" + "\x1bOz" + "\x1bP>|q 391\x1b\\" +
			"\x1b]11;rgb:1919/q\x07")
		r.types("7").hasPlayed("e1-d2")
	}
}

func testOtherLayouts(t *testing.T, program string) {
	r := launch(t, "", program, "--play", "both")
	r.awaits("quit")
	r.types("Q").awaits("Caps Lock")
	r.types("9").awaits("e1-f2")
	r.types("й").awaits("without Latin letters")
}

func testTypedAhead(t *testing.T, program string) {
	ahead := strings.Repeat("9 1 ", 500)

	r := afterOneMove(t, program)
	r.types("q" + ahead).exits(0)
	r.isRestored()
	if kept := r.store.Unfinished(); len(kept) != 1 || kept[0].Plies != 1 {
		t.Errorf("keys after q were played: %+v", kept)
	}

	r = launch(t, "", "bash", "-mc", program+" --play both; echo shell is back; read line; fg")
	r.awaits("quit")
	r.types("9\x1a" + ahead).isRestored()
	r.awaits("shell is back")
	r.types("\n").awaits("e1-f2")
	r.hasPlayed("e1-f2")

	// The shell's kill wakes the program in the background, where it must not take the terminal.
	const killAndWait = "pid=$(jobs -p); kill %1; while kill -0 $pid; do sleep 0.05; done"
	r = launch(t, "", "bash", "-mc", program+" --play both; "+killAndWait+"; echo it has ended")
	r.awaits("quit")
	r.types("\x1a" + ahead).awaits("it has ended")

	r = afterOneMove(t, program)
	r.types(strings.Repeat("f", 20000))
	if err := r.command.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	r.exits(0)
	r.isRestored()
}
