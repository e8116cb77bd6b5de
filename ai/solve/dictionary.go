package solve

import "bergerie/board"

const pageVerdicts = 1 << 12

// dictionary numbers the distinct verdicts, so that a finished layer takes four
// bytes a shape. It grows by pages: copying one long slice cannot be interrupted,
// and would hold up a player that has to answer in time.
type dictionary struct {
	pages []*[pageVerdicts]verdict
	count uint32
	slots []uint32 // a hash table of numbers, plus one
}

func (d *dictionary) at(number uint32) *verdict {
	return &d.pages[number/pageVerdicts][number%pageVerdicts]
}

func (d *dictionary) number(layer []verdict) []uint32 {
	numbers := make([]uint32, len(layer))
	for i := range layer {
		if i > 0 && layer[i] == layer[i-1] {
			numbers[i] = numbers[i-1]
		} else {
			numbers[i] = d.enter(&layer[i])
		}
	}
	return numbers
}

func (d *dictionary) enter(v *verdict) uint32 {
	if 2*int(d.count) >= len(d.slots) {
		d.slots = make([]uint32, 4*d.count+pageVerdicts)
		for number := uint32(0); number < d.count; number++ {
			*d.slot(d.at(number)) = number + 1
		}
	}
	slot := d.slot(v)
	if *slot == 0 {
		if d.count%pageVerdicts == 0 {
			d.pages = append(d.pages, new([pageVerdicts]verdict))
		}
		*d.at(d.count) = *v
		d.count++
		*slot = d.count
	}
	return *slot - 1
}

// slot returns where a verdict's number is kept, or would be.
func (d *dictionary) slot(v *verdict) *uint32 {
	var hash uint64
	for _, row := range v {
		hash = board.Mix(hash + row)
	}
	for at := int(hash >> 32 * uint64(len(d.slots)) >> 32); ; at++ {
		if at == len(d.slots) {
			at = 0
		}
		if slot := &d.slots[at]; *slot == 0 || *d.at(*slot - 1) == *v {
			return slot
		}
	}
}

// bytes allows for the hash tables that were outgrown, and for the next layer's new verdicts.
func (d *dictionary) bytes() int64 { return int64(d.count) * (8*windowRows + 32) * 3 / 2 }
