package tactics

import (
	"context"
	"sort"
	"time"

	"bergerie/ai"
	"bergerie/board/ints"
	"bergerie/board/war"
	"bergerie/board/yield"
)

const (
	defaultTimeLimit = 500 * time.Millisecond
	// maxUntimedNodes limits a search that has no clock, so that it repeats exactly.
	maxUntimedNodes = 50_000
	maxDepth        = 32
	maxMoves        = 16 * war.UnitsEach
	winScore        = 1 << 24
	// workPerNode is the cost of a node, for a yield.Meter.
	workPerNode = 8
)

type searchPlayer struct{ seed uint64 }

// Search returns the player that looks ahead by alpha-beta for as long as it is allowed.
func Search(seed uint64) ai.Player { return searchPlayer{seed} }

// search is one iterative-deepening search. Scores are for the side to move.
type search struct {
	ctx      context.Context
	nodes    int
	maxNodes int // 0 for no limit
	stopped  bool
	meter    yield.Meter
	// These have an element for each ply, so that the search allocates nothing.
	positions [maxDepth + 2*war.UnitsEach + 2]war.Position
	moves     [maxDepth][maxMoves]war.Move
	killers   [maxDepth][2]war.Move
}

func (s searchPlayer) Choose(ctx context.Context, request ai.Request) (ai.Choice, error) {
	p, err := positionOf(request.State)
	if err != nil {
		return ai.Choice{}, err
	}
	ctx, cancel := request.Timed(ctx, defaultTimeLimit)
	defer cancel()
	run := &search{ctx: ctx}
	run.positions[0] = p
	if request.Limit == ai.NoLimit {
		run.maxNodes = maxUntimedNodes
	}
	return ai.Choice{Move: run.best(shuffledMoves(&p, s.seed)).String(), Basis: ai.Search}, nil
}

func (s *search) best(moves []war.Move) war.Move {
	scores := map[war.Move]int{}
	turnsLeft := war.Turns + 1 - s.positions[0].TurnNumber()
	for depth := 1; depth <= ints.Min(maxDepth-1, turnsLeft) && !s.stopped; depth++ {
		alpha := -2 * winScore
		done := 0
		for _, move := range moves {
			score := s.try(move, 0, depth, alpha, 2*winScore)
			if s.stopped {
				break
			}
			scores[move] = score
			alpha = ints.Max(alpha, score)
			done++
		}
		// The former best came first, so an unfinished round still counts.
		sort.SliceStable(moves[:done], func(i, j int) bool { return scores[moves[i]] > scores[moves[j]] })
		if done > 0 && alpha > winScore/2 {
			break
		}
	}
	return moves[0]
}

// try plays a move, and returns its score for the side that played it.
func (s *search) try(move war.Move, ply, depth, alpha, beta int) int {
	s.positions[ply+1] = s.positions[ply]
	s.positions[ply+1].Apply(move)
	return -s.alphaBeta(ply+1, depth-1, -beta, -alpha)
}

func (s *search) alphaBeta(ply, depth, alpha, beta int) int {
	p := &s.positions[ply]
	s.nodes++
	s.meter.Add(workPerNode)
	if p.Over() {
		return ints.Sign(p.Total(p.Turn())-p.Total(p.Turn().Other())) * (winScore - ply)
	}
	if depth <= 0 {
		return s.quiesce(ply, alpha, beta)
	}
	s.stopped = s.stopped || s.maxNodes > 0 && s.nodes > s.maxNodes || s.ctx.Err() != nil
	if s.stopped {
		return 0
	}
	best := -2 * winScore
	for _, move := range s.orderedMoves(ply) {
		best = ints.Max(best, s.try(move, ply, depth, ints.Max(alpha, best), beta))
		if best >= beta {
			if killers := &s.killers[ply]; killers[0] != move {
				*killers = [2]war.Move{move, killers[0]}
			}
			break
		}
	}
	return best
}

// quiesce plays out the winning attacks, so that no position is judged in the middle of a fight.
func (s *search) quiesce(ply, alpha, beta int) int {
	p := &s.positions[ply]
	var attacks [war.UnitsEach]war.Move
	best, count := evaluate(p, &attacks)
	for _, attack := range attacks[:count] {
		if best < beta {
			best = ints.Max(best, s.try(attack, ply, 0, ints.Max(alpha, best), beta))
		}
	}
	return best
}

// orderedMoves puts first the moves that land on a unit, and those that refuted others at this ply.
func (s *search) orderedMoves(ply int) []war.Move {
	p := &s.positions[ply]
	moves := p.AppendMoves(s.moves[ply][:0])
	front := 0
	for i, move := range moves {
		if killer := move == s.killers[ply][0]; killer || move == s.killers[ply][1] || p.At(move.To) != 0 {
			moves[i], moves[front] = moves[front], move
			if killer {
				moves[0], moves[front] = move, moves[0]
			}
			front++
		}
	}
	return moves
}
