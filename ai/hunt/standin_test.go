package hunt_test

import (
	"math/bits"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

// standIn errs as a person does: it looks a few moves ahead, judges roughly, and overlooks some of its opponent's moves, the
// more so the further ahead they lie.
type standIn struct {
	name  string
	plies int
	// overlooked is the percentage of direct replies that it misses. It misses twice as many a turn later, and so on.
	overlooked int
	// vagueness is the maximum error of its judgement, in points.
	vagueness int
	// races, unless it is nil, tells it at the end of its calculation whether the lamb can simply run for the top.
	races *oracle
}

var standIns = []standIn{
	{name: "newcomer", plies: 2, overlooked: 25, vagueness: 60},
	{name: "casual", plies: 4, overlooked: 12, vagueness: 30, races: newOracle()},
	{name: "club", plies: 8, overlooked: 3, vagueness: 10, races: newOracle()},
}

const standInWin = 1 << 20

func (s standIn) entrant(seed uint64) mover {
	return func(c classic) (best classic) {
		// What it overlooks changes from move to move, so it may notice a threat late.
		luck := board.Mix(board.Mix(^seed) + c.hash())
		dice := board.NewDice(luck, 0)
		moves := c.next(nil)
		alpha := -2 * standInWin
		for i := range moves {
			j := i + dice.Roll(len(moves)-i)
			moves[i], moves[j] = moves[j], moves[i]
			// A person also minds how the board looks at once, and does not leave a gap to be mended later.
			look := -judge(moves[i])
			if score := look - s.foresee(moves[i], luck, 1, -2*standInWin, look-alpha); score > alpha {
				alpha, best = score, moves[i]
			}
		}
		return best
	}
}

// foresee scores a position for the side to move.
func (s standIn) foresee(c classic, luck uint64, ply, alpha, beta int) int {
	if winner, over := c.winner(); over {
		if winner == c.turn {
			return standInWin - ply
		}
		return ply - standInWin
	}
	if ply == s.plies {
		if s.races != nil && s.races.canRun(c) {
			return forMover(c, standInWin/2)
		}
		return judge(c) + int(board.Mix(luck^c.hash())%uint64(s.vagueness+1))
	}
	var room [8]classic
	moves := c.next(room[:0])
	seen := 0
	for i, after := range moves {
		isOverlooked := ply%2 == 1 && int(board.Mix(luck+after.hash())%100) < s.overlooked*(ply+1)/2
		if isOverlooked && (seen > 0 || i < len(moves)-1) {
			continue
		}
		seen++
		alpha = ints.Max(alpha, -s.foresee(after, luck, ply+1, -beta, -alpha))
		if alpha >= beta {
			break
		}
	}
	return alpha
}

// judge scores a position for the side to move, by what the help tells a player: the lamb wants a way through and room to move,
// and the wolves want a level line with a wolf in each pair of files.
func judge(c classic) int {
	lowest, highest, lambRow := cellOf(c.wolves).Y, (bits.Len64(c.wolves)-1)/8, cellOf(c.lamb).Y
	score := 100*ints.Max(0, highest-lowest-1) + 5*ints.Min(lambRow-lowest, 1) + 10*bits.OnesCount64(around(c.lamb)&^c.wolves)
	for files := leftFile * 3; files != 0; files = files &^ (rightFile | rightFile>>1) << 2 {
		if c.wolves&files == 0 {
			score += 100
		}
	}
	if steps, open := c.stepsToTop(); open {
		score += 200 - 10*steps
	}
	if lambRow >= highest {
		score += 1000
	}
	return forMover(c, score)
}

func forMover(c classic, lambsScore int) int {
	if c.turn == lamb.Wolves {
		return -lambsScore
	}
	return lambsScore
}
