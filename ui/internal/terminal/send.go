package terminal

import (
	"sync/atomic"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"github.com/mattn/go-runewidth"

	"bergerie/ui/internal/text"
)

// maxResent is the longest run of unchanged cells that costs less to send again than to move the cursor over.
const maxResent = 6

const (
	// covered marks a cell that is taken up by the wide character before it.
	covered = unicode.MaxRune + 1
	// firstRegionalIndicator is the first of the letters that make up countries' flags. Even one alone is given two columns.
	firstRegionalIndicator = 0x1F1E6
)

// Show sends what has changed since the last frame, in as few bytes as it can: a
// line may be slow, and a change of style costs as much as thirty characters.
func (f *frame) Show() {
	if atomic.SwapInt32(&f.stale, 0) != 0 || len(f.shown) != len(f.cells) {
		f.shown = make([]cell, len(f.cells))
		f.LockRegion(0, 0, f.width, f.height, false)
	}
	changed := false
	for y := 0; y < f.height; y++ {
		changed = f.sendRow(y) || changed
	}
	if changed || f.cursor != f.shownCursor {
		f.Screen.ShowCursor(f.cursor.X, f.cursor.Y)
		f.Screen.Show()
	}
	f.shownCursor = f.cursor
}

func (f *frame) sendRow(y int) bool {
	row, shown := f.cells[y*f.width:][:f.width], f.shown[y*f.width:][:f.width]
	last, current := -1, style{} // These are the column and the style of the last cell sent.
	for x := range row {
		if row[x].combining != "" || row[x].main >= firstRegionalIndicator {
			f.markCovered(row[x:])
		}
		if row[x] == shown[x] || row[x].isBlankLike(shown[x].style) && shown[x].main == ' ' {
			continue
		}
		if row[x].main == covered || shown[x].main == covered {
			f.LockRegion(x, y, 1, 1, row[x].main == covered)
		}
		if row[x].main == covered {
			shown[x] = row[x]
			continue
		}
		if last >= 0 && x-last-1 <= maxResent && canResendIn(row[last+1:x], current) {
			for gap := last + 1; gap < x; gap++ {
				f.send(gap, y, row[gap], current)
			}
			// Unlocking is the one way that tcell offers to mark cells as changed.
			f.LockRegion(last+1, y, x-last-1, 1, false)
		} else {
			last = -1
		}
		if last < 0 || !row[x].isBlankLike(current) {
			current = styleOfRun(row[x:])
		}
		f.send(x, y, row[x], current)
		shown[x] = row[x]
		last = x
	}
	return last >= 0
}

// markCovered marks the cells that cells[0] takes up after its own, if tcell takes it for narrower than the layout
// does, as with ❤️ or a flag. tcell skips a locked cell and then places the cursor, so the row stays in line.
func (f *frame) markCovered(cells []cell) {
	first := cells[0]
	width := text.Width(string(first.main) + first.combining)
	if f.charset > text.EastAsian || f.charset.Fold(first.main) != first.main || width <= runewidth.RuneWidth(first.main) {
		return
	}
	for x := 1; x < width && x < len(cells) && cells[x].main == ' '; x++ {
		cells[x] = cell{main: covered}
	}
}

func (f *frame) send(x, y int, c cell, s style) {
	if f.charset >= text.Latin1 {
		c.combining = ""
	}
	f.Screen.SetContent(x, y, f.charset.Fold(c.main), []rune(c.combining), s.expand())
}

// isBlankLike reports whether the cell is a blank that would look the same in another style.
func (c *cell) isBlankLike(other style) bool {
	const seenOnBlanks = tcell.AttrReverse | tcell.AttrUnderline
	return c.main == ' ' && c.style.background == other.background && (c.style.attributes|other.attributes)&seenOnBlanks == 0
}

// canResendIn reports whether the cells are all ASCII, and would look the same if sent again in the given style.
func canResendIn(cells []cell, s style) bool {
	for i := range cells {
		if c := &cells[i]; c.main > unicode.MaxASCII || c.style != s && !c.isBlankLike(s) {
			return false
		}
	}
	return true
}

// styleOfRun returns the style in which to send cells[0]. A blank takes the style of the next character, to save a change.
func styleOfRun(cells []cell) style {
	for i := 0; i < len(cells) && i <= maxResent && cells[0].isBlankLike(cells[i].style); i++ {
		if cells[i].main != ' ' {
			return cells[i].style
		}
	}
	return cells[0].style
}
