package solve

import (
	"context"

	"bergerie/board"
	"bergerie/board/yield"
)

// verdictSet numbers the distinct verdicts, so that a finished layer takes four bytes a shape.
type verdictSet struct {
	pages verdictPages
	count uint32
	slots numberPages // a hash table of numbers, plus one
}

func (s *verdictSet) at(number uint32) *verdict { return s.pages.at(number) }

// number returns the number of each verdict of a layer, and adds those that are new.
// It returns nil if ctx ends first, or if the set has no room for them within some bytes.
func (s *verdictSet) number(ctx context.Context, layer verdictPages, shapes int, memory int64) numberPages {
	numbers := newNumberPages(ctx, shapes)
	for i := uint32(0); i < uint32(shapes); i++ {
		if i%pageLength == 0 && !s.reserve(ctx, memory) {
			return nil
		}
		if i > 0 && *layer.at(i) == *layer.at(i - 1) {
			*numbers.at(i) = *numbers.at(i - 1)
		} else {
			*numbers.at(i) = s.add(layer.at(i))
		}
	}
	return numbers
}

// reserve makes room in the hash table for a page of new verdicts. It returns false if
// ctx ends first, or if the set has outgrown some bytes.
func (s *verdictSet) reserve(ctx context.Context, memory int64) bool {
	if yield.Err(ctx) != nil || int64(s.count)*verdictBytes > memory {
		return false
	}
	if 2*(s.count+pageLength) <= s.slots.length() {
		return true
	}
	s.slots = newNumberPages(ctx, 4*int(s.count)+2*pageLength)
	for number := uint32(0); number < s.count; number++ {
		if number%pageLength == 0 && yield.Err(ctx) != nil {
			return false
		}
		*s.slot(s.at(number)) = number + 1
	}
	return s.slots != nil
}

func (s *verdictSet) add(v *verdict) uint32 {
	slot := s.slot(v)
	if *slot == 0 {
		if s.count%pageLength == 0 {
			s.pages = append(s.pages, new([pageLength]verdict))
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
	length := s.slots.length()
	for at := uint32(hash >> 32 * uint64(length) >> 32); ; at++ {
		if at == length {
			at = 0
		}
		if slot := s.slots.at(at); *slot == 0 || *s.at(*slot - 1) == *v {
			return slot
		}
	}
}

// verdictBytes is the most that a verdict takes, with its share of the hash table and of the outgrown one.
const verdictBytes = 8*windowRows + 24

// bytes estimates the memory used, with an allowance for the next layer's new verdicts.
func (s *verdictSet) bytes() int64 { return int64(s.count) * (8*windowRows + 32) * 3 / 2 }
