package hunt

const (
	// overridingBonus is so large that only a win or a loss outweighs it.
	overridingBonus = Decided / 4
	// farRows is the distance below the pack beyond which the lamb should simply climb.
	farRows = 6
)

// rootBonus returns the points added to a move at the root of the search. Without them the lamb
// would wander when the wolves are beyond its horizon, and would not try a gap that the wolves can
// close in time, although they may fail to.
func (s *search) rootBonus(m move) int {
	switch {
	case !s.lambsTurn || !s.advances(m):
		return 0
	case s.low-int(s.lamb.y) > farRows:
		return overridingBonus
	}
	return s.effort.Urge
}

// advances reports whether a move of the lamb shortens its free path or, if it
// is fenced in, takes it up towards the pack.
func (b *bitboard) advances(m move) bool {
	before, open := b.freePath()
	if !open {
		return m.to.y > m.from.y && int(m.to.y) < b.low-1
	}
	b.play(m)
	after, _ := b.freePath()
	b.undo(m)
	return after < before
}
