//go:build linux && !gccgo

package ui

import (
	"testing"

	"bergerie/ai/solve"
	"bergerie/save"
	"bergerie/save/record"
)

func withLittleMemory(t *testing.T) {
	skipIfShort(t)
	solve.LimitMemory(32<<20, nil)
	t.Cleanup(func() { solve.LimitMemory(0, nil) })
}

func TestLevel5AndTheCoachSayWhenMemoryIsShort(t *testing.T) {
	withLittleMemory(t)
	openLamb(t, 6, "", "level5").presses("9").sees("Level 5 plays by proof").seesNo("memory")
	openLamb(t, 10, "", "level5").presses("9").sees("Level 5 plays by proof", "Short of memory").presses("z Enter").reads("Only one move wins").seesNo("memory")
	p := openLamb(t, 10, "", "").presses("9 h").reads("memory is too short to tell how soon.").seesNo("Short of memory")
	p.presses("x").sees("Short of memory")
	openLamb(t, 40, "", "level5").presses("9").sees("Level 5 is short of memory: its move", "is not proved.")
	openLamb(t, 40, "level1", "").presses("A").sees("unchecked, as memory is too short")
	openLamb(t, 40, "", "").presses("h").reads("by search: memory is too short to be sure.")
	open(t, Options{}).hasFile("saves/x.txt", "[Position 10x10:a3,c3,b10,d10,f10:b2:lamb]\nb2-a1 c3-b2").presses("l Enter").presses("u").reads("Memory is short")
}

func TestAShortageShowsInFrench(t *testing.T) {
	withLittleMemory(t)
	options := Options{Seed: 1, Look: save.Look{Language: "fr"}, Game: lambGame(t, 10), Seats: [2]record.Seat{1: {Machine: "level5"}}}
	open(t, options).presses("9").sees("Mémoire insuffisante")
	options.Game, options.Seats = lambGame(t, 40), [2]record.Seat{}
	open(t, options).presses("h").reads("la mémoire manque pour en être sûr.")
}

func TestTheLargestBoardIsPlayedUnderUlimit(t *testing.T) {
	skipIfShort(t)
	t.Setenv("CGO_ENABLED", "0")
	program := build(t)
	const command = `; exec "$0" --level 5 --size 100 --memory 4000`
	roomy := launch(t, "", "sh", "-c", "ulimit -d 550000"+command, program)
	roomy.awaits("top row")
	roomy.types("9").awaits("proof")
	roomy.types("\x03").isRestored()
	for _, limit := range []string{"-d 250000", "-d 150000"} {
		r := launch(t, "", "sh", "-c", "ulimit "+limit+command, program)
		r.awaits("top row")
		r.types("9").awaits("Short")
		r.types("h").awaits("★")
		r.types("x").awaits("~0")
		r.types("\x03").isRestored()
	}
}
