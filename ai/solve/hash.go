package solve

// stir spreads the bits of a word. It is weaker than board.Mix, and quicker.
func stir(word uint64) uint64 {
	word *= 0x9e3779b97f4a7c15
	return word ^ word>>32
}

// firstSlot returns where to start looking for a word in a hash table of some length.
func firstSlot(word uint64, length uint32) uint32 {
	hash := stir(word) * 0xbf58476d1ce4e5b9 >> 32
	return uint32(hash * uint64(length) >> 32)
}
