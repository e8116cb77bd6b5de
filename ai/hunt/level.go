// Package hunt plays wolf and lamb at levels 1 to 4.
//
// Every level runs the same alpha-beta search (search.go) on a compact copy of the position
// (bitboard.go), and scores the positions at its horizon by heuristics (evaluate.go). Levels
// differ only in their Effort: how far they search, and how much noise is added to the scores.
package hunt

import (
	"context"
	"math/bits"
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

// levelEfforts holds each level's effort on 8×8.
var levelEfforts = [Levels]Effort{
	{Nodes: 30, Depth: 1, Noise: 500, AdvanceBonus: 40},
	{Nodes: 60, Depth: 4, Noise: 120, AdvanceBonus: overridingBonus},
	{Nodes: 300, Depth: 8, Noise: 30, AdvanceBonus: 5},
	{Nodes: 2000, Depth: MaxDepth, Noise: 4},
}

// scaled adapts an effort to a board. A wider line needs more nodes. A deep pack or a distant lamb
// makes each node slower, so it gets fewer.
func (e Effort) scaled(b *bitboard) Effort {
	const baseLanes, baseRows, scalePerLane, maxScale = 4, 6, 2, 100
	lanes := ints.Max(baseLanes, bits.OnesCount64(b.dark[0]))
	e.Nodes *= ints.Min(maxScale, 1+scalePerLane*(lanes-baseLanes))
	rows := ints.Max(baseRows, b.high-ints.Min(b.low, int(b.lamb.y)))
	e.Nodes = ints.Max(maxMoves, e.Nodes*baseRows/rows)
	return e
}

// Player plays at one level. It implements ai.Player.
type Player struct {
	effort Effort
	seed   uint64
}

// NewPlayer returns the player of a level from 1 to Levels. Its move depends
// on the seed and the position alone.
func NewPlayer(level int, seed uint64) Player {
	return Player{levelEfforts[ints.Clamp(level, 1, Levels)-1], seed}
}

// Choose implements ai.Player.
func (p Player) Choose(ctx context.Context, request ai.Request) (ai.Choice, error) {
	return p.choose(ctx, request, constraints{})
}

// ChooseAmong is Choose, but keeps to some moves and searches three plies in full, as BestAmong does.
func (p Player) ChooseAmong(ctx context.Context, request ai.Request, allowed []lamb.Move) (ai.Choice, error) {
	return p.choose(ctx, request, constraints{allowed, safePlies})
}

func (p Player) choose(ctx context.Context, request ai.Request, c constraints) (ai.Choice, error) {
	position, err := PositionOf(request.State)
	if err != nil {
		return ai.Choice{}, err
	}
	ctx, cancel := request.Timed(ctx, defaultTimeLimit)
	defer cancel()
	b := newBitboard(&position)
	return ai.Choice{Move: c.best(ctx, &position, p.effort.scaled(&b), p.seed).String(), Basis: ai.Search}, nil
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
	return constraints{allowed, safePlies}.best(ctx, p, effort, seed)
}

// safePlies is enough to see a race that the lamb starts with its next move, in a few thousand nodes at most.
const safePlies = 3

// constraints says which moves a search may play, and how many plies it must finish however little time it has.
type constraints struct {
	allowed   []lamb.Move
	fullPlies int
}

func (c constraints) best(ctx context.Context, p *lamb.Position, effort Effort, seed uint64) lamb.Move {
	s := newSearch(ctx, p, effort, seed)
	defer s.table.release()
	s.fullPlies = c.fullPlies
	roots := s.shuffledRoots(seed)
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
	best := s.best(s.shuffledRoots(0))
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
