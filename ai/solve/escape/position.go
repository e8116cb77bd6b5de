package escape

import (
	"math/bits"

	"bergerie/ai/internal/lane"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

// maxWolves is the number of wolves whose squares fit in a positionKey.
const maxWolves = 8

// square is a dark square, with its row in the high bits and its lane in the low ones. Squares rise from the bottom left.
type square uint16

const (
	laneBits   = 6
	squareBits = laneBits + 7
)

func squareAt(x, y int) square { return square(y<<laneBits | x>>1) }
func (s square) row() int      { return int(s >> laneBits) }
func (s square) lane() uint    { return uint(s) & (1<<laneBits - 1) }
func (s square) file() int     { return int(s.lane())<<1 | s.row()&1 }
func (s square) bit() uint64   { return 1 << s.lane() }

// position is a form of lamb.Position for few wolves, small enough to copy at every step of a search.
type position struct {
	wolves [maxWolves]square // the highest first
	lamb   square
}

func compact(p *lamb.Position) position {
	c := position{lamb: squareAt(p.Lamb().X, p.Lamb().Y)}
	for i, wolf := range p.Wolves() {
		c.wolves[i] = squareAt(wolf.X, wolf.Y)
		c.sortWolf(i)
	}
	return c
}

// sortWolf puts a wolf in order among those before it.
func (c *position) sortWolf(i int) {
	for ; i > 0 && c.wolves[i-1] < c.wolves[i]; i-- {
		c.wolves[i-1], c.wolves[i] = c.wolves[i], c.wolves[i-1]
	}
}

// movesLeft returns the most moves that the wolves can still make.
func (c *position) movesLeft() (moves int) {
	for _, wolf := range c.wolves {
		moves += wolf.row()
	}
	return moves
}

// geometry is what stays the same in every position of one game.
type geometry struct {
	size   board.Size
	wolves int
	lanes  lane.Masks
}

func geometryOf(p *lamb.Position) geometry {
	return geometry{size: p.Size(), wolves: len(p.Wolves()), lanes: lane.MasksFor(p.Size().Width)}
}

// freeSteps returns the empty squares that touch a square on row y.
func (p *geometry) freeSteps(c *position, from square, y int) uint64 {
	if y < 0 || y >= p.size.Height {
		return 0
	}
	steps := p.lanes.Touching(from.bit(), from.row())
	for _, wolf := range c.wolves[:p.wolves] {
		if wolf.row() == y {
			steps &^= wolf.bit()
		}
	}
	if c.lamb.row() == y {
		steps &^= c.lamb.bit()
	}
	return steps
}

func firstSquare(squares uint64, y int) square {
	return square(y<<laneBits | bits.TrailingZeros64(squares))
}

// afterLamb appends the position after each of the lamb's moves.
func (p *geometry) afterLamb(list []position, c *position) []position {
	for _, y := range [2]int{c.lamb.row() + 1, c.lamb.row() - 1} {
		for steps := p.freeSteps(c, c.lamb, y); steps != 0; steps &= steps - 1 {
			list = append(list, position{wolves: c.wolves, lamb: firstSquare(steps, y)})
		}
	}
	return list
}

// afterWolves appends the position after each of the wolves' moves.
func (p *geometry) afterWolves(list []position, c *position) []position {
	for i, wolf := range c.wolves[:p.wolves] {
		y := wolf.row() - 1
		for steps := p.freeSteps(c, wolf, y); steps != 0; steps &= steps - 1 {
			to, next, at := firstSquare(steps, y), *c, i
			for ; at+1 < p.wolves && next.wolves[at+1] > to; at++ {
				next.wolves[at] = next.wolves[at+1]
			}
			next.wolves[at] = to
			list = append(list, next)
		}
	}
	return list
}

// winsRace is the rule of WinsRace, for a race of any length.
func (p *geometry) winsRace(c *position, turn board.Side) bool {
	reached, wolfMoves := c.lamb.bit(), int(turn)
	for y := c.lamb.row() + 1; y <= c.wolves[0].row(); y++ {
		reached = p.lanes.Touching(reached, y-1)
		for _, wolf := range c.wolves[:p.wolves] {
			if rows := wolf.row() - y; uint(rows) <= uint(wolfMoves) {
				reached &^= lanesBetween(wolf.file()-rows, wolf.file()+rows)
			}
		}
		if reached == 0 {
			return false
		}
		wolfMoves++
	}
	return true
}

// lanesBetween returns the lanes from that of one file to that of another. Either may be off the board.
func lanesBetween(left, right int) uint64 {
	return uint64(2)<<uint(right>>1) - uint64(1)<<uint(ints.Max(left, 0)>>1)
}

// noWay is the length of a way that does not exist.
const noWay = 2 * lamb.MaxSize

// wayLength returns the number of steps that take the lamb to the highest wolf's row, if no wolf moves.
// It only puts moves in order, so it may overlook a way that first goes far down.
func (p *geometry) wayLength(c *position) int {
	const rowsDown = 3
	at, high := c.lamb.row(), c.wolves[0].row()
	if at >= high {
		return 0
	}
	low := ints.Max(0, at-rowsDown)
	var taken [lamb.MaxSize]uint64
	for _, wolf := range c.wolves[:p.wolves] {
		taken[wolf.row()] |= wolf.bit()
	}
	var reached [lamb.MaxSize + 2]uint64 // row y is at y+1
	reached[at+1] = c.lamb.bit()
	for steps := 1; ; steps++ {
		var fresh uint64
		for y := ints.Min(at+steps, high-(high+at+steps)&1); y >= low; y -= 2 {
			squares := p.lanes.Touching(reached[y]|reached[y+2], y+1) &^ taken[y]
			fresh |= squares &^ reached[y+1]
			reached[y+1] |= squares
		}
		if reached[high+1] != 0 {
			return steps
		}
		if fresh == 0 {
			return noWay
		}
	}
}

// key returns the same for a position and its mirror image, on a board that has one.
func (p *geometry) key(c *position) positionKey {
	last := p.size.Width - 1
	if last&1 == 1 || 2*c.lamb.file() < last {
		return c.pack()
	}
	image := position{lamb: squareAt(last-c.lamb.file(), c.lamb.row())}
	for i, wolf := range c.wolves[:p.wolves] {
		image.wolves[i] = squareAt(last-wolf.file(), wolf.row())
		image.sortWolf(i)
	}
	if image.lamb == c.lamb && c.pack().less(image.pack()) {
		return c.pack()
	}
	return image.pack()
}

// pack leaves the lowest noteBits bits of the second word free.
func (c *position) pack() positionKey {
	var k positionKey
	for i := 0; i < maxWolves/2; i++ {
		k.first = k.first<<squareBits | uint64(c.wolves[i])
		k.second = k.second<<squareBits | uint64(c.wolves[i+maxWolves/2])
	}
	k.first = k.first<<(squareBits-1) | uint64(c.lamb>>1)
	k.second = (k.second<<1 | uint64(c.lamb&1)) << noteBits
	return k
}
