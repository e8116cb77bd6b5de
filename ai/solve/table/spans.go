package table

const (
	spanBits = 12
	// maxSpan is the largest number that a span holds.
	maxSpan = 1<<spanBits - 1
	// maxSpanKey leaves room in a word for a key, plus one, and a span.
	maxSpanKey = 1<<(64-2*spanBits) - 2

	// pageLength is the number of slots in a page.
	pageLength = 1 << 12
	// spanPageBytes includes a page's share of the directory.
	spanPageBytes = 8*pageLength + 128
	// fullSpanPage is the number of spans at which a page is split, since probes grow long.
	fullSpanPage = pageLength * 3 / 4
)

// span is the least and the most moves that the wolves may still make, with best play.
type span struct{ least, most int }

// spanTable is a hash table of spans. It grows by splitting one page in two, so it leaves no garbage.
type spanTable struct {
	directory []*spanPage // by the first bits of a hash
	bits      uint
	pages     int64
	maxPages  int64
	scratch   [pageLength]uint64
}

// spanPage holds the spans whose hashes share their first bits. An empty slot is zero.
type spanPage struct {
	slots *[pageLength]uint64
	used  int
	bits  uint
}

func newSpanTable(bytes int64) *spanTable {
	t := &spanTable{maxPages: bytes / spanPageBytes}
	t.clear()
	return t
}

func (t *spanTable) clear() {
	t.directory = []*spanPage{{slots: new([pageLength]uint64)}}
	t.bits = 0
	t.pages = 1
}

func hashSpanKey(key uint64) uint64 {
	const multiplier = 0x9e3779b97f4a7c15
	key *= multiplier
	return (key ^ key>>32) * multiplier
}

// find returns the page of a key, and the slot that it has or would have.
func (t *spanTable) find(key uint64) (*spanPage, *uint64) {
	hash := hashSpanKey(key)
	page := t.directory[hash>>(64-t.bits)]
	for i := hash >> 20; ; i++ {
		slot := &page.slots[i%pageLength]
		if *slot == 0 || *slot>>(2*spanBits) == key+1 {
			return page, slot
		}
	}
}

// get returns the span of a key, which is the widest if none was put.
func (t *spanTable) get(key uint64) span {
	_, slot := t.find(key)
	if *slot == 0 {
		return span{0, maxSpan}
	}
	return span{int(*slot >> spanBits & maxSpan), int(*slot & maxSpan)}
}

// put stores a span, and returns false if there is no room.
func (t *spanTable) put(key uint64, s span) bool {
	page, slot := t.find(key)
	for *slot == 0 && page.used >= fullSpanPage {
		if t.pages >= t.maxPages {
			return false
		}
		t.split(page, hashSpanKey(key))
		page, slot = t.find(key)
	}
	if *slot == 0 {
		page.used++
	}
	*slot = (key+1)<<(2*spanBits) | uint64(s.least)<<spanBits | uint64(s.most)
	return true
}

// split shares the spans of the page of a hash with a new page, by one more bit.
func (t *spanTable) split(page *spanPage, hash uint64) {
	if page.bits == t.bits {
		doubled := make([]*spanPage, 2*len(t.directory))
		for i := range doubled {
			doubled[i] = t.directory[i/2]
		}
		t.directory = doubled
		t.bits++
	}
	page.bits++
	upper := &spanPage{slots: new([pageLength]uint64), bits: page.bits}
	t.pages++
	share := 1 << (t.bits - page.bits)
	first := int(hash>>(64-page.bits)|1) * share
	for i := first; i < first+share; i++ {
		t.directory[i] = upper
	}
	t.scratch = *page.slots
	*page.slots = [pageLength]uint64{}
	page.used = 0
	for _, word := range &t.scratch {
		if word != 0 {
			home, slot := t.find(word>>(2*spanBits) - 1)
			*slot = word
			home.used++
		}
	}
}
