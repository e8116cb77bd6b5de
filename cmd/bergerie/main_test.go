package main

import (
	"context"
	"os"
	"strings"
	"testing"
)

// TestMain keeps the tests away from the user's own locale and settings.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "bergerie")
	if err != nil || os.Setenv("BERGERIE_HOME", home) != nil || os.Setenv("LC_ALL", "C.UTF-8") != nil {
		panic("cannot set up the tests")
	}
	defer func() { _ = os.RemoveAll(home) }()
	m.Run()
}

type result struct {
	status      int
	out, errOut string
}

func bergerie(input, line string, more ...string) result {
	var out, errOut strings.Builder
	status := run(context.Background(), append(strings.Fields(line), more...), strings.NewReader(input), &out, &errOut)
	return result{status, out.String(), errOut.String()}
}

func (r result) expect(t *testing.T, status int, texts ...string) result {
	t.Helper()
	stream := r.out
	if status != 0 {
		stream = r.errOut
	}
	if r.status != status {
		t.Fatalf("got %+v, want status %d", r, status)
	}
	for _, text := range texts {
		if !strings.Contains(stream, text) {
			t.Errorf("%q is missing from %+v", text, r)
		}
	}
	return r
}

func TestWrongUsageNamesItsCause(t *testing.T) {
	for line, cause := range map[string]string{
		"--size 3x8":           "from 4 to 100",
		"--size big":           "not a size",
		"--wolves 0":           "1 to 24 wolves",
		"--start b1":           "from a1 to g1",
		"--first me":           "lamb or wolves",
		"--level 9":            "from 1 to",
		"--play me":            "both or none",
		"--seed -1":            "not a seed",
		"--colour":             "unknown flag",
		"chess":                "unknown command",
		"engine":               "player",
		"engine --player best": "level1",
	} {
		bergerie("", line).expect(t, exitUsage, cause)
	}
}

func TestHelpListsFlagsAndCommands(t *testing.T) {
	bergerie("", "--help").expect(t, 0, "--play", "engine", "Examples")
}

func TestEngineSpeaksTheProtocol(t *testing.T) {
	bergerie("bergerie 1 lamb\ngo 1000 4x4:a3,d4:c3:lamb\nquit\n", "engine --player level2").expect(t, 0, "ready\nmove c3-b4\n")
	bergerie("bergerie 9 lamb\n", "engine --player level2").expect(t, exitFailed, "9")
}

func TestASeedRepeatsAGame(t *testing.T) {
	first := bergerie("", "selfplay level1 level2 --seed 5").expect(t, 0, "e1-")
	if again := bergerie("", "selfplay level1 level2 --seed 5"); again != first {
		t.Errorf("%+v, then %+v", first, again)
	}
	if other := bergerie("", "selfplay level1 level2 --seed 6"); other == first {
		t.Error("another seed gave the same game")
	}
}
