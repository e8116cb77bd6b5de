package ui

import (
	"strings"
	"testing"
	"time"

	"bergerie/ui/internal/keys"
)

func TestNothingIsPlayedBehindADialog(t *testing.T) {
	// The lamb's second move waits for the machine's answer.
	p := openLamb(t, 8, "", "level2").rushes("9 7 e").sees("Take back").seesNo("2. ")
	p.presses("n").sees("2. f2-e3")
	openLamb(t, 8, "", "level2").rushes("9 7 e").presses("y").seesNo("1. ")
	openLamb(t, 8, "", "level2").rushes("9 7 :").seesNo("2. ").presses("Esc").sees("2. f2-e3")
	openLamb(t, 8, "", "level2").rushes("9 :").sees("Lamb to move")

	p = openLamb(t, 8, "", "").plays("e1-d2 b8-a7").presses("v").rushes("Space ?")
	p.rushes("Esc Space").sees("move 0 of 1")
}

func TestASimulationWaitsBehindADialog(t *testing.T) {
	p := open(t, Options{Tab: "robots", Seed: 1}).rushes("Space ?")
	p.rushes("Esc Space").sees("Turn 1 ")
	p.rushes("Space ?").send(keys.Event("Esc"))
	for start := time.Now(); strings.Contains(p.text(), "Turn 2 "); {
		if time.Since(start) > hung {
			t.Fatal("it never goes on")
		}
	}
}
