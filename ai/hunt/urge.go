package hunt

const (
	// irresistible is an urge that only a win or a loss outweighs.
	irresistible = Decided / 4
	// farRows is how far below the pack the lamb has nothing to do but climb.
	farRows = 6
)

// urge returns the bonus for a first move. The search alone leaves the lamb
// idle where the wolves are beyond its horizon, or could close a gap in time
// but may not.
func (s *search) urge(m move) int {
	switch {
	case !s.lambsTurn || !s.advances(m):
		return 0
	case s.low-int(s.lamb.y) > farRows:
		return irresistible
	}
	return s.effort.Urge
}

// advances reports whether a move of the lamb shortens its free path or, if it
// is fenced in, takes it up towards the pack.
func (f *field) advances(m move) bool {
	before, open := f.freePath()
	if !open {
		return m.to.y > m.from.y && int(m.to.y) < f.low-1
	}
	f.play(m)
	after, _ := f.freePath()
	f.undo(m)
	return after < before
}
