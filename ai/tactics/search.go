package tactics

import (
	"context"
	"sort"
	"time"

	"bergerie/ai"
	"bergerie/board/ints"
	"bergerie/board/war"
)

const (
	usualTime = 500 * time.Millisecond
	// untimedNodes limits a search that has no clock, so that it repeats exactly.
	untimedNodes = 50_000
	deepest      = 32
	mostMoves    = 16 * war.UnitsEach
	win          = 1 << 24
)

type searcher struct{ seed uint64 }

// Search returns the player that looks ahead by alpha-beta for as long as it is allowed.
func Search(seed uint64) ai.Player { return searcher{seed} }

// search is one iterative-deepening search. Scores are for the side to move.
type search struct {
	ctx          context.Context
	nodes, limit int
	stopped      bool
	// A level of each for each ply, so that nothing is allocated.
	positions [deepest + 2*war.UnitsEach + 2]war.Position
	moves     [deepest][mostMoves]war.Move
	killers   [deepest][2]war.Move
}

func (s searcher) Choose(ctx context.Context, request ai.Request) (ai.Choice, error) {
	p, err := positionOf(request.State)
	if err != nil {
		return ai.Choice{}, err
	}
	ctx, cancel := request.Timed(ctx, usualTime)
	defer cancel()
	run := &search{ctx: ctx}
	if run.positions[0] = p; request.Limit == ai.NoLimit {
		run.limit = untimedNodes
	}
	return ai.Choice{Move: run.best(shuffledMoves(&p, s.seed)).String(), Basis: ai.Search}, nil
}

func (s *search) best(moves []war.Move) war.Move {
	scores := map[war.Move]int{}
	turnsLeft := war.Turns + 1 - s.positions[0].TurnNumber()
	for depth := 1; depth <= ints.Min(deepest-1, turnsLeft) && !s.stopped; depth++ {
		alpha, done := -2*win, 0
		for _, move := range moves {
			score := s.try(move, 0, depth, alpha, 2*win)
			if s.stopped {
				break
			}
			scores[move], alpha, done = score, ints.Max(alpha, score), done+1
		}
		// The former best came first, so an unfinished round still counts.
		sort.SliceStable(moves[:done], func(i, j int) bool { return scores[moves[i]] > scores[moves[j]] })
		if done > 0 && alpha > win/2 {
			break
		}
	}
	return moves[0]
}

func (s *search) try(move war.Move, ply, depth, alpha, beta int) int {
	s.positions[ply+1] = s.positions[ply]
	s.positions[ply+1].Apply(move)
	return -s.alphaBeta(ply+1, depth-1, -beta, -alpha)
}

func (s *search) alphaBeta(ply, depth, alpha, beta int) int {
	p := &s.positions[ply]
	if s.nodes++; p.Over() {
		return ints.Sign(p.Total(p.Turn())-p.Total(p.Turn().Other())) * (win - ply)
	}
	if depth <= 0 {
		return s.settle(ply, alpha, beta)
	}
	if s.stopped = s.stopped || s.limit > 0 && s.nodes > s.limit || s.ctx.Err() != nil; s.stopped {
		return 0
	}
	best := -2 * win
	for _, move := range s.ordered(ply) {
		if best = ints.Max(best, s.try(move, ply, depth, ints.Max(alpha, best), beta)); best >= beta {
			if killers := &s.killers[ply]; killers[0] != move {
				*killers = [2]war.Move{move, killers[0]}
			}
			break
		}
	}
	return best
}

// settle plays out the attacks that pay, so that no position is judged in the middle of a fight.
func (s *search) settle(ply, alpha, beta int) int {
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

// ordered puts first the moves that meet a unit, and those that refuted others at this ply.
func (s *search) ordered(ply int) []war.Move {
	p := &s.positions[ply]
	moves, front := p.AppendMoves(s.moves[ply][:0]), 0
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
