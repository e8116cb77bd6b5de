package escape

import (
	"context"

	"bergerie/ai/solve/internal/work"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

// Effort bounds a search. It is a count and not a time, so that answers repeat.
type Effort struct {
	Nodes int
	// ToTheEnd adds a last round with no horizon, whose failure proves that the wolves win.
	ToTheEnd bool
}

// BytesFor returns the most memory that a search of some nodes takes.
func BytesFor(nodes int) int64 { return emptyNoteTableBytes + int64(nodes)*bytesPerNote }

// NodesWithin returns the most nodes that a search can visit within some bytes.
func NodesWithin(bytes int64) int { return int((bytes - emptyNoteTableBytes) / bytesPerNote) }

// NodesFor returns the nodes that a position deserves, or 0 if it has no fair chance within a limit.
func NodesFor(p *lamb.Position, limit int) int {
	wolves, width := len(p.Wolves()), p.Size().Width
	if wolves > maxWolves || 2*wolves >= width || p.Outcome().Over {
		return 0
	}
	// A fit to measurements: the ways to share the moves of a straight climb among
	// the wolves, doubled for each wolf's choice of direction.
	likely, climb := int64(1), climbOf(p)
	for i := 1; i <= wolves; i++ {
		likely = likely * int64(climb+i) / int64(i)
	}
	likely <<= uint(wolves - 1)
	if 2*wolves+1 == width && wolves > 3 {
		likely <<= uint(wolves - 3) // So many can seal the board for a while.
	}
	if likely > int64(limit)*3/4 {
		return 0
	}
	const margin = 16
	return ints.Min(limit, margin*int(likely)+nodesPerCheck)
}

const (
	// horizonStep is the number of wolves' moves that each round of a search adds.
	horizonStep = 2
	// maxDelay is the number of moves that the lamb may lose, beyond those of a straight climb.
	maxDelay = 23
	// nodesPerCheck is the number of nodes between two looks at the context.
	nodesPerCheck = 1 << 10
)

// search looks for an escape, depth first and on one thread. The wolves may play anything
// and the lamb must be quick, so a win is proved, and a failure short of the game's end shows nothing.
type search struct {
	*Escape
	ctx      context.Context
	progress *work.Progress
	// nodes counts the positions expanded. Each adds at most one note.
	nodes, maxNodes int
	stopped         bool
}

// Find searches from a position with at most 8 wolves. It returns what it has proved, and whether it was cut short by
// its nodes or by ctx.
func Find(ctx context.Context, p *lamb.Position, allowed Effort, progress *work.Progress) (found *Escape, ranOut bool) {
	found = &Escape{geometry: geometryOf(p), toTheEnd: allowed.ToTheEnd}
	s := search{Escape: found, ctx: ctx, progress: progress, maxNodes: allowed.Nodes}
	progress.Begin(allowed.Nodes)
	root := compact(p)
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
func horizons(p *lamb.Position, allowed Effort) []int {
	var list []int
	for delay := 1; delay <= maxDelay; delay += horizonStep {
		list = append(list, climbOf(p)+delay)
	}
	if allowed.ToTheEnd {
		root := compact(p)
		list = append(list, root.movesLeft())
	}
	return list
}

// climbOf returns the number of rows from the lamb up to the highest wolf.
func climbOf(p *lamb.Position) int { return ints.Max(0, p.Wolves()[0].Y-p.Lamb().Y) }

// tryOtherSteps spends a little more once the lamb has one winning move, since an analysis lists them all.
func (s *search) tryOtherSteps(root *position, horizon int) {
	limit, share := s.maxNodes, s.nodes/32+nodesPerCheck
	steps := s.afterLamb(nil, root)
	for i := range steps {
		s.maxNodes = ints.Min(limit, s.nodes+share)
		s.stopped = s.ctx.Err() != nil
		s.tryWolves(&steps[i], horizon+horizonStep)
	}
}

// spendNode reports whether the search may go on.
func (s *search) spendNode() bool {
	if s.stopped || s.nodes >= s.maxNodes {
		s.stopped = true
		return false
	}
	s.nodes++
	if s.nodes%nodesPerCheck == 0 {
		s.progress.Add(nodesPerCheck)
		s.stopped = yield.Err(s.ctx) != nil
	}
	return !s.stopped
}

// tryLamb looks for a step that wins within a number of the wolves' moves.
func (s *search) tryLamb(c *position, horizon int) note {
	if !s.spendNode() {
		return 0
	}
	var room [4]position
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
func (s *search) rankStep(from square, c *position) int {
	rank := 64*s.wayLength(c) + ints.Abs(2*c.lamb.file()-s.size.Width+1)
	if c.lamb < from {
		rank += 48
	}
	return rank
}

// tryWolves reports a win if the lamb has one after every move of the wolves.
func (s *search) tryWolves(c *position, horizon int) note {
	if s.winsRace(c, lamb.Wolves) {
		return wonIn(0)
	}
	var room [2 * maxWolves]position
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
func (s *search) sortReplies(before *position, replies []position) {
	if len(replies) < 2 {
		return
	}
	var ranks [2 * maxWolves]int
	for i := range replies {
		mover := 0
		for before.wolves[mover] == replies[i].wolves[mover] {
			mover++
		}
		ranks[i] = -4*s.wayLength(&replies[i]) - before.wolves[mover].row()
		sortLast(replies[:i+1], ranks[:])
	}
}

// sortLast moves the last position of a list to its place, by rising rank.
func sortLast(list []position, ranks []int) {
	for i := len(list) - 1; i > 0 && ranks[i-1] > ranks[i]; i-- {
		list[i-1], list[i] = list[i], list[i-1]
		ranks[i-1], ranks[i] = ranks[i], ranks[i-1]
	}
}
