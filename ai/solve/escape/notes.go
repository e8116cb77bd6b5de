package escape

import "bergerie/board"

// positionKey holds a whole position, so no two can be taken for one another.
type positionKey struct{ first, second uint64 }

func (k positionKey) less(other positionKey) bool {
	return k.first < other.first || k.first == other.first && k.second < other.second
}

// note is what a search has found of a position with the lamb to move. Zero is nothing.
// With wonBit, the rest is the most moves that the wolves make before the lamb has a won race.
// Without, it is one more than the number of their moves within which no win was found.
type note uint64

const (
	noteBits = 11
	noteMask = 1<<noteBits - 1
	wonBit   = 1 << (noteBits - 1)
)

func wonIn(moves int) note    { return note(wonBit | moves) }
func failedIn(moves int) note { return note(moves + 1) }

func (n note) won() bool             { return n&wonBit != 0 }
func (n note) moves() int            { return int(n &^ wonBit) }
func (n note) failed(moves int) bool { return !n.won() && n >= failedIn(moves) }

const (
	// leafBits gives enough leaves for each to stay small, even in the longest search.
	leafBits    = 8
	firstSlots  = 8
	slotBytes   = 16
	fullPercent = 75
	// bytesPerNote allows for leaves that have just doubled.
	bytesPerNote = 2*slotBytes*100/fullPercent + 2
	// emptyNoteTableBytes allows for the first slots of every leaf.
	emptyNoteTableBytes = 2 * firstSlots * slotBytes << leafBits
)

// noteTable is a hash table that forgets nothing. Its leaves grow one at a time, so a short
// search takes little memory, and a long one never needs a long slice.
type noteTable struct {
	leaves [1 << leafBits]leaf
}

type leaf struct {
	slots []positionKey // each with its note in the free bits
	used  int
}

func (k positionKey) hash() uint64 { return board.Mix(k.first ^ board.Mix(k.second)) }

func (b *noteTable) read(k positionKey) note {
	hash := k.hash()
	l := &b.leaves[hash>>(64-leafBits)]
	if l.used == 0 {
		return 0
	}
	return note(l.slot(k, hash).second & noteMask)
}

func (b *noteTable) write(k positionKey, n note) {
	hash := k.hash()
	l := &b.leaves[hash>>(64-leafBits)]
	if 100*l.used >= fullPercent*len(l.slots) {
		l.grow()
	}
	slot := l.slot(k, hash)
	if slot.second == 0 {
		l.used++
	}
	*slot = positionKey{k.first, k.second | uint64(n)}
}

// slot returns the slot of a key, or the empty one where it belongs.
func (l *leaf) slot(k positionKey, hash uint64) *positionKey {
	for ; ; hash++ {
		slot := &l.slots[hash&uint64(len(l.slots)-1)]
		if slot.second == 0 || slot.first == k.first && slot.second&^noteMask == k.second {
			return slot
		}
	}
}

func (l *leaf) grow() {
	old := l.slots
	if old == nil {
		l.slots = make([]positionKey, firstSlots)
		return
	}
	l.slots = make([]positionKey, 2*len(old))
	for _, slot := range old {
		if slot.second != 0 {
			k := positionKey{slot.first, slot.second &^ noteMask}
			*l.slot(k, k.hash()) = slot
		}
	}
}

func (b *noteTable) bytes() int64 {
	total := int64(emptyNoteTableBytes / 2)
	for i := range b.leaves {
		total += slotBytes * int64(len(b.leaves[i].slots))
	}
	return total
}
