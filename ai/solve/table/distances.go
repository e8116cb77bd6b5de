package table

import (
	"context"

	"bergerie/ai/solve/internal/value"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

// distances is the second of the two passes. It asks whether the winner can end the game within
// some number of the wolves' moves, and tries only the winner's winning moves.
type distances struct {
	*Winners
	ctx    context.Context
	lister *filler
	spans  *spanTable
	// neighbours has the squares beside each square, the upper ones first.
	neighbours [][]int
	// moves has the ranks that the wolves can move to, for each number of moves allowed.
	// That number falls at each level of the search, so no two levels share a list.
	moves [][]int

	winner    board.Side
	unchecked int // the work done since the last look at the context
	// stopped tells that memory or time ran out. Answers then mean nothing, and none is stored.
	stopped bool
}

func newDistances(ctx context.Context, w *Winners, bytes int64) *distances {
	d := &distances{Winners: w, ctx: ctx, lister: w.newMoveLister(), spans: newSpanTable(bytes)}
	d.moves = make([][]int, w.maxMovesLeft+1)
	d.neighbours = make([][]int, len(w.squares))
	for i, s := range w.squares {
		for _, step := range [...]board.Cell{{X: -1, Y: 1}, {X: 1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}} {
			if to := s.cell.Add(step); w.size.Contains(to) {
				d.neighbours[i] = append(d.neighbours[i], squareNumber(w.size, to))
			}
		}
	}
	return d
}

// winnerOf returns the winner of a position, from the first pass alone.
func (w *Winners) winnerOf(p *lamb.Position) board.Side {
	if outcome := p.Outcome(); outcome.Over {
		return outcome.Winner
	}
	lister := w.newMoveLister()
	copy(lister.formation, formationOf(p))
	ranks := []int{w.rank(lister.formation)}
	if p.Turn() == lamb.Wolves {
		ranks = lister.listMoves(ranks[0])
	}
	if w.lambWinsAll(ranks, squareNumber(w.size, p.Lamb())) {
		return lamb.Lamb
	}
	return lamb.Wolves
}

func (w *Winners) lambWinsAll(ranks []int, at int) bool {
	for _, rank := range ranks {
		if !w.lambWins(rank, at) {
			return false
		}
	}
	return true
}

// value returns the value of a position, without its distance if memory or time runs out.
func (d *distances) value(p *lamb.Position) value.Value {
	if outcome := p.Outcome(); outcome.Over {
		return value.WinIn(outcome.Winner, 0)
	}
	d.winner = d.winnerOf(p)
	d.stopped = false
	moves := d.countWolfMoves(p)
	if d.stopped {
		return value.Win(d.winner)
	}
	// The lamb moves as often as the wolves, give or take the first move and the last.
	plies := 2 * moves
	if d.winner == lamb.Lamb {
		plies++
	}
	if p.Turn() == lamb.Wolves {
		plies--
	}
	return value.WinIn(d.winner, plies)
}

// countWolfMoves returns the number of moves that the wolves make from a position, with best play.
func (d *distances) countWolfMoves(p *lamb.Position) int {
	formation := formationOf(p)
	rank := d.rank(formation)
	at := squareNumber(d.size, p.Lamb())
	copy(d.lister.formation, formation)
	ranks := append([]int(nil), d.lister.listMoves(rank)...)
	isEnough := func(allowed int) bool {
		if p.Turn() == lamb.Lamb {
			return d.endsWithin(rank, at, allowed)
		}
		return d.replyEndsWithin(ranks, at, allowed)
	}
	// A question that goes against the wolves must try all their moves, so each loop asks only one.
	most := d.movesLeft(formation)
	if d.winner == lamb.Lamb {
		least := 0
		for least < most && !d.stopped && !isEnough(least) {
			least++
		}
		return least
	}
	for most > 0 && !d.stopped && isEnough(most-1) {
		most--
	}
	return most
}

func (d *distances) movesLeft(formation []int) (sum int) {
	for _, s := range formation {
		sum += d.squares[s].cell.Y
	}
	return sum
}

// endsWithin reports whether the winner, with the lamb to move, can end the game within some moves of the wolves.
func (d *distances) endsWithin(rank, at, allowed int) bool {
	key := uint64(rank)*uint64(len(d.squares)) + uint64(at)
	known := d.spans.get(key)
	if known.most <= allowed {
		return true
	}
	if known.least > 0 && known.least > allowed || d.shouldStop() {
		return false
	}
	formation := d.lister.formation
	d.unrank(rank, formation)
	if hasWolf(formation, at) {
		return true // The move that led here is illegal, so it cannot delay the lamb.
	}
	if obvious := d.obviousSpan(formation, at); allowed < obvious.least || obvious.most <= allowed {
		return obvious.most <= allowed
	}
	ends := d.tryLambMoves(rank, at, allowed)
	if ends {
		known.most = allowed
	} else {
		known.least = allowed + 1
	}
	d.stopped = d.stopped || !d.spans.put(key, known)
	return ends
}

// tryLambMoves does the search of endsWithin, for the lister's formation.
func (d *distances) tryLambMoves(rank, at, allowed int) bool {
	// The search overwrites the formation, so all that needs it comes first.
	var room [4]int
	free := room[:0]
	for _, to := range d.neighbours[at] {
		if !hasWolf(d.lister.formation, to) {
			free = append(free, to)
		}
	}
	ranks := append(d.moves[allowed][:0], d.lister.listMoves(rank)...)
	d.moves[allowed] = ranks
	if d.winner == lamb.Lamb {
		for _, to := range free {
			if d.squares[to].cell.Y == d.size.Height-1 || d.lambWinsAll(ranks, to) && d.replyEndsWithin(ranks, to, allowed) {
				return true
			}
		}
		return false
	}
	for _, to := range free {
		if !d.replyEndsWithin(ranks, to, allowed) {
			return false
		}
	}
	return true
}

// replyEndsWithin is endsWithin with the wolves to move, to one of some ranks.
func (d *distances) replyEndsWithin(ranks []int, at, allowed int) bool {
	if d.winner == lamb.Lamb {
		for _, rank := range ranks {
			if !d.endsWithin(rank, at, allowed-1) {
				return false
			}
		}
		return true
	}
	// The rearmost wolves go first, which is several times as quick as the other way.
	for i := len(ranks) - 1; i >= 0; i-- {
		if !d.lambWins(ranks[i], at) && d.endsWithin(ranks[i], at, allowed-1) {
			return true
		}
	}
	return false
}

// shouldStop counts the work of one position, and now and then looks at the context.
func (d *distances) shouldStop() bool {
	const workPerCheck = 1 << 17
	d.unchecked += len(d.squares)
	if d.unchecked >= workPerCheck {
		d.unchecked = 0
		d.stopped = d.stopped || yield.Err(d.ctx) != nil
	}
	return d.stopped
}

func hasWolf(formation []int, at int) bool {
	for _, s := range formation {
		if s == at {
			return true
		}
	}
	return false
}

// maxRaceRows is the length of the longest race that climbsFreely checks.
const maxRaceRows = 12

// obviousSpan bounds the wolves' moves without a search.
func (d *distances) obviousSpan(formation []int, at int) span {
	movesLeft := d.movesLeft(formation)
	if d.winner == lamb.Wolves {
		return span{0, movesLeft}
	}
	row := d.squares[at].cell.Y
	climb := d.size.Height - 2 - row
	highest := d.squares[formation[d.wolves-1]].cell.Y
	// The lamb alone can block one wolf, at an edge. Any other that is stuck has a wolf on
	// every row below it, so those are on rows 0, 1, 2... at best.
	untilStuck := movesLeft - highest - d.wolves*(d.wolves-1)/2
	obvious := span{ints.Clamp(untilStuck, 0, climb), movesLeft}
	if d.climbsFreely(formation, d.squares[at].cell, highest) {
		obvious.most = ints.Min(climb, movesLeft)
	}
	return obvious
}

// climbsFreely reports whether the lamb, to move, can climb past the highest wolf on squares that
// no wolf reaches in time. It is the rule of escape.WinsRace, made quick enough for a search.
func (d *distances) climbsFreely(formation []int, from board.Cell, highest int) bool {
	if highest-from.Y > maxRaceRows {
		return false
	}
	// Bit i is for the square that the lamb reaches with i of its steps to the right.
	reached := uint32(1)
	for steps := 1; from.Y+steps <= highest && reached != 0; steps++ {
		left := from.X - steps
		between := func(first, last int) uint32 {
			low := ints.Max(first-left+1, 0) / 2
			end := ints.Clamp(last-left+2, 0, 2*steps+2) / 2
			return (1<<uint(end) - 1) >> uint(low) << uint(low)
		}
		reached = (reached | reached<<1) & between(0, d.size.Width-1)
		for _, s := range formation {
			wolf := d.squares[s].cell
			if drop := wolf.Y - from.Y - steps; 0 <= drop && drop < steps {
				reached &^= between(wolf.X-drop, wolf.X+drop)
			}
		}
	}
	return reached != 0
}
