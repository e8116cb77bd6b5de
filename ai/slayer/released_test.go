package slayer

import (
	"fmt"
	"hash/fnv"
	"testing"

	"bergerie/board"
	"bergerie/board/buffy"
)

// The hashes are those of release fc0c75d.
func TestASeedGivesTheRunThatItGave(t *testing.T) {
	for strategy, want := range map[string]uint64{
		"nearest": 0xe2dfeb5f80fd4535, "intercept": 0x63df74b623a23cdc, "planner": 0xd6170e5a07e67d94,
	} {
		hash := fnv.New64()
		for seed, s := range [][4]int{
			{50, 50, 10, 20}, {1, 1, 2, 3}, {1, 30, 3, 4}, {12, 9, 5, 17}, {200, 90, 70, 300}, {1000, 1000, 3, 2},
		} {
			setup := buffy.Setup{Size: board.Size{Width: s[0], Height: s[1]}, Vampires: s[2], Humans: s[3]}
			e, err := Experiment(setup, strategy, uint64(seed))
			if err != nil {
				t.Fatal(err)
			}
			run, _ := e.Start(seed)
			for f := &run.Field; f.Turn() < 40 || f.Turn() < 150 && strategy != "planner"; run.Step() {
				for kind := buffy.Human; kind <= buffy.Buffy; kind++ {
					for i := 0; i < f.Count(kind); i++ {
						_, _ = fmt.Fprint(hash, kind, f.At(kind, i))
					}
				}
				_, _ = fmt.Fprint(hash, f.Events())
			}
		}
		if got := hash.Sum64(); got != want {
			t.Errorf("%s: got %#x", strategy, got)
		}
	}
}
