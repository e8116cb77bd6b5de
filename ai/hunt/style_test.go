package hunt

import (
	"context"
	"hash/crc32"
	"strings"
	"testing"

	"bergerie/board/lamb"
)

func TestEveryLevelHasEveryStyle(t *testing.T) {
	for level := 1; level <= Levels; level++ {
		games := map[Style]int{}
		for seed := uint64(1); seed <= 200; seed++ {
			games[StyleOf(level, seed)]++
		}
		for _, style := range Styles {
			if games[style] < 20 {
				t.Errorf("level %d is %s in %d games of 200", level, style, games[style])
			}
		}
	}
}

func TestWhatEachStyleLikes(t *testing.T) {
	b := bitboardOf(t, "8x8:b8,f8:e1:wolves")
	var list moveList
	b.candidates(&list)
	for style, want := range map[Style]string{
		Steady: "", Central: "b8-c7 f8-e7", Outside: "b8-a7 f8-g7", LeftWing: "b8-a7 f8-e7", RightWing: "b8-c7 f8-g7",
	} {
		var liked []string
		for _, m := range list.moves[:list.count] {
			if style.likes(b, m) {
				liked = append(liked, m.toLambMove().String())
			}
		}
		if got := strings.Join(liked, " "); got != want {
			t.Errorf("%s likes %q, want %q", style, got, want)
		}
	}
}

func TestAStyleShowsInTheLambsFirstMove(t *testing.T) {
	for level := 1; level <= Levels; level++ {
		games, leftwards := map[Style]int{}, map[Style]int{}
		for seed := uint64(1); seed <= 500; seed++ {
			style := StyleOf(level, seed)
			games[style]++
			if step(context.Background(), t, startOf(t, squareBoard(8)), NewPlayer(level, seed)) == "e1-d2" {
				leftwards[style]++
			}
		}
		left, right := 100*leftwards[LeftWing]/games[LeftWing], 100*leftwards[RightWing]/games[RightWing]
		if left < right+10 {
			t.Errorf("level %d goes left in %d%% of games on the left wing, and in %d%% on the right wing", level, left, right)
		}
	}
}

func TestNoStyleOrHasteMissesAWinInOne(t *testing.T) {
	for _, text := range []string{"8x8:b8,d8,f8,a5:g7:lamb", "8x8:c3,d8,f8,h8:a1:wolves"} {
		for seed := uint64(0); seed < 200; seed++ {
			level, state := int(seed%Levels)+1, lamb.NewState(*parse(t, text))
			mover := state.Turn()
			if move := step(context.Background(), t, state, NewPlayer(level, seed)); !state.Outcome().WonBy(mover) {
				t.Errorf("level %d, seed %d, plays %s in %s", level, seed, move, text)
			}
		}
	}
}

// The checksums change whenever a level is tuned, which then belongs in the changelog.
func TestASeedGivesTheSameGameOnEveryPlatform(t *testing.T) {
	for i, want := range [Levels]uint32{0x2e182418, 0x5cb2e8c3, 0xddb79c3e, 0x9552ed73} {
		var moves []string
		for seed := uint64(1); seed <= 5; seed++ {
			player := NewPlayer(i+1, seed)
			moves = append(moves, playOut(t, startOf(t, squareBoard(8)), player, player)...)
		}
		if got := crc32.ChecksumIEEE([]byte(strings.Join(moves, " "))); got != want {
			t.Errorf("level %d's games have the checksum %#x, want %#x", i+1, got, want)
		}
	}
}
