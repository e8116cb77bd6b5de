// Package hunt plays wolf and lamb at levels 1 to 4.
//
// Every level runs the same alpha-beta search (search.go) on a compact copy of the position
// (bitboard.go), and scores the positions at its horizon by heuristics (evaluate.go). Levels
// differ only in their skill (skill.go): how far they search, how much noise is added to the scores, and how often they
// move in haste. The seed of a game gives a level a style (style.go), by which it chooses among near-equal moves.
package hunt

import (
	"context"
	"time"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

const (
	// Levels is the number of levels, counted from 1.
	Levels = 4
	// MaxDepth is the maximum number of plies that a search looks ahead.
	MaxDepth = 60
	// defaultTimeLimit ends a search on a machine that is too slow to visit all its nodes in time.
	defaultTimeLimit = 900 * time.Millisecond
)

// Effort limits a search.
type Effort struct {
	Nodes        int // positions to visit; the first ply is always searched in full
	Depth        int // in plies, at most MaxDepth
	Noise        int // the maximum noise added to an estimate, in points
	AdvanceBonus int // the bonus for a move of the lamb along its shortest way up, in points
}

// Player plays at one level. It implements ai.Player.
type Player struct {
	skills        [2]skill
	classicWolves skill
	style         Style
	seed          uint64
}

// NewPlayer returns the player of a level from 1 to Levels. Its move depends
// on the seed and the position alone.
func NewPlayer(level int, seed uint64) Player {
	index := ints.Clamp(level, 1, Levels) - 1
	return Player{skills[index], classicWolves[index], StyleOf(level, seed), seed}
}

// Choose implements ai.Player.
func (p Player) Choose(ctx context.Context, request ai.Request) (ai.Choice, error) {
	return choose(ctx, request, func(ctx context.Context, position *lamb.Position) lamb.Move {
		b := newBitboard(position)
		skill := p.skills[position.Turn()]
		if !b.lambsTurn && b.isClassic() {
			skill = p.classicWolves
		}
		return constraints{taste: taste{p.style, skill.taste}}.best(ctx, position, skill.effortFor(&b, p.seed), p.seed)
	})
}

// ChooseAmong is Choose with no style and no haste. It keeps to some moves and searches three plies
// in full, as BestAmong does.
func (p Player) ChooseAmong(ctx context.Context, request ai.Request, allowed []lamb.Move) (ai.Choice, error) {
	return choose(ctx, request, func(ctx context.Context, position *lamb.Position) lamb.Move {
		b := newBitboard(position)
		return BestAmong(ctx, position, p.skills[position.Turn()].scaledEffort(&b), p.seed, allowed)
	})
}

// choose answers a request by a search, within the time limit.
func choose(ctx context.Context, request ai.Request, best func(context.Context, *lamb.Position) lamb.Move) (ai.Choice, error) {
	position, err := PositionOf(request.State)
	if err != nil {
		return ai.Choice{}, err
	}
	ctx, cancel := request.Timed(ctx, defaultTimeLimit)
	defer cancel()
	return ai.Choice{Move: best(ctx, &position).String(), Basis: ai.Search}, nil
}

// PositionOf returns the position of a game of wolf and lamb that is not over.
func PositionOf(state board.State) (lamb.Position, error) {
	game, ok := state.(*lamb.State)
	switch {
	case !ok:
		return lamb.Position{}, ai.ErrWrongGame
	case game.Outcome().Over:
		return lamb.Position{}, board.ErrGameOver
	}
	return game.Position(), nil
}

// BestAmong searches a position in which the game is not over, until the effort is spent or ctx ends. It keeps to some
// legal moves, unless those are nil. It searches three plies in full even if ctx has ended, so that a hurried player
// does not blunder.
func BestAmong(ctx context.Context, p *lamb.Position, effort Effort, seed uint64, allowed []lamb.Move) lamb.Move {
	return constraints{allowed: allowed, fullPlies: safePlies}.best(ctx, p, effort, seed)
}

// safePlies is enough to see a race that the lamb starts with its next move, in a few thousand nodes at most.
const safePlies = 3

// constraints says which moves a search may play, which it prefers, and how many plies it must finish however little time it has.
type constraints struct {
	allowed   []lamb.Move
	taste     taste
	fullPlies int
}

func (c constraints) best(ctx context.Context, p *lamb.Position, effort Effort, seed uint64) lamb.Move {
	s := newSearch(ctx, p, effort, seed)
	defer s.table.release()
	s.fullPlies = c.fullPlies
	roots := s.shuffledRoots(seed, c.taste)
	if len(c.allowed) > 0 {
		roots = s.allowedRoots(roots, c.allowed)
	}
	if len(roots) == 1 {
		return roots[0].move.toLambMove()
	}
	return s.best(roots).move.toLambMove()
}

// Estimate scores a position in which the game is not over, in points for the
// lamb. The scale is not centred on zero, so compare scores with one another. A
// score beyond ±Decided is a win that the search has seen to its end.
func Estimate(ctx context.Context, p *lamb.Position, effort Effort) int {
	effort.Noise, effort.AdvanceBonus = 0, 0
	s := newSearch(ctx, p, effort, 0)
	defer s.table.release()
	best := s.best(s.shuffledRoots(0, taste{}))
	if ints.Abs(best.score) < Decided {
		best.score -= best.bonus
	}
	return s.forMover(best.score)
}

func newSearch(ctx context.Context, p *lamb.Position, effort Effort, seed uint64) *search {
	effort.Depth = ints.Clamp(effort.Depth, 1, MaxDepth)
	effort.Noise = ints.Max(0, effort.Noise)
	return &search{bitboard: newBitboard(p), ctx: ctx, effort: effort, noiseSeed: board.Mix(seed), table: newTable(effort.Nodes)}
}
