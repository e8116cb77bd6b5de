package hunt

import (
	"math/bits"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

// skill says how a level plays one side.
type skill struct {
	effort       Effort // on 8×8
	nodesPerLane int    // added to the effort for each lane beyond four
	taste        int    // the strength of its taste, in points
	haste        haste
}

// haste says how often a level moves after a mere glance, and what it then sees.
type haste struct{ percent, depth, noise int }

// skills holds each level's skill on each side. The wolves of levels 3 and 4 have no taste here: of two moves that lead to
// the same position they must play the one that looks better at once, or they put off mending a long line until it is too late.
var skills = [Levels][2]skill{
	{
		lamb.Lamb:   {effort: Effort{Nodes: 30, Depth: 1, Noise: 280, AdvanceBonus: 170}, nodesPerLane: 60, taste: 40},
		lamb.Wolves: {effort: Effort{Nodes: 30, Depth: 1, Noise: 500}, nodesPerLane: 60, taste: 40},
	},
	{
		lamb.Lamb: {
			effort:       Effort{Nodes: 60, Depth: 4, Noise: 120, AdvanceBonus: overridingBonus},
			nodesPerLane: 120, taste: 20, haste: haste{percent: 51, depth: 1, noise: 500},
		},
		lamb.Wolves: {effort: Effort{Nodes: 60, Depth: 4, Noise: 120}, nodesPerLane: 120, taste: 10},
	},
	{
		lamb.Lamb:   {effort: Effort{Nodes: 1100, Depth: MaxDepth, Noise: 30, AdvanceBonus: 20}, nodesPerLane: 600, taste: 6},
		lamb.Wolves: {effort: Effort{Nodes: 300, Depth: 8, Noise: 30}, nodesPerLane: 600},
	},
	{
		lamb.Lamb:   {effort: Effort{Nodes: 2700, Depth: MaxDepth, Noise: 4}, nodesPerLane: 4000, taste: 4},
		lamb.Wolves: {effort: Effort{Nodes: 2000, Depth: MaxDepth, Noise: 4}, nodesPerLane: 4000},
	},
}

// classicWolves holds the skill of each level's wolves in the classic game, which is short enough to be learnt by heart.
//
// A search that is merely short goes wrong in the same positions in every game, and a player soon learns the way to one of
// them. So these search deeply, and owe their mistakes to hasty moves, which fall elsewhere for each seed.
// BenchmarkFixedLine and BenchmarkStandIns show the effect of a change.
var classicWolves = [Levels]skill{
	{effort: Effort{Nodes: 30, Depth: 3, Noise: 590}, taste: 40},
	{effort: Effort{Nodes: 3000, Depth: MaxDepth, Noise: 30}, taste: 20, haste: haste{percent: 17, depth: 1, noise: 1500}},
	{effort: Effort{Nodes: 4000, Depth: MaxDepth, Noise: 20}, taste: 20, haste: haste{percent: 14, depth: 3, noise: 600}},
	{effort: Effort{Nodes: 4000, Depth: MaxDepth, Noise: 4}, taste: 15, haste: haste{percent: 15, depth: 7, noise: 10}},
}

// isClassic reports whether the game is that of four wolves on 8×8.
func (b *bitboard) isClassic() bool { return b.width() == 8 && b.top == 7 && b.wolves == 4 }

// scaledEffort adapts the effort to a board. A wider line needs more nodes. A deep pack or a distant lamb
// makes each node slower, so it gets fewer.
func (s skill) scaledEffort(b *bitboard) Effort {
	const baseLanes, baseRows = 4, 6
	e := s.effort
	e.Nodes += s.nodesPerLane * ints.Max(0, bits.OnesCount64(b.dark[0])-baseLanes)
	rows := ints.Max(baseRows, b.high-ints.Min(b.low, int(b.lamb.y)))
	e.Nodes = ints.Max(maxMoves, e.Nodes*baseRows/rows)
	return e
}

// effortFor returns the effort for one move. A hasty lamb has no bonus for pressing on the line.
func (s skill) effortFor(b *bitboard, seed uint64) Effort {
	effort := s.scaledEffort(b)
	if s.haste.strikes(b, seed) {
		return Effort{Nodes: effort.Nodes, Depth: s.haste.depth, Noise: s.haste.noise}
	}
	return effort
}

// strikes reports whether the move in a position is a hasty one. A lamb with a gap to run for is never careless.
func (h haste) strikes(b *bitboard, seed uint64) bool {
	// The seed is inverted so that these dice differ from those that shuffle the moves.
	dice := board.NewDice(^seed, b.key())
	if dice.Roll(100) >= h.percent {
		return false
	}
	_, open := b.freePath()
	return !b.lambsTurn || !open
}
