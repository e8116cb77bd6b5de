package robots

import (
	"fmt"
	"hash/fnv"
	"testing"

	"bergerie/board"
)

// hashRuns sums up every act of some seeded runs of the five built-in kinds.
func hashRuns(t *testing.T, size board.Size, wraps bool) uint64 {
	hash := fnv.New64a()
	for seed := uint64(0); seed < 8; seed++ {
		world := newWorld(t, size.Width, size.Height, wraps)
		dice := board.NewDice(seed, 0)
		counts := make([]int, 5)
		for left := 1 + dice.Roll(size.Width*size.Height*2/3+1); left > 0; left-- {
			counts[dice.Roll(len(counts))]++
		}
		if err := Scatter(world, counts, &dice); err != nil {
			t.Fatal(err)
		}
		for _, robot := range world.Robots() {
			robot.SetSpeed(dice.Roll(4))
		}
		Run(world, 30, &dice, func(deed Deed) {
			_, _ = fmt.Fprintln(hash, deed.Robot, deed.To.X, deed.To.Y, world.Robot(deed.Robot).Heading(), deed.Fault)
		})
	}
	return hash.Sum64()
}

// The hashes come from running hashRuns on the code of release fc0c75d. Never change them.
func TestASeedGivesTheRobotsOfTheRelease(t *testing.T) {
	for _, c := range []struct {
		width, height int
		closed, torus uint64
	}{
		{1, 1, 0x72be262e2030fc7f, 0x72be262e2030fc7f},
		{1, 2, 0x93ad49c7fcb3eac7, 0x93ad49c7fcb3eac7},
		{2, 1, 0x8071be5cbd50ba17, 0x8071be5cbd50ba17},
		{2, 2, 0xcdcc82849083e4fa, 0xc7ce78227e8aab1a},
		{1, 7, 0xe2ed4699913dd2ea, 0x35c7c05670fd5934},
		{7, 2, 0xe8ba90e8d4795d55, 0xd7b6dd112f1d33a},
		{3, 3, 0xadc26e744351d15c, 0x87ab06394c07ac20},
		{4, 5, 0x3a3f03162f167ecc, 0x8a450b803e2a864b},
		{17, 11, 0xc93a8b4b92ba9d68, 0x8952010c4bc5f03b},
	} {
		size := board.Size{Width: c.width, Height: c.height}
		if closed, torus := hashRuns(t, size, false), hashRuns(t, size, true); closed != c.closed || torus != c.torus {
			t.Errorf("got {%d, %d, %#x, %#x},", c.width, c.height, closed, torus)
		}
	}
}
