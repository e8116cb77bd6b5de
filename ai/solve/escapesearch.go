package solve

import (
	"context"

	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

const (
	// horizonStep is the number of wolves' moves that each round of a search adds.
	horizonStep = 2
	// maxDelay is the number of moves that the lamb may lose, beyond those of a straight climb.
	maxDelay = 23
	// nodesPerCheck is the number of nodes between two looks at the context.
	nodesPerCheck = 1 << 10
)

// escapeSearch looks for an escape, depth first and on one thread. The wolves may play anything
// and the lamb must be quick, so a win is proved, and a failure short of the game's end shows nothing.
type escapeSearch struct {
	*escape
	ctx      context.Context
	progress *progressCounter
	// nodes counts the chases expanded. Each adds at most one note.
	nodes, maxNodes int
	stopped         bool
}

// findEscape returns what it has proved with some effort, and whether its nodes ran out.
func findEscape(ctx context.Context, p *lamb.Position, allowed effort, progress *progressCounter) (found *escape, ranOut bool) {
	found = &escape{geometry: geometryOf(p), toTheEnd: allowed.toTheEnd}
	s := escapeSearch{escape: found, ctx: ctx, progress: progress, maxNodes: allowed.nodes}
	progress.begin(allowed.nodes)
	root := chaseOf(p)
	for _, horizon := range horizons(p, allowed) {
		if p.Turn() == lamb.Wolves && s.tryWolves(&root, horizon).won() {
			return found, false
		}
		if p.Turn() == lamb.Lamb && s.tryLamb(&root, horizon).won() {
			s.tryOtherSteps(&root, horizon)
			return found, false
		}
		if s.stopped {
			break
		}
	}
	return found, s.stopped
}

// horizons lists the number of wolves' moves that each round allows. A short one comes first,
// because a near horizon soon ends the search of a wrong step.
func horizons(p *lamb.Position, allowed effort) []int {
	var list []int
	for delay := 1; delay <= maxDelay; delay += horizonStep {
		list = append(list, climbOf(p)+delay)
	}
	if allowed.toTheEnd {
		root := chaseOf(p)
		list = append(list, root.movesLeft())
	}
	return list
}

// climbOf returns the number of rows from the lamb up to the highest wolf.
func climbOf(p *lamb.Position) int { return ints.Max(0, p.Wolves()[0].Y-p.Lamb().Y) }

// tryOtherSteps spends a little more once the lamb has one winning move, since an analysis lists them all.
func (s *escapeSearch) tryOtherSteps(root *chase, horizon int) {
	limit, share := s.maxNodes, s.nodes/32+nodesPerCheck
	steps := s.afterLamb(nil, root)
	for i := range steps {
		s.maxNodes = ints.Min(limit, s.nodes+share)
		s.stopped = s.ctx.Err() != nil
		s.tryWolves(&steps[i], horizon+horizonStep)
	}
}

// spendNode reports whether the search may go on.
func (s *escapeSearch) spendNode() bool {
	if s.stopped || s.nodes >= s.maxNodes {
		s.stopped = true
		return false
	}
	s.nodes++
	if s.nodes%nodesPerCheck == 0 {
		s.progress.add(nodesPerCheck)
		s.stopped = yield.Err(s.ctx) != nil
	}
	return !s.stopped
}

// tryLamb looks for a step that wins within a number of the wolves' moves.
func (s *escapeSearch) tryLamb(c *chase, horizon int) note {
	if !s.spendNode() {
		return 0
	}
	var room [4]chase
	var ranks [len(room)]int
	steps := s.afterLamb(room[:0], c)
	for i := range steps {
		ranks[i] = s.rankStep(c.lamb, &steps[i])
		sortLast(steps[:i+1], ranks[:])
	}
	found := failedIn(horizon)
	for i := range steps {
		if n := s.tryWolves(&steps[i], horizon); n.won() {
			found = n
			break
		}
	}
	if found.won() || !s.stopped {
		s.write(s.key(c), found)
	}
	return found
}

// rankStep is lowest for a short way through, then for a climb, then near the middle.
func (s *escapeSearch) rankStep(from spot, c *chase) int {
	rank := 64*s.way(c) + ints.Abs(2*c.lamb.file()-s.size.Width+1)
	if c.lamb < from {
		rank += 48
	}
	return rank
}

// tryWolves reports a win if the lamb has one after every move of the wolves.
func (s *escapeSearch) tryWolves(c *chase, horizon int) note {
	if s.winsRace(c, lamb.Wolves) {
		return wonIn(0)
	}
	var room [2 * maxChaseWolves]chase
	replies := s.afterWolves(room[:0], c)
	// Most replies have been met before, and one that failed saves searching any other.
	open, longest := replies[:0], 0
	for i := range replies {
		switch n := s.noteOf(&replies[i]); {
		case n.won():
			longest = ints.Max(longest, n.moves()+1)
		case horizon == 0 || n.failed(horizon-1):
			return 0
		default:
			open = append(open, replies[i])
		}
	}
	s.sortReplies(c, open)
	for i := range open {
		n := s.tryLamb(&open[i], horizon-1)
		if !n.won() {
			return 0
		}
		longest = ints.Max(longest, n.moves()+1)
	}
	return wonIn(longest)
}

// sortReplies puts first the moves that hinder the lamb most, and then those from the rear.
func (s *escapeSearch) sortReplies(before *chase, replies []chase) {
	if len(replies) < 2 {
		return
	}
	var ranks [2 * maxChaseWolves]int
	for i := range replies {
		mover := 0
		for before.wolves[mover] == replies[i].wolves[mover] {
			mover++
		}
		ranks[i] = -4*s.way(&replies[i]) - before.wolves[mover].row()
		sortLast(replies[:i+1], ranks[:])
	}
}

// sortLast moves the last chase of a list to its place, by rising rank.
func sortLast(list []chase, ranks []int) {
	for i := len(list) - 1; i > 0 && ranks[i-1] > ranks[i]; i-- {
		list[i-1], list[i] = list[i], list[i-1]
		ranks[i-1], ranks[i] = ranks[i], ranks[i-1]
	}
}
