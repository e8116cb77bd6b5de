package proof

import "math/bits"

// choices has the squares that the lamb may step to. They lie between the rows of a verdict, and around them.
type choices [windowRows + 1]uint64

// setting is what all the shapes of a tier have in common in one layer.
type setting struct {
	// odd is 1 if the lamb, to move, is at an odd depth.
	odd int
	// landing has the squares of the rows that the lamb steps to, and standing of those that it steps from.
	landing  choices
	standing verdict
	// turn is the rotation that takes a square of a landing row to its neighbour in the other lane.
	turn int
}

func (p *Proof) settingOf(y, depths int) setting {
	at := setting{odd: ((p.family.wolves+1)*y + depths + p.phase) & 1}
	standingParity := (p.parity(y) + at.odd) & 1
	at.turn = 1 - 2*standingParity
	for row := range at.landing {
		if 2*row+1-at.odd <= y {
			at.landing[row] = p.lanes[1-standingParity]
		}
	}
	for row := range at.standing {
		if 2*row+at.odd <= y {
			at.standing[row] = p.lanes[standingParity]
		}
	}
	return at
}

// judge works out the verdicts of a chunk's shapes with their highest row at y, from those of the tier before.
func (p *Proof) judge(y, depths int, c *chunk, results []verdict, before []*[chunkShapes]verdict) {
	at := p.settingOf(y, depths)
	if y < shapeRows-1 && depths > y*(p.family.wolves-1) {
		markBelowBoard(y, c, results) // Every shape of the tier reaches too low.
		return
	}
	moves, descents := c.moves, c.descents
	var good choices
	for i, degree := range c.degrees {
		// With the wolves to move, a square is good for the lamb if it is good after every move.
		good.meet(&at.landing, moves[:degree], before)
		moves = moves[degree:]
		for ; len(descents) > 0 && descents[0].from == uint32(i); descents = descents[1:] {
			p.meetLayerBelow(&good, y, depths, descents[0].to, at.odd)
		}
		at.stepBack(&good, &c.shapes[i], &results[i])
	}
	if y < shapeRows-1 {
		markBelowBoard(y, c, results)
	}
}

// meet keeps the squares that are good for the lamb after each of some moves. This is the innermost
// loop, so each row has a variable, which can be a register.
func (good *choices) meet(squares *choices, moves []uint32, before []*[chunkShapes]verdict) {
	all := ^uint64(0)
	r0, r1, r2, r3, r4, r5 := all, all, all, all, all, all
	for _, number := range moves {
		after := &before[number/chunkShapes][number%chunkShapes]
		r0 &= after[0]
		r1 &= after[1]
		r2 &= after[2]
		r3 &= after[3]
		r4 &= after[4]
		r5 &= after[5]
	}
	good[0] = squares[0] & r0
	good[1] = squares[1] & r1
	good[2] = squares[2] & r2
	good[3] = squares[3] & r3
	good[4] = squares[4] & r4
	good[5] = squares[5] & r5
	good[6] = squares[6] & r5
}

// markBelowBoard gives the lamb every shape that would be partly below the board, so that no proof uses it.
func markBelowBoard(y int, c *chunk, results []verdict) {
	for i := range c.shapes {
		if s := &c.shapes[i]; s[y+1]|s[shapeRows-1] != 0 {
			results[i] = lambWinsEverywhere
		}
	}
}

// meetLayerBelow keeps the squares that are still good for the lamb after a move that empties the highest row.
func (p *Proof) meetLayerBelow(good *choices, y, depths int, number uint32, odd int) {
	if y == 0 {
		return // No wolf can leave the bottom row.
	}
	t := &p.graphs[p.parity(y-1)][depths+1-p.family.wolves]
	var upper, lower uint64
	for b := 0; b < verdictBands; b++ {
		upper, lower = 0, 0
		if b < bandsOnBoard(y-1) {
			rows := p.bandOf(t, number, y-1, b)
			upper, lower = rows[0], rows[1]
		}
		if p.family.isMirrored() && upper|lower != 0 {
			upper, lower = p.family.mirror(upper), p.family.mirror(lower)
		}
		good[bandRows*b+odd] &= upper
		good[bandRows*b+odd+1] &= lower
	}
	good[windowRows] &= lower
}

// stepBack finds the squares from which the lamb can step onto one that is good for it.
func (at *setting) stepBack(good *choices, s *shape, result *verdict) {
	// The lamb cannot step onto a wolf's square. In the result, that square is marked as good
	// for the lamb, so that no proof relies on a wolf stepping onto the lamb.
	if at.odd == 0 {
		good[0] &^= s[1]
		result[0] = ^uint64(0) // A lamb that is level with the highest wolf is through.
		result[1] = at.reaching(1, good[0]|good[1]) | s[2]
		result[2] = at.reaching(2, good[1]|good[2])
		result[3] = at.reaching(3, good[2]|good[3])
		result[4] = at.reaching(4, good[3]|good[4])
		result[5] = at.reaching(5, good[4]|good[5])
	} else {
		good[0] &^= s[0]
		good[1] &^= s[2]
		result[0] = at.reaching(0, good[0]|good[1]) | s[1]
		result[1] = at.reaching(1, good[1]|good[2])
		result[2] = at.reaching(2, good[2]|good[3])
		result[3] = at.reaching(3, good[3]|good[4])
		result[4] = at.reaching(4, good[4]|good[5])
		result[5] = at.reaching(5, good[5]|good[6])
	}
	if result[windowRows-1] != 0 {
		result[windowRows-1] = ^uint64(0)
	}
}

// reaching returns the squares of a verdict's row that touch some squares of the rows next to it.
func (at *setting) reaching(row int, squares uint64) uint64 {
	return (squares | bits.RotateLeft64(squares, at.turn)) & at.standing[row]
}
