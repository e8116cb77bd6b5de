// Package hunt plays wolf and lamb by alpha-beta search over heuristics.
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
	// MaxDepth is the most plies that a search looks ahead.
	MaxDepth = 60
	// guard cuts a search short on a machine too slow for its nodes.
	guard = 900 * time.Millisecond
)

// Effort limits a search.
type Effort struct {
	Nodes int // positions to visit; the first ply is always searched in full
	Depth int // in plies, at most MaxDepth
	Blur  int // the most points of noise added to an estimate
	Urge  int // points for a move of the lamb along its shortest way up
}

// efforts holds each level's effort on 8×8.
var efforts = [Levels]Effort{
	{Nodes: 30, Depth: 1, Blur: 500, Urge: 40},
	{Nodes: 60, Depth: 4, Blur: 120, Urge: irresistible},
	{Nodes: 300, Depth: 8, Blur: 30, Urge: 5},
	{Nodes: 2000, Depth: MaxDepth, Blur: 4},
}

// scaled adapts an effort to a board. A wider line needs more foresight, and a
// deep pack or a distant lamb makes each node dearer.
func (e Effort) scaled(f *field) Effort {
	const usualLanes, usualRows, scalePerLane, mostScale = 4, 6, 2, 100
	lanes := ints.Max(usualLanes, bits.OnesCount64(f.dark[0]))
	e.Nodes *= ints.Min(mostScale, 1+scalePerLane*(lanes-usualLanes))
	rows := ints.Max(usualRows, f.high-ints.Min(f.low, int(f.lamb.y)))
	e.Nodes = ints.Max(mostMoves, e.Nodes*usualRows/rows)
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
	return Player{efforts[ints.Clamp(level, 1, Levels)-1], seed}
}

// Choose implements ai.Player.
func (p Player) Choose(ctx context.Context, request ai.Request) (ai.Choice, error) {
	position, err := PositionOf(request.State)
	if err != nil {
		return ai.Choice{}, err
	}
	ctx, cancel := request.Timed(ctx, guard)
	defer cancel()
	f := newField(&position)
	return ai.Choice{Move: Best(ctx, &position, p.effort.scaled(&f), p.seed).String(), Basis: ai.Search}, nil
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

// Best searches a position in which the game is not over, until the effort is
// spent or ctx ends.
func Best(ctx context.Context, p *lamb.Position, effort Effort, seed uint64) lamb.Move {
	s := newSearch(ctx, p, effort, seed)
	roots := s.shuffledRoots(seed)
	if len(roots) == 1 {
		return roots[0].move.public()
	}
	return s.best(roots).move.public()
}

// Estimate scores a position in which the game is not over, in points for the
// lamb. The scale is not centred on zero, so compare scores with one another. A
// score beyond ±Decided is a win that the search has seen to its end.
func Estimate(ctx context.Context, p *lamb.Position, effort Effort) int {
	effort.Blur, effort.Urge = 0, 0
	s := newSearch(ctx, p, effort, 0)
	best := s.best(s.shuffledRoots(0))
	if ints.Abs(best.score) < Decided {
		best.score -= best.bonus
	}
	return s.forMover(best.score)
}

func newSearch(ctx context.Context, p *lamb.Position, effort Effort, seed uint64) *search {
	effort.Depth = ints.Clamp(effort.Depth, 1, MaxDepth)
	effort.Blur = ints.Max(0, effort.Blur)
	return &search{field: newField(p), ctx: ctx, effort: effort, salt: board.Mix(seed), table: newTable(effort.Nodes)}
}
