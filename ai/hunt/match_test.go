package hunt

import (
	"context"
	"testing"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/lamb"
)

// playerOf returns the player of a level; level 0 plays at random.
func playerOf(level int, seed uint64) ai.Player {
	if level == 0 {
		return ai.Random{Seed: seed}
	}
	return NewPlayer(level, seed)
}

func squareBoard(side int) lamb.Setup {
	return lamb.DefaultSetup(board.Size{Width: side, Height: side})
}

func startOf(tb testing.TB, setup lamb.Setup) *lamb.State {
	tb.Helper()
	position, err := setup.Position()
	if err != nil {
		tb.Fatal(err)
	}
	return lamb.NewState(position)
}

func parse(tb testing.TB, text string) *lamb.Position {
	tb.Helper()
	position, err := lamb.ParsePosition(text)
	if err != nil {
		tb.Fatal(err)
	}
	return &position
}

func playOut(tb testing.TB, state board.State, lambs, wolves ai.Player) []string {
	tb.Helper()
	moves, err := ai.PlayOut(context.Background(), state, [2]ai.Player{lamb.Lamb: lambs, lamb.Wolves: wolves}, ai.NoLimit)
	if err != nil {
		tb.Fatal(err)
	}
	return moves
}

// step has a player make one move, which must be legal, and returns it.
func step(ctx context.Context, tb testing.TB, state board.State, player ai.Player) string {
	tb.Helper()
	choice, err := player.Choose(ctx, ai.Request{State: state.Clone(), Limit: ai.NoLimit})
	if err == nil {
		_, err = state.Play(choice.Move)
	}
	if err != nil {
		tb.Fatalf("%s: %v", board.Excerpt(state.String()), err)
	}
	return choice.Move
}

// wolvesWins plays one game for each seed from 1 to games.
func wolvesWins(tb testing.TB, side, lambLevel, wolvesLevel, games int) int {
	tb.Helper()
	wins := 0
	for seed := uint64(1); seed <= uint64(games); seed++ {
		state := startOf(tb, squareBoard(side))
		playOut(tb, state, playerOf(lambLevel, seed), playerOf(wolvesLevel, seed))
		if state.Outcome().WonBy(lamb.Wolves) {
			wins++
		}
	}
	return wins
}

// ladderWins plays a level against the one below on 8×8, gamesASide on each side.
func ladderWins(tb testing.TB, level, gamesASide int) (asLamb, asWolves int) {
	tb.Helper()
	return gamesASide - wolvesWins(tb, 8, level, level-1, gamesASide), wolvesWins(tb, 8, level-1, level, gamesASide)
}
