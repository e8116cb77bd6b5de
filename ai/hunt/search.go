package hunt

import (
	"context"
	"sort"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

const (
	// winScore is the score of an immediate win. Each ply that a win takes costs a point.
	winScore = 1 << 24
	// Decided is a score that only a win exceeds.
	Decided = winScore / 2
	// clockInterval is the number of nodes between two checks of the context.
	clockInterval = 256
)

// search is an iterative-deepening alpha-beta search from one position.
// Scores are for the side to move.
type search struct {
	bitboard
	ctx       context.Context
	effort    Effort
	noiseSeed uint64
	table     table
	killers   [MaxDepth + 1]move // for each ply, the last move that caused a cut-off
	nodes     int
	nextClock int
	stopped   bool
	// Nothing stops the search while depth, that of its iteration, is at most fullPlies.
	depth, fullPlies int
}

type scoredMove struct {
	move  move
	score int
	bonus int
}

// best returns the best move found within the effort. Ties go to the earlier one.
func (s *search) best(roots []scoredMove) scoredMove {
	for depth := 1; depth <= s.effort.Depth; depth++ {
		s.depth = depth
		s.searchRoots(roots, depth)
		if s.stopped || ints.Abs(roots[0].score) > Decided {
			break
		}
	}
	return roots[0]
}

// shuffledRoots lists the moves in an order that the seed decides, so that ties are broken at
// random. Each has its bonus.
func (s *search) shuffledRoots(seed uint64, t taste) []scoredMove {
	dice := board.NewDice(seed, s.key())
	var list moveList
	s.candidates(&list)
	roots := make([]scoredMove, list.count)
	for i, m := range list.moves[:list.count] {
		j := dice.Roll(i + 1)
		roots[i] = roots[j]
		roots[j] = scoredMove{move: m, bonus: s.rootBonus(m)}
	}
	for i := range roots {
		roots[i].bonus += t.bonus(&s.bitboard, roots[i].move, &dice)
	}
	return roots
}

// allowedRoots returns the roots that are allowed or, if a large pack's candidates hold none, the allowed moves themselves.
func (s *search) allowedRoots(roots []scoredMove, allowed []lamb.Move) (kept []scoredMove) {
	for _, root := range roots {
		for _, m := range allowed {
			if root.move.toLambMove() == m {
				kept = append(kept, root)
			}
		}
	}
	if len(kept) > 0 {
		return kept
	}
	for _, m := range allowed[:ints.Min(len(allowed), maxMoves)] {
		root := move{squareOf(m.From), squareOf(m.To)}
		kept = append(kept, scoredMove{move: root, bonus: s.rootBonus(root)})
	}
	return kept
}

// searchRoots sorts the moves, best first. If it is cut short, the moves that
// it did finish still count, since the former best comes first.
func (s *search) searchRoots(roots []scoredMove, depth int) {
	alpha := -winScore
	done := 0
	for ; done < len(roots); done++ {
		score := s.searchRoot(roots[done], depth, alpha)
		if s.stopped {
			break
		}
		roots[done].score = score
		alpha = ints.Max(alpha, score)
	}
	if alpha < -Decided && depth > 1 {
		// Every move searched so far loses. If some are left, one of those is better.
		// If none is, the best move of the depth before stays first, as the hardest to answer.
		if done < len(roots) {
			roots[0], roots[done] = roots[done], roots[0]
		}
		return
	}
	sort.SliceStable(roots[:done], func(i, j int) bool { return roots[i].score > roots[j].score })
}

func (s *search) searchRoot(root scoredMove, depth, alpha int) int {
	s.play(root.move)
	score := -s.alphaBeta(depth-1, 1, -winScore, root.bonus-alpha)
	s.undo(root.move)
	if ints.Abs(score) > Decided {
		return score
	}
	return score + root.bonus
}

func (s *search) alphaBeta(depth, ply, alpha, beta int) int {
	s.nodes++
	if s.lambWinsRace() {
		return s.forMover(winScore - ply - 2*(s.top-int(s.lamb.y)))
	}
	if depth == 0 {
		return s.estimate(ply)
	}
	if s.shouldStop() {
		return 0
	}
	key := s.key()
	known := s.table.slot(key)
	var list moveList
	s.candidates(&list)
	list.moveToFront(s.killers[ply])
	if known.key == key {
		// The wolves' rows and the side to move fix the ply, so scores need no adjusting.
		if known.answers(depth, alpha, beta) {
			return int(known.score)
		}
		list.moveToFront(known.best)
	}
	found := entry{key: key, score: int32(ply - winScore), depth: int8(depth), bound: atMost}
	for _, m := range list.moves[:list.count] {
		s.play(m)
		score := -s.alphaBeta(depth-1, ply+1, -beta, -alpha)
		s.undo(m)
		if s.stopped {
			return 0
		}
		if score > int(found.score) {
			found.score, found.best = int32(score), m
		}
		if score >= beta {
			found.bound = atLeast
			s.killers[ply] = m
			break
		}
		if score > alpha {
			found.bound = exact
			alpha = score
		}
	}
	*known = found
	return int(found.score)
}

// shouldStop reports whether the nodes or the time have run out.
func (s *search) shouldStop() bool {
	if s.depth <= s.fullPlies {
		return false
	}
	if s.nodes >= s.nextClock {
		s.nextClock = s.nodes + clockInterval
		s.stopped = yield.Err(s.ctx) != nil
	}
	s.stopped = s.stopped || s.nodes >= s.effort.Nodes
	return s.stopped
}

// estimate scores a leaf. The noise depends on the position alone, so that a position has the same
// score each time that the search meets it.
func (s *search) estimate(ply int) int {
	if s.lambsTurn && s.freedom() == 0 {
		return ply - winScore
	}
	noise := int(board.Mix(s.key()^s.noiseSeed) % uint64(s.effort.Noise+1))
	return s.forMover(s.evaluate() + noise)
}

// forMover turns a score for the lamb into a score for the side to move.
func (s *search) forMover(lambsScore int) int {
	if s.lambsTurn {
		return lambsScore
	}
	return -lambsScore
}

// moveToFront puts m first, if it is in the list.
func (l *moveList) moveToFront(m move) {
	for i, other := range l.moves[:l.count] {
		if other == m {
			copy(l.moves[1:i+1], l.moves[:i])
			l.moves[0] = m
			return
		}
	}
}
