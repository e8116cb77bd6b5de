package solve

// lanes does arithmetic on several small numbers at once, packed in a word. The
// top bit of each lane stays clear, so that a subtraction cannot spill over.
type lanes struct {
	bits     uint   // of one lane: 8 or 16
	ones     uint64 // 1 in every lane
	topBits  uint64
	greatest uint64 // the largest number that a lane holds
}

func lanesFor(largest int) lanes {
	l := lanes{bits: 8}
	if largest >= 127 {
		l.bits = 16
	}
	l.ones = ^uint64(0) / (1<<l.bits - 1)
	l.topBits, l.greatest = l.ones<<(l.bits-1), 1<<(l.bits-1)-1
	return l
}

func (l lanes) perWord() int { return int(64 / l.bits) }

// excess returns a-b in the lanes where a is the larger, and 0 in the others.
// So the larger of two is b+excess, and the smaller a-excess.
func excess(a, b, topBits uint64, topShift uint) uint64 {
	difference := (a | topBits) - b
	larger := difference & topBits
	return difference & (larger - larger>>(topShift&63))
}
