package main

import (
	"strings"
	"testing"

	"bergerie/ai/solve"
)

func restoreMemory(t *testing.T) { t.Cleanup(func() { solve.LimitMemory(0, nil) }) }

func TestEveryCommandThatSolvesTakesMemory(t *testing.T) {
	for _, line := range []string{
		"", "war", "buffy", "robots", "resume", "replay x", "solve", "engine --player level5", "tournament lamb level5 level1",
		"selfplay level5 level1",
	} {
		bergerie("", line+" --memory 031").expect(t, exitUsage, "--memory goes from 32 to 1048576, not 31")
	}
	bergerie("", "solve --memory 1G").expect(t, exitUsage, "--memory takes a whole number", `"1G"`)
	bergerie("", "solve --help").expect(t, 0, "2048")
}

func TestAShortageIsToldOnceOnStandardError(t *testing.T) {
	if testing.Short() {
		t.Skip("it proves several boards")
	}
	restoreMemory(t)
	const position = "10x10:b10,d10,f10,h10,j10:e1:wolves\n"
	for _, c := range []struct{ input, line, out, note string }{
		{"", "solve --size 10", "wolves win (proved", "short of memory (32 MiB): no table fits"},
		{"", "solve --size 10 --lang fr", "les loups gagnent", "mémoire insuffisante (32 Mio)"},
		{"", "solve --size 40", "unknown", "might give the answer"},
		{position + position, "solve --batch", "wolves -\nwolves -\n", "no table fits"},
		{"bergerie 1 lamb\ngo 9000 " + position + "go 9000 " + position, "engine --player level5", "ready\nmove ", "(32 MiB): level 5"},
		{"", "selfplay level1 level5 --size 10 --seed 1", "e1-", "(32 MiB): level 5"},
		{"", "tournament lamb level1 level5 --size 10 --games 1 --move-time 20ms", "level5", "(32 MiB): level 5"},
	} {
		r := bergerie(c.input, c.line+" --memory 32").expect(t, 0, c.out)
		if strings.Count(r.errOut, c.note) != 1 || strings.Contains(r.out, "memory") {
			t.Errorf("%s: got %+v, want %q once", c.line, r, c.note)
		}
	}
	for _, line := range []string{"solve --size 8", "solve --size 12", "selfplay level5 level5"} {
		if r := bergerie("", line+" --memory 32").expect(t, 0); r.errOut != "" {
			t.Errorf("%s: got %q, though more memory would not help", line, r.errOut)
		}
	}
}
