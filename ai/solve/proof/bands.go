package proof

import (
	"context"
	"encoding/binary"
	"math/bits"

	"bergerie/board/yield"
)

const (
	bandRows     = 2
	verdictBands = windowRows / bandRows
)

// band is two rows of a verdict. Bands recur far more often than whole verdicts do.
type band [bandRows]uint64

func (b *band) is(upper, lower uint64) bool { return (b[0]^upper)|(b[1]^lower) == 0 }

// bandSet numbers distinct bands. The empty band is number 0.
type bandSet struct {
	pages []*[pageLength]band
	count uint32
	slots numberPages // a hash table of numbers, plus one
}

func (s *bandSet) at(number uint32) *band { return &s.pages[number/pageLength][number%pageLength] }

// expect makes places in the list of pages for some more bands. The pages themselves come as they are needed.
func (s *bandSet) expect(bands int) {
	for len(s.pages) < countPages(int(s.count)+bands+1) {
		s.pages = append(s.pages, nil)
	}
}

// reserve makes room in the hash table for a chunk's bands. It returns false if ctx ends first.
func (s *bandSet) reserve(ctx context.Context) bool {
	needed := s.count + chunkShapes + 1
	if 2*needed <= s.slots.length() {
		return yield.Err(ctx) == nil
	}
	// The old pages are used again, so that they do not wait for the collector beside the new ones.
	for _, page := range s.slots {
		*page = [pageLength]uint32{}
	}
	s.slots = append(s.slots, newNumberPages(ctx, int(4*needed-s.slots.length()))...)
	for number := uint32(0); number < s.count; number++ {
		if number%pageLength == 0 && yield.Err(ctx) != nil {
			return false
		}
		*s.slot(s.at(number)[0], s.at(number)[1]) = number + 1
	}
	if ctx.Err() != nil {
		return false
	}
	s.number(0, 0)
	return true
}

// findChanges lists the verdicts whose band b is not the one with their number.
func (s *bandSet) findChanges(b int, verdicts []verdict, numbers []uint32, scratch *[chunkShapes]uint16) []uint16 {
	var count uint64
	pages := s.pages
	verdicts = verdicts[:len(numbers)]
	for i, number := range numbers {
		was := &pages[number/pageLength][number%pageLength]
		difference := (was[0] ^ verdicts[i][bandRows*b]) | (was[1] ^ verdicts[i][bandRows*b+1])
		scratch[count%chunkShapes] = uint16(i)
		count += (difference | -difference) >> 63 // A branch here could not be predicted.
	}
	return scratch[:count]
}

// renumber gives some verdicts the number of their band b.
func (s *bandSet) renumber(b int, verdicts []verdict, numbers []uint32, changes []uint16) {
	// The first slot is usually the right one. Reading those in a loop of their own lets the
	// processor wait for many at once.
	length := s.slots.length()
	for _, i := range changes {
		numbers[i] = *s.slots.at(firstSlot(stir(verdicts[i][bandRows*b])+verdicts[i][bandRows*b+1], length))
	}
	for _, i := range changes {
		upper, lower := verdicts[i][bandRows*b], verdicts[i][bandRows*b+1]
		if slot := numbers[i]; slot != 0 && s.at(slot-1).is(upper, lower) {
			numbers[i] = slot - 1
		} else {
			numbers[i] = s.number(upper, lower)
		}
	}
}

// number returns the number of the band with two rows, and adds it if it is new.
func (s *bandSet) number(upper, lower uint64) uint32 {
	slot := s.slot(upper, lower)
	if *slot == 0 {
		if s.count%pageLength == 0 {
			s.pages[s.count/pageLength] = new([pageLength]band)
		}
		*s.at(s.count) = band{upper, lower}
		s.count++
		*slot = s.count
	}
	return *slot - 1
}

// slot returns the place in the hash table that holds a band's number, or the empty place where
// it would go.
func (s *bandSet) slot(upper, lower uint64) *uint32 {
	length := s.slots.length()
	for at := firstSlot(stir(upper)+lower, length); ; at++ {
		if at == length {
			at = 0
		}
		if slot := s.slots.at(at); *slot == 0 || s.at(*slot-1).is(upper, lower) {
			return slot
		}
	}
}

func (s *bandSet) bytes() int64 {
	return int64(countPages(int(s.count)))*pageLength*8*bandRows + 4*int64(s.slots.length())
}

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
