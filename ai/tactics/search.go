package tactics

import (
	"context"
	"time"

	"bergerie/ai"
	"bergerie/board/ints"
	"bergerie/board/war"
	"bergerie/board/yield"
)

const (
	defaultTimeLimit = 500 * time.Millisecond
	// untimedNodes limits a search that has no clock, so that it repeats exactly.
	untimedNodes = 50_000
	// nodesPerCheck spaces out the looks at the context, which are also when the search yields.
	nodesPerCheck = 128

	maxDepth = 32
	// settledDepth is enough to keep playing sensibly once the result is known.
	settledDepth = 3
	// shallowDepth is the depth up to which unlikely moves are left out.
	shallowDepth = 2
	// quietGain is the most that a move is expected to gain if it neither fights, fuses nor threatens.
	quietGain = 80
	// forkPlies limits how far past its depth the search follows a threat to two units.
	forkPlies = 3

	// A win scores winScore less its turn, and no estimate reaches provedScore.
	winScore    = 1 << 24
	provedScore = winScore - 2*war.Turns
	infinity    = winScore + 1
)

type searchPlayer struct {
	seed         uint64
	untimedNodes int
}

// Search returns the player that looks ahead by alpha-beta, until its time is up or it knows the result.
func Search(seed uint64) ai.Player { return searchPlayer{seed, untimedNodes} }

func (s searchPlayer) Choose(ctx context.Context, request ai.Request) (ai.Choice, error) {
	p, err := positionOf(request.State)
	if err != nil {
		return ai.Choice{}, err
	}
	ctx, cancel := request.Timed(ctx, defaultTimeLimit)
	defer cancel()
	run := newSearch(ctx, &p)
	if request.Limit == ai.NoLimit {
		run.maxNodes = s.untimedNodes
	}
	best := run.deepen(firstSteps(&p, s.seed))
	move := war.Move{Unit: p.At(best.from.onBoard()), To: best.to.onBoard()}
	return ai.Choice{Move: move.String(), Basis: ai.Search}, nil
}

// firstSteps returns the legal moves in an order that follows from the seed, and so settles ties.
func firstSteps(p *war.Position, seed uint64) (moves []step) {
	for _, move := range shuffledMoves(p, seed) {
		moves = append(moves, step{cellOf(p.Cell(move.Unit)), cellOf(move.To)})
	}
	return moves
}

// search is the work on one move, and nothing of it is kept for the next. Scores are for the side to move.
type search struct {
	field
	ordering
	ctx   context.Context
	table table
	// moves is a stack of the lists of all the plies under way.
	moves []rankedMove
	// player is the side that the search chooses for.
	player int
	// playsOn has the search look past settled positions, since it starts from one.
	playsOn  bool
	nodes    int
	maxNodes int // 0 for no limit
	stopped  bool
}

func newSearch(ctx context.Context, p *war.Position) *search {
	s := &search{field: newField(p), ctx: ctx, player: int(p.Turn())}
	s.playsOn = s.isSettled()
	return s
}

// deepen searches one ply deeper at each round, and returns the best of the moves.
func (s *search) deepen(moves []step) step {
	lastDepth := maxDepth
	if s.playsOn {
		lastDepth = settledDepth
	}
	for depth := 1; depth <= lastDepth && !s.stopped; depth++ {
		s.table = s.table.grown(s.nodes)
		if ints.Abs(s.round(moves, depth)) >= provedScore {
			break
		}
	}
	return moves[0]
}

// round brings each better move to the front, so an unfinished round still counts. It returns the best score.
func (s *search) round(moves []step, depth int) int {
	const unreducedMoves = 6
	best := -infinity
	for i, move := range moves {
		if i > 0 {
			reduction := 0
			if depth >= 3 && i >= unreducedMoves && s.occupant[move.to] == 0 {
				reduction = 1
			}
			if s.try(move, depth-reduction, best, best+1) <= best {
				continue
			}
		}
		score := s.try(move, depth, best, infinity)
		if s.stopped {
			break
		}
		if score > best {
			best = score
			copy(moves[1:i+1], moves[:i])
			moves[0] = move
		}
	}
	return best
}

// try returns a move's score for the side that plays it.
func (s *search) try(move step, depth, alpha, beta int) int {
	undo := s.play(move)
	score := -s.alphaBeta(depth-1, -beta, -alpha)
	s.takeBack(move, undo)
	return score
}

// tryLater is try for a move that is expected to be no better than alpha. It gets a full search only if a narrow and
// reduced one says otherwise.
func (s *search) tryLater(move step, depth, reduction, alpha, beta int) int {
	score := s.try(move, depth-reduction, alpha, alpha+1)
	if score > alpha && (reduction > 0 || score < beta) {
		return s.try(move, depth, alpha, beta)
	}
	return score
}

// alphaBeta returns the score of the position. A score outside the window is only a bound, and one given after a stop means nothing.
func (s *search) alphaBeta(depth, alpha, beta int) int {
	s.nodes++
	if s.nodes%nodesPerCheck == 0 && (s.maxNodes > 0 && s.nodes >= s.maxNodes || yield.Err(s.ctx) != nil) {
		s.stopped = true
	}
	switch {
	case s.stopped:
		return 0
	case s.isOver():
		return ints.Sign(s.lead()) * (winScore - s.turn)
	case !s.playsOn && s.isSettled():
		return ints.Sign(s.lead()) * (winScore - s.turn - 1)
	}
	endangered := s.endangered()
	// One unit in danger can be taken to get away. With two, the search goes on to see whether one move saves both.
	if depth <= 0 && (endangered.count() < 2 || depth <= -forkPlies) {
		return s.quiesce(depth, alpha, beta, endangered)
	}
	hash := s.hash()
	n := node{depth: depth, alpha: alpha, beta: beta, endangered: endangered, best: -infinity}
	if known := s.table.slot(hash); known.hash == hash {
		if known.decides(depth, alpha, beta) {
			return int(known.score)
		}
		n.firstMove = known.move
	}
	if s.prune(&n) {
		return n.best
	}
	s.expand(&n)
	if depth > 0 {
		*s.table.slot(hash) = entry{hash, int32(n.best), n.bestMove, int8(depth), boundOf(n.best, alpha, beta)}
	}
	return n.best
}

// node is the work on one position.
type node struct {
	depth, alpha, beta int
	endangered         unitSet
	// firstMove is the best move of an earlier search, if there was one.
	firstMove step
	// minRank leaves out the kinds of move that are unlikely to matter.
	minRank  int
	best     int
	bestMove step
}

func (n *node) note(move step, score int) {
	if score > n.best {
		n.best = score
		n.bestMove = move
	}
}

// isTriedEnough reports whether the quiet moves that are left may be skipped. They may not while all those tried lose.
func (n *node) isTriedEnough(tried int) bool {
	return n.depth <= shallowDepth && tried > 6+4*n.depth && n.best > -provedScore
}

// prune decides which moves of a node are worth trying. It returns true if none is, since the score clearly reaches beta.
func (s *search) prune(n *node) bool {
	switch {
	case n.depth <= 0:
		n.minRank = fusionRank
	case n.depth == 1 && n.endangered != 0:
		n.minRank = threatRank
	case n.depth <= shallowDepth:
		n.minRank = quietRank
	}
	if n.endangered != 0 || n.beta > n.alpha+1 || ints.Abs(n.beta) >= provedScore {
		return false
	}
	estimate := s.evaluate(s.player, 0)
	switch {
	case n.depth <= shallowDepth && estimate-2*quietGain*(n.depth-1) >= n.beta:
		n.best = estimate
	case estimate >= n.beta && s.holdsAfterPassing(n.depth, n.beta):
		n.best = n.beta
	case n.depth <= shallowDepth && estimate+quietGain*n.depth <= n.alpha:
		n.best = estimate + quietGain*n.depth
		n.minRank = threatRank
	}
	return n.best >= n.beta
}

// holdsAfterPassing reports whether the side to move would reach beta even if it missed its turn.
func (s *search) holdsAfterPassing(depth, beta int) bool {
	s.advance(1)
	score := -s.alphaBeta(ints.Max(0, depth-3-depth/6), -beta, 1-beta)
	s.advance(-1)
	return score >= beta
}

// expand tries the moves of a node, the likeliest first, until one reaches beta.
func (s *search) expand(n *node) {
	tried := 0
	if s.isLegal(n.firstMove) {
		n.note(n.firstMove, s.try(n.firstMove, n.depth, n.alpha, n.beta))
		tried++
	}
	start := len(s.moves)
	if n.best < n.beta {
		s.moves = s.appendMoves(s.moves, &s.field, n.endangered, n.minRank)
	}
	for rest := s.moves[start:]; len(rest) > 0 && n.best < n.beta && !s.stopped; rest = rest[1:] {
		bringBestFirst(rest)
		move, alpha := rest[0], ints.Max(n.alpha, n.best)
		if move.rank < threatRank && n.isTriedEnough(tried) {
			break
		}
		switch {
		case move.step == n.firstMove:
			continue
		case tried == 0:
			n.note(move.step, s.try(move.step, n.depth, alpha, n.beta))
		default:
			n.note(move.step, s.tryLater(move.step, n.depth, reduction(move, n.depth, tried), alpha, n.beta))
		}
		tried++
	}
	s.moves = s.moves[:start]
	if n.best <= -provedScore && n.minRank > recklessRank {
		// The loss is likely but not proved, since some moves were left out.
		n.best = ints.Min(s.evaluate(s.player, n.endangered), 0) - leadWeight - 3*soldierWeight
	}
	if n.best >= n.beta {
		s.reward(&s.field, n.bestMove, n.depth)
	}
}

// reduction returns how many plies less a move is searched, after some others have been tried.
func reduction(move rankedMove, depth, tried int) int {
	switch {
	case move.rank >= threatRank || tried < 2 || depth < 2:
		return 0
	case depth >= 4 && (tried > 8 || move.rank < quietRank):
		return 2
	}
	return 1
}

// quiesce plays out the winning attacks, so that no position is judged in the middle of a fight.
func (s *search) quiesce(depth, alpha, beta int, endangered unitSet) int {
	best := s.evaluate(s.player, endangered)
	for enemies := s.armies[s.side^1]; enemies != 0 && best < beta; enemies = enemies.rest() {
		enemy := enemies.first()
		to := s.cells[enemy]
		for attackers := s.reachers[to] & s.armies[s.side]; attackers != 0 && best < beta; attackers = attackers.rest() {
			if unit := attackers.first(); s.beats(s.soldiers[unit], s.soldiers[enemy]) {
				best = ints.Max(best, s.try(step{s.cells[unit], to}, depth, ints.Max(alpha, best), beta))
			}
		}
	}
	return best
}
