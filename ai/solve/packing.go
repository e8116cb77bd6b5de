package solve

// packing divides a word into equal fields, so that one operation works on several scores. The top
// bit of each field stays clear, so that a subtraction cannot borrow from the next.
type packing struct {
	bits     uint   // in one field: 8 or 16
	ones     uint64 // 1 in every field
	topBits  uint64 // the top bit of every field
	maxValue uint64 // the largest number that a field holds
}

// packingFor returns the narrowest fields that hold a score, and a value above it too.
func packingFor(largest int) packing {
	p := packing{bits: 8}
	if largest >= 127 {
		p.bits = 16
	}
	p.ones = ^uint64(0) / (1<<p.bits - 1)
	p.topBits = p.ones << (p.bits - 1)
	p.maxValue = 1<<(p.bits-1) - 1
	return p
}

func (p packing) fieldsPerWord() int { return int(64 / p.bits) }

// excess returns a-b in the fields where a is the larger, and 0 in the others.
// So the larger of two is b+excess, and the smaller a-excess.
func excess(a, b, topBits uint64, topShift uint) uint64 {
	difference := (a | topBits) - b
	larger := difference & topBits
	return difference & (larger - larger>>(topShift&63))
}
