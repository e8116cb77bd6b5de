package widget

// Spots remembers which parts of the screen do something when clicked. They are
// noted while drawing, so they always match what the user sees.
type Spots struct{ spots []spot }

type spot struct {
	Rect
	do func()
}

// Reset forgets the spots, which makes all that was drawn so far deaf to clicks.
func (s *Spots) Reset() { s.spots = s.spots[:0] }

// Click runs the topmost spot at a point, and reports whether there was one.
func (s *Spots) Click(x, y int) bool {
	for i := len(s.spots) - 1; i >= 0; i-- {
		if s.spots[i].Contains(x, y) {
			s.spots[i].do()
			return true
		}
	}
	return false
}

// OnClick makes the canvas a spot.
func (c Canvas) OnClick(do func()) { c.Spots.spots = append(c.Spots.spots, spot{c.Rect, do}) }
