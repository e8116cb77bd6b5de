package terminal

import (
	"image"
	"sync/atomic"

	"github.com/gdamore/tcell/v2"
	"github.com/mattn/go-runewidth"

	"bergerie/ui/internal/text"
)

func init() {
	// The layout gives one column to a character of ambiguous width, and so must tcell.
	// A terminal that draws them wide is never sent such characters: see text.EastAsian.
	runewidth.DefaultCondition.EastAsianWidth = false
}

// frame gathers all the cells of one draw before handing them to tcell. tview clears before
// each draw, and tcell would then send again every cell that is not blank.
type frame struct {
	tcell.Screen
	charset             text.Charset
	defaults            style
	cells, shown        []cell
	width, height       int
	cursor, shownCursor image.Point
	// stale is set, from any goroutine, when the terminal may have lost what it was shown.
	stale int32
}

type cell struct {
	main      rune
	combining string
	style     style
}

// style is the part of a tcell.Style that is drawn. It is a third of the size, and so quicker to copy and compare.
type style struct {
	foreground, background tcell.Color
	attributes             tcell.AttrMask
}

func (s style) expand() tcell.Style {
	expanded := tcell.StyleDefault.Foreground(s.foreground).Background(s.background).Attributes(s.attributes)
	return expanded.Underline(s.attributes&tcell.AttrUnderline != 0)
}

// SetLook sets the characters that can be shown, and the colours that replace
// the default ones. So no widget needs to know the theme's background.
func (f *frame) SetLook(charset text.Charset, defaults tcell.Style) {
	f.charset = charset
	f.defaults.foreground, f.defaults.background, _ = defaults.Decompose()
	f.invalidate()
}

func (f *frame) invalidate() { atomic.StoreInt32(&f.stale, 1) }

func (f *frame) Sync() {
	f.invalidate()
	f.Screen.Sync()
}

// Size returns the size of the frame being drawn. The terminal's own may change at any moment,
// and a window must not find it smaller than it was when the frame began.
func (f *frame) Size() (width, height int) { return f.width, f.height }

// Clear begins a frame.
func (f *frame) Clear() {
	f.width, f.height = f.Screen.Size()
	if len(f.cells) != f.width*f.height {
		f.cells = make([]cell, f.width*f.height)
	}
	for i := range f.cells {
		f.cells[i] = cell{main: ' ', style: f.defaults}
	}
	f.HideCursor()
}

func (f *frame) contains(x, y int) bool { return 0 <= x && x < f.width && 0 <= y && y < f.height }

func (f *frame) SetContent(x, y int, main rune, combining []rune, wanted tcell.Style) {
	if !f.contains(x, y) {
		return
	}
	at := y*f.width + x
	// Half of a wide character cannot be shown. tview itself writes a space in that half.
	if main != ' ' && x > 0 && isWide(f.cells[at-1].main) {
		f.cells[at-1] = cell{main: ' ', style: f.cells[at-1].style}
	}
	c := cell{main: main}
	if len(combining) > 0 {
		c.combining = string(combining)
	}
	c.style.foreground, c.style.background, c.style.attributes = wanted.Decompose()
	if c.style.foreground == tcell.ColorDefault {
		c.style.foreground = f.defaults.foreground
	}
	if c.style.background == tcell.ColorDefault {
		c.style.background = f.defaults.background
	}
	f.cells[at] = c
}

func (f *frame) GetContent(x, y int) (rune, []rune, tcell.Style, int) {
	if !f.contains(x, y) {
		return ' ', nil, tcell.StyleDefault, 1
	}
	c := f.cells[y*f.width+x]
	return c.main, []rune(c.combining), c.style.expand(), runewidth.RuneWidth(c.main)
}

func (f *frame) ShowCursor(x, y int) { f.cursor = image.Pt(x, y) }
func (f *frame) HideCursor()         { f.ShowCursor(-1, -1) }

func isWide(r rune) bool {
	const firstWide, firstLine, lastBlock = 0x1100, '─', '▟'
	return r >= firstWide && (r < firstLine || r > lastBlock) && runewidth.RuneWidth(r) > 1
}
