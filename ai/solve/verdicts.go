package solve

import (
	"context"

	"bergerie/board"
	"bergerie/board/yield"
)

const verdictsPerPage = 1 << 12

// verdictSet numbers the distinct verdicts, so that a finished layer takes four
// bytes a shape. It grows by pages: copying one long slice cannot be interrupted,
// and would hold up a player that has to answer in time.
type verdictSet struct {
	pages []*[verdictsPerPage]verdict
	count uint32
	slots []uint32 // a hash table of numbers, plus one
	meter yield.Meter
}

func (s *verdictSet) at(number uint32) *verdict {
	return &s.pages[number/verdictsPerPage][number%verdictsPerPage]
}

// number returns the number of each verdict of a layer, and adds those that are new.
// It returns nil if ctx ends first.
func (s *verdictSet) number(ctx context.Context, layer []verdict) []uint32 {
	numbers := make([]uint32, len(layer))
	for i := range layer {
		if i%maxChunkShapes == 0 && yield.Err(ctx) != nil {
			return nil
		}
		if i > 0 && layer[i] == layer[i-1] {
			numbers[i] = numbers[i-1]
		} else {
			numbers[i] = s.add(&layer[i])
		}
	}
	return numbers
}

func (s *verdictSet) add(v *verdict) uint32 {
	if 2*int(s.count) >= len(s.slots) {
		s.slots = make([]uint32, 4*s.count+verdictsPerPage)
		for number := uint32(0); number < s.count; number++ {
			*s.slot(s.at(number)) = number + 1
			s.meter.Add(1)
		}
	}
	slot := s.slot(v)
	if *slot == 0 {
		if s.count%verdictsPerPage == 0 {
			s.pages = append(s.pages, new([verdictsPerPage]verdict))
		}
		*s.at(s.count) = *v
		s.count++
		*slot = s.count
	}
	return *slot - 1
}

// slot returns the place in the hash table that holds a verdict's number, or the empty place where
// it would go.
func (s *verdictSet) slot(v *verdict) *uint32 {
	var hash uint64
	for _, row := range v {
		hash = board.Mix(hash + row)
	}
	for at := int(hash >> 32 * uint64(len(s.slots)) >> 32); ; at++ {
		if at == len(s.slots) {
			at = 0
		}
		if slot := &s.slots[at]; *slot == 0 || *s.at(*slot - 1) == *v {
			return slot
		}
	}
}

// bytes estimates the memory used. It allows for outgrown hash tables, and for the next layer's
// new verdicts.
func (s *verdictSet) bytes() int64 { return int64(s.count) * (8*windowRows + 32) * 3 / 2 }
