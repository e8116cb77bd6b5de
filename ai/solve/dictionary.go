package solve

// dictionary numbers the distinct verdicts, of which there are few: a finished
// layer then takes four bytes a shape.
type dictionary struct {
	all     []verdict
	numbers map[verdict]uint32
}

func (d *dictionary) number(layer []verdict) []uint32 {
	if d.numbers == nil {
		d.numbers = map[verdict]uint32{}
	}
	numbers := make([]uint32, len(layer))
	for i := range layer {
		if i > 0 && layer[i] == layer[i-1] {
			numbers[i] = numbers[i-1]
			continue
		}
		number, known := d.numbers[layer[i]]
		if !known {
			number = uint32(len(d.all))
			d.numbers[layer[i]], d.all = number, append(d.all, layer[i])
		}
		numbers[i] = number
	}
	return numbers
}

// bytes allows for the map, and for what both leave behind as they grow.
func (d *dictionary) bytes() int64 { return int64(len(d.all)) * 8 * windowRows * 8 }
