package solve

import (
	"encoding/binary"
	"math/bits"
)

// column is a list of numbers, each in just as many bits as the greatest needs.
type column struct {
	width uint
	data  []byte
}

// columnBytes is the size of a column without its data.
const columnBytes = 32

func newColumn(numbers []uint32) column {
	var all uint32
	for _, number := range numbers {
		all |= number
	}
	width := uint(bits.Len32(all))
	if width == 0 {
		return column{}
	}
	data := make([]byte, uint(len(numbers))*width/8+8) // Spare bytes let a whole word be read anywhere.
	var pending uint64
	var filled, next uint
	for _, number := range numbers {
		pending |= uint64(number) << (filled & 7)
		filled = filled&7 + width
		binary.LittleEndian.PutUint64(data[next:next+8], pending)
		next += filled / 8
		pending >>= filled & 56
	}
	return column{width: width, data: data}
}

// unpack fills a slice with the first numbers of the column.
func (c *column) unpack(numbers []uint32) {
	if c.width == 0 {
		for i := range numbers {
			numbers[i] = 0
		}
		return
	}
	data, width, mask := c.data, c.width, uint32(1)<<c.width-1
	var first uint
	for i := range numbers {
		numbers[i] = uint32(binary.LittleEndian.Uint64(data[first/8:first/8+8])>>(first%8)) & mask
		first += width
	}
}

func (c *column) at(i uint32) uint32 {
	if c.width == 0 {
		return 0
	}
	first := uint(i) * c.width
	return uint32(binary.LittleEndian.Uint64(c.data[first/8:]) >> (first % 8) & (1<<(c.width&63) - 1))
}
