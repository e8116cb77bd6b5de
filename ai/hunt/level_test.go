package hunt

import (
	"context"
	"errors"
	"strings"
	"testing"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/lamb"
)

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("plays many games")
	}
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	skipIfShort(t)
	for level := 1; level <= Levels; level++ {
		if asLamb, asWolves := ladderWins(t, level, 100); asLamb+asWolves < 120 {
			t.Errorf("level %d wins %d as the lamb and %d as the wolves, of 100 each", level, asLamb, asWolves)
		}
	}
}

func TestLevel4HoldsAWideLine(t *testing.T) {
	skipIfShort(t)
	if wins := wolvesWins(t, 12, 2, 4, 5); wins < 4 {
		t.Errorf("the wolves win %d of 5 on 12x12", wins)
	}
}

// beginner sees only its own next move.
func beginner(seed uint64) ai.Player {
	glance := skill{effort: Effort{Nodes: maxMoves, Depth: 1, Noise: 20}}
	return Player{[2]skill{glance, glance}, glance, Steady, seed}
}

// beginnerWins plays the beginner against level 1 on 8×8, gamesASide on each side.
func beginnerWins(tb testing.TB, gamesASide int) (wins [2]int) {
	tb.Helper()
	for seed := uint64(1); seed <= uint64(gamesASide); seed++ {
		for _, side := range []board.Side{lamb.Lamb, lamb.Wolves} {
			var players [2]ai.Player
			players[side], players[side.Other()] = beginner(seed), NewPlayer(1, seed)
			state := startOf(tb, squareBoard(8))
			playOut(tb, state, players[lamb.Lamb], players[lamb.Wolves])
			if state.Outcome().WonBy(side) {
				wins[side]++
			}
		}
	}
	return wins
}

func TestABeginnerCanBeatLevel1(t *testing.T) {
	skipIfShort(t)
	if wins := beginnerWins(t, 100); wins[lamb.Lamb] < 50 || wins[lamb.Wolves] < 20 {
		t.Errorf("the beginner wins %v of 100 as the lamb and as the wolves", wins)
	}
}

func TestTheSeedDecidesTheGame(t *testing.T) {
	for level := 1; level <= Levels; level++ {
		game := func(seed uint64) string {
			player := NewPlayer(level, seed)
			return strings.Join(playOut(t, startOf(t, squareBoard(6)), player, player), " ")
		}
		first := game(1)
		if again := game(1); again != first {
			t.Errorf("level %d played %s, then %s", level, first, again)
		}
		if game(2) == first && game(3) == first {
			t.Errorf("level %d plays %s under every seed", level, first)
		}
	}
}

func TestMovesAreLegalOnOddSetups(t *testing.T) {
	plies, levels := 30, []int{1, 3}
	if testing.Short() {
		plies, levels = 4, levels[:1]
	}
	for _, c := range []struct{ width, height, wolves int }{
		{4, 4, 1}, {4, 4, 4}, {5, 5, 8}, {7, 8, 3}, {9, 4, 9}, {4, 100, 2}, {100, 4, 100},
		{99, 99, 1}, {99, 100, 75}, {100, 100, 50}, {100, 100, 4900},
	} {
		setup := lamb.DefaultSetup(board.Size{Width: c.width, Height: c.height})
		setup.Wolves = c.wolves
		for _, level := range levels {
			setup.First = setup.First.Other()
			state := startOf(t, setup)
			for ply := 0; ply < plies && !state.Outcome().Over; ply++ {
				step(context.Background(), t, state, NewPlayer(level, 1))
			}
		}
	}
}

// The wolves pass, so the gap stays open and the shortest way is known.
func TestLevel2TakesAnOpenPath(t *testing.T) {
	for text, want := range map[string]int{
		"8x8:a7,d8,f8,h8:g1:lamb":                               7,
		"12x12:b12,d12,f12,h12,i11,l12:a11:lamb":                11,
		"20x20:a19,d20,f20,h20,j20,l20,n20,p20,r20,t20:s1:lamb": 19,
		"100x100:b100:cu1:lamb":                                 99,
	} {
		for seed := uint64(1); seed <= 2; seed++ {
			position, steps := parse(t, text), 0
			for ; !position.Outcome().Over && steps <= want; steps++ {
				state := lamb.NewState(*position)
				step(context.Background(), t, state, NewPlayer(2, seed))
				position = parse(t, strings.TrimSuffix(state.String(), "wolves")+"lamb")
			}
			if steps != want || !position.Outcome().WonBy(lamb.Lamb) {
				t.Errorf("%s, seed %d: at %s after %d steps, want the top in %d", text, seed, position, steps, want)
			}
		}
	}
}

func TestEveryLevelTakesAWinInOne(t *testing.T) {
	for _, text := range []string{"8x8:b8,d8,f8:g7:lamb", "8x8:c3,h8:a1:wolves"} {
		for level := 1; level <= Levels; level++ {
			state := lamb.NewState(*parse(t, text))
			mover := state.Turn()
			if move := step(context.Background(), t, state, NewPlayer(level, 1)); !state.Outcome().WonBy(mover) {
				t.Errorf("level %d plays %s in %s", level, move, text)
			}
		}
	}
}

func TestACancelledSearchStillMoves(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	state := startOf(t, squareBoard(100))
	for ply := 0; ply < 2; ply++ {
		step(ctx, t, state, NewPlayer(4, 1))
	}
}

func TestPositionsThatCannotBePlayed(t *testing.T) {
	type otherGame struct{ board.State }
	for want, state := range map[board.Message]board.State{
		board.ErrGameOver: lamb.NewState(*parse(t, "8x8:b8:d8:wolves")),
		ai.ErrWrongGame:   otherGame{},
	} {
		if _, err := NewPlayer(1, 1).Choose(context.Background(), ai.Request{State: state}); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestEstimateIsForTheLamb(t *testing.T) {
	for text, want := range map[string]int{
		"8x8:b8,d8,f8:g7:lamb": 1, "8x8:b4,d4:g7:wolves": 1, "8x8:c3,h8:a1:wolves": -1, "8x8:b8,d8,f8,h8:e1:lamb": 0,
	} {
		score := Estimate(context.Background(), parse(t, text), Effort{Nodes: 200, Depth: 4})
		if score/Decided != want {
			t.Errorf("%s scores %d", text, score)
		}
	}
}

func TestBestAmongKeepsToItsMovesEvenOutsideTheCandidates(t *testing.T) {
	p, err := lamb.ParsePosition("20x8:b8,d8,f8,h8,j8,l8,n8,p8,r8,t8:a1:wolves")
	if err != nil {
		t.Fatal(err)
	}
	for _, move := range p.Moves() {
		if got := BestAmong(context.Background(), &p, Effort{Nodes: 50, Depth: 3}, 1, []lamb.Move{move}); got != move {
			t.Errorf("got %v, want %v", got, move)
		}
	}
}
