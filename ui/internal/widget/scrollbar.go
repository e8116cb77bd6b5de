package widget

import (
	"image"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/board"
	"bergerie/board/ints"
)

// wheelSteps holds how far one notch of the wheel scrolls.
var wheelSteps = map[tview.MouseAction]board.Cell{
	tview.MouseScrollLeft: {X: -3}, tview.MouseScrollRight: {X: 3}, tview.MouseScrollUp: {Y: -3}, tview.MouseScrollDown: {Y: 3},
}

// scrollbar is a view on part of a run of rows or columns, and the bar that shows and moves it.
type scrollbar struct {
	First, Shown, Total int

	area     image.Rectangle
	dragging bool
	// beforeDrag is what First goes back to if a right click cancels the drag.
	beforeDrag int
}

func rect(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// fit sets the lengths and keeps the view within them.
func (s *scrollbar) fit(shown, total int) {
	s.Shown, s.Total = ints.Min(shown, total), total
	s.move(0)
}

// move shifts the view, as far as it can go.
func (s *scrollbar) move(by int) { s.First = ints.Clamp(s.First+by, 0, s.Total-s.Shown) }

// reveal shifts the view as little as it takes to show from start up to end and, where there is room, margin more on each side.
func (s *scrollbar) reveal(start, end, margin int) {
	// After a jump of more than a whole view, nothing on the screen stays, so the target is centred.
	if end <= s.First-s.Shown || start >= s.First+2*s.Shown {
		s.centre((start + end - 1) / 2)
	}
	margin = ints.Clamp(margin, 0, (s.Shown-(end-start))/2)
	s.First = ints.Clamp(s.First, end+margin-s.Shown, start-margin)
	s.move(0)
}

func (s *scrollbar) centre(index int) { s.move(index - s.Shown/2 - s.First) }

// reverse keeps the same part in view when the rows or columns are counted from the other end.
func (s *scrollbar) reverse() { s.First = s.Total - s.Shown - s.First }

func (s *scrollbar) isNeeded() bool { return s.Shown < s.Total }

func (s *scrollbar) length() int { return s.area.Dx() * s.area.Dy() }

// thumb returns the part of the bar that stands for the view. It touches an end of the bar only when the view does.
func (s *scrollbar) thumb() (start, length int) {
	length = ints.Clamp(s.length()*s.Shown/s.Total, 1, s.length()-2)
	slack, hidden := s.length()-length, s.Total-s.Shown
	start = (slack*s.First + hidden/2) / hidden
	if 0 < s.First && s.First < hidden {
		start = ints.Clamp(start, 1, slack-1)
	}
	return start, length
}

// draw fills an area of one row or one column, unless all is in view.
func (s *scrollbar) draw(screen tcell.Screen, look *Look, area image.Rectangle) {
	s.area = area
	if !s.isNeeded() {
		return
	}
	start, length := s.thumb()
	for i := 0; i < s.length(); i++ {
		character, style := '░', look.Theme.Faint
		if start <= i && i < start+length {
			character, style = '█', look.Theme.Key
		}
		s.set(screen, i, character, style)
	}
}

// mark draws a character at the place on the bar that stands for a row or a column.
func (s *scrollbar) mark(screen tcell.Screen, index int, character rune, style tcell.Style) {
	if s.isNeeded() {
		s.set(screen, (2*index+1)*s.length()/(2*s.Total), character, style)
	}
}

func (s *scrollbar) set(screen tcell.Screen, place int, character rune, style tcell.Style) {
	screen.SetContent(s.area.Min.X+place%s.area.Dx(), s.area.Min.Y+place/s.area.Dx(), character, nil, style)
}

// drag centres the thumb on the mouse from a press on the bar until its release. It reports whether it took the event.
func (s *scrollbar) drag(action tview.MouseAction, event *tcell.EventMouse) bool {
	point := image.Pt(event.Position())
	wasDragging := s.dragging
	isHeld := action == tview.MouseLeftDown && point.In(s.area) || action == tview.MouseMove && wasDragging
	s.dragging = isHeld && s.isNeeded()
	switch {
	case !wasDragging:
		s.beforeDrag = s.First
	case action == tview.MouseRightDown:
		s.move(s.beforeDrag - s.First)
	}
	if !s.dragging {
		return wasDragging
	}
	offset := point.Y - s.area.Min.Y
	if s.area.Dx() > 1 {
		offset = point.X - s.area.Min.X
	}
	_, length := s.thumb()
	s.First = (offset - length/2) * (s.Total - s.Shown) / ints.Max(1, s.length()-length)
	s.move(0)
	return true
}

// capture returns the primitive that must get the next mouse event: the bar's owner, during a drag.
func (s *scrollbar) capture(owner tview.Primitive) tview.Primitive {
	if s.dragging {
		return owner
	}
	return nil
}
