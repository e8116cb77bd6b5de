package proof

import (
	"math/bits"

	"bergerie/board"
	"bergerie/board/lamb"
)

// Replies gives the moves of the wolves in one formation, for each square of the lamb's. It is for one goroutine.
type Replies struct {
	proof      *Proof
	candidates candidates
}

// RepliesFor returns the replies of the wolves on some squares. Many squares of the lamb's share the work on one formation.
func (p *Proof) RepliesFor(wolves []board.Cell) Replies {
	return Replies{proof: p, candidates: candidatesFor(p.size, wolves)}
}

// Against returns the move that keeps the line tightest among those that the proof covers, or false if there is none.
// The zero Replies has no move.
func (r *Replies) Against(at board.Cell) (lamb.Move, bool) {
	for i := range r.candidates.keys {
		c := r.candidates.at(i)
		if c.move.To != at && r.proof.coversShape(c.shape, c.high, at) {
			return c.move, true
		}
	}
	return lamb.Move{}, false
}

// candidate is a move of the wolves, with the shape and the highest row that it leads to.
type candidate struct {
	move  lamb.Move
	shape shape
	high  int
}

// candidates gives a formation's moves, those that keep the line tightest first. A strategy that
// prefers them comes back to the same few formations, so there are few positions to walk.
type candidates struct {
	shape shape
	high  int
	// keys holds each move as a number that sorts by preference: see add.
	keys []uint32
	// ranked holds the first moves in order. The rest are seldom wanted, so are not sorted until then.
	ranked []candidate
}

// candidatesFor lists no moves if the wolves span too many rows for a shape.
func candidatesFor(size board.Size, wolves []board.Cell) candidates {
	s, high, ok := shapeOfWolves(wolves)
	if !ok {
		return candidates{}
	}
	c := candidates{shape: s, high: high, keys: make([]uint32, 0, 2*len(wolves))}
	for _, wolf := range wolves {
		if wolf.Y > 0 && c.high-wolf.Y < shapeRows-1 {
			c.add(size, wolf, wolf.X-1)
			c.add(size, wolf, wolf.X+1)
		}
	}
	return c
}

func laneBit(x int) uint64 { return 1 << (uint(x) / 2) }

// add lists a wolf's step to a file, if it is open. The best step leaves no lane empty, leaves few
// stretches, starts from the rear and uses up a short stretch. The weights come from trial.
func (c *candidates) add(size board.Size, from board.Cell, x int) {
	depth := c.high - from.Y
	if x < 0 || x >= size.Width || c.shape[depth+1]&laneBit(x) != 0 {
		return
	}
	next := c.shape
	next[depth] ^= laneBit(from.X)
	next[depth+1] |= laneBit(x)
	emptyLanes := bits.OnesCount64(^(next[0] | next[1] | next[2]))
	penalty := 384*emptyLanes + 192*next.stretches() + 128*depth + 7*stretchLength(c.shape[depth], from.X/2)
	c.keys = append(c.keys, uint32(penalty<<16|depth<<14|from.X<<7|x))
}

// stretchLength counts the wolves in the unbroken line through a lane of a row.
func stretchLength(row uint64, lane int) int {
	return bits.TrailingZeros64(^(row >> uint(lane))) + bits.LeadingZeros64(^(row << uint(63-lane))) - 1
}

// at returns the move of some rank. Ranks must first be asked for in rising order.
func (c *candidates) at(rank int) *candidate {
	if rank == len(c.ranked) {
		best := rank
		for i := rank; i < len(c.keys); i++ {
			if c.keys[i] < c.keys[best] {
				best = i
			}
		}
		c.keys[rank], c.keys[best] = c.keys[best], c.keys[rank]
		c.ranked = append(c.ranked, c.decode(int(c.keys[rank])))
	}
	return &c.ranked[rank]
}

func (c *candidates) decode(key int) candidate {
	depth := key >> 14 & 3
	from := board.Cell{X: key >> 7 & 127, Y: c.high - depth}
	to := board.Cell{X: key & 127, Y: from.Y - 1}
	next := candidate{move: lamb.Move{From: from, To: to}, shape: c.shape, high: c.high}
	next.shape[depth] ^= laneBit(from.X)
	next.shape[depth+1] |= laneBit(to.X)
	if next.shape[0] == 0 {
		next.shape = shape{next.shape[1], next.shape[2]}
		next.high--
	}
	return next
}
