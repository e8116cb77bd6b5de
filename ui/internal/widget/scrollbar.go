package widget

import "bergerie/board/ints"

// Scroll is a view on part of a longer run of rows or columns.
type Scroll struct{ First, Shown, Total int }

// Fit sets the lengths and keeps the view within them.
func (s *Scroll) Fit(shown, total int) {
	s.Shown, s.Total = ints.Min(shown, total), total
	s.Move(0)
}

// Move shifts the view, as far as it can go.
func (s *Scroll) Move(by int) { s.First = ints.Clamp(s.First+by, 0, s.Total-s.Shown) }

// Reveal shifts the view as little as it takes to show index and, where there
// is room, margin more on each side of it.
func (s *Scroll) Reveal(index, margin int) {
	margin = ints.Clamp(margin, 0, (s.Shown-1)/2)
	s.First = ints.Clamp(s.First, index+margin+1-s.Shown, index-margin)
	s.Move(0)
}

// Hides reports whether there is more than the view shows.
func (s Scroll) Hides() bool { return s.Shown < s.Total }

// thumb returns the part of a track that stands for the view. It touches an end
// of the track only when the view does.
func (s Scroll) thumb(track int) (start, length int) {
	length = ints.Clamp(track*s.Shown/s.Total, 1, track-2)
	slack, hidden := track-length, s.Total-s.Shown
	start = (slack*s.First + hidden/2) / hidden
	if 0 < s.First && s.First < hidden {
		start = ints.Clamp(start, 1, slack-1)
	}
	return start, length
}

// dragTo centres the thumb on a point of the track.
func (s *Scroll) dragTo(point, track int) {
	if s.Hides() {
		_, length := s.thumb(track)
		s.First = (point - length/2) * (s.Total - s.Shown) / ints.Max(1, track-length)
		s.Move(0)
	}
}

// Scrollbar fills a canvas of one row or one column with a bar that shows where
// the view is. It draws nothing if all is in view.
func (c Canvas) Scrollbar(s Scroll) {
	if !s.Hides() {
		return
	}
	c.Fill('░', c.Theme.Faint)
	if c.Height == 1 {
		start, length := s.thumb(c.Width)
		c.Sub(start, 0, length, 1).Fill('█', c.Theme.Key)
		return
	}
	start, length := s.thumb(c.Height)
	c.Sub(0, start, 1, length).Fill('█', c.Theme.Key)
}
