package hunt

import (
	"context"
	"fmt"
	"testing"
	"time"

	"bergerie/ai"
	"bergerie/board/lamb"
)

// These benchmarks are measurements of play: run each once, with -benchtime 1x.

func BenchmarkLadder(b *testing.B) {
	const gamesASide = 500
	for level := 1; level <= Levels; level++ {
		level := level
		b.Run(fmt.Sprint("level", level), func(b *testing.B) {
			asLamb, asWolves := ladderWins(b, level, gamesASide)
			b.ReportMetric(100*float64(asLamb)/gamesASide, "%won-as-lamb")
			b.ReportMetric(100*float64(asWolves)/gamesASide, "%won-as-wolves")
			b.ReportMetric(50*float64(asLamb+asWolves)/gamesASide, "%won")
		})
	}
}

func BenchmarkBeginner(b *testing.B) {
	const gamesASide = 500
	wins := beginnerWins(b, gamesASide)
	b.ReportMetric(100*float64(wins[lamb.Lamb])/gamesASide, "%won-as-lamb")
	b.ReportMetric(100*float64(wins[lamb.Wolves])/gamesASide, "%won-as-wolves")
}

// BenchmarkLine has level 4's wolves play level 2's lamb.
func BenchmarkLine(b *testing.B) {
	for _, match := range []struct{ side, games int }{{12, 100}, {20, 50}, {50, 5}} {
		match := match
		b.Run(squareBoard(match.side).Size.String(), func(b *testing.B) {
			b.ReportMetric(float64(wolvesWins(b, match.side, 2, 4, match.games)), "won")
			b.ReportMetric(float64(match.games), "games")
		})
	}
}

// exactLamb is a lamb that never misses a win, and otherwise plays as its Player does.
type exactLamb struct {
	ai.Player
	known map[uint64]bool
}

func (p exactLamb) Choose(ctx context.Context, request ai.Request) (ai.Choice, error) {
	position, err := PositionOf(request.State)
	if err != nil {
		return ai.Choice{}, err
	}
	f := newBitboard(&position)
	if m, found := winningMove(&f, p.known); found {
		return ai.Choice{Move: m.toLambMove().String()}, nil
	}
	return p.Player.Choose(ctx, request)
}

// winningMove solves a position with a small pack by trying every move.
func winningMove(f *bitboard, known map[uint64]bool) (move, bool) {
	var list moveList
	if int(f.lamb.y) < f.top {
		f.candidates(&list)
	}
	for _, m := range list.moves[:list.count] {
		f.play(m)
		answered, seen := known[f.key()]
		if !seen {
			_, answered = winningMove(f, known)
			known[f.key()] = answered
		}
		f.undo(m)
		if !answered {
			return m, true
		}
	}
	return move{}, false
}

// BenchmarkSlips counts the games on 8×8 in which level 4's wolves throw away their win.
func BenchmarkSlips(b *testing.B) {
	const games = 300
	slips, known := 0, map[uint64]bool{}
	for seed := uint64(1); seed <= games; seed++ {
		state := startOf(b, squareBoard(8))
		playOut(b, state, exactLamb{NewPlayer(4, seed), known}, NewPlayer(4, seed))
		if state.Outcome().WonBy(lamb.Lamb) {
			slips++
		}
	}
	b.ReportMetric(100*float64(slips)/games, "%lost")
}

// BenchmarkMoveTime times level 4, with no time cap, on positions from all
// through a game between weak players, who leave the pack ragged.
func BenchmarkMoveTime(b *testing.B) {
	for _, c := range []struct{ side, wolves int }{
		{8, 4}, {20, 10}, {50, 25}, {100, 5}, {100, 50}, {100, 150}, {100, 500}, {100, 2500}, {100, 4900},
	} {
		setup := squareBoard(c.side)
		setup.Wolves = c.wolves
		b.Run(fmt.Sprintf("%s/%d-wolves", setup.Size, c.wolves), func(b *testing.B) {
			slowest := slowestMove(b, setup)
			b.ReportMetric(float64(slowest.Microseconds())/1000, "slowest-ms")
			b.ReportMetric(float64(slowest)/float64(defaultTimeLimit), "of-time-cap")
		})
	}
}

func slowestMove(b *testing.B, setup lamb.Setup) time.Duration {
	const samples = 21
	ctx, state := context.Background(), startOf(b, setup)
	moves := playOut(b, state.Clone(), NewPlayer(1, 1), NewPlayer(1, 1))
	var slowest time.Duration
	// An odd stride samples both sides.
	stride := len(moves)/samples | 1
	for ply, played := range moves {
		if ply%stride == 0 {
			began := time.Now()
			step(ctx, b, state.Clone(), NewPlayer(4, 1))
			if took := time.Since(began); took > slowest {
				slowest = took
			}
		}
		if _, err := state.Play(played); err != nil {
			b.Fatal(err)
		}
	}
	return slowest
}
