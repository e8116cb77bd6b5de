package shell

import (
	"sync"
	"sync/atomic"

	"github.com/gdamore/tcell/v2"
	"github.com/mattn/go-runewidth"

	"bergerie/board"
	"bergerie/ui/internal/text"
)

// frame gathers a whole picture before handing it to the terminal's screen.
// tview clears before each draw, and tcell would then send again every cell
// that is not blank; through a frame it sends only those that changed.
type frame struct {
	tcell.Screen
	charset      text.Charset
	initErr      error
	finished     sync.Once
	cells, shown []cell
	// stale is set, from any goroutine, when the screen may have lost what it was shown.
	stale               int32
	width, height       int
	cursor, shownCursor board.Cell
}

type cell struct {
	main      rune
	combining string
	style     tcell.Style
}

// Init keeps the error, which tview drops.
func (f *frame) Init() error {
	f.initErr = f.Screen.Init()
	return f.initErr
}

// Fini may be called again, which not every screen allows.
func (f *frame) Fini() { f.finished.Do(f.Screen.Fini) }

func (f *frame) Clear() {
	f.width, f.height = f.Size()
	if len(f.cells) != f.width*f.height {
		f.cells = make([]cell, f.width*f.height)
	}
	for i := range f.cells {
		f.cells[i] = cell{main: ' '}
	}
}

func (f *frame) holds(x, y int) bool { return 0 <= x && x < f.width && 0 <= y && y < f.height }

func (f *frame) SetContent(x, y int, main rune, combining []rune, style tcell.Style) {
	if !f.holds(x, y) {
		return
	}
	at := y*f.width + x
	if x > 0 && isWide(f.cells[at-1].main) {
		// Half of a wide character cannot be shown.
		f.cells[at-1].main, f.cells[at-1].combining = ' ', ""
	}
	f.cells[at] = cell{main: main, style: style}
	if len(combining) > 0 {
		f.cells[at].combining = string(combining)
	}
}

func (f *frame) GetContent(x, y int) (main rune, combining []rune, style tcell.Style, width int) {
	if !f.holds(x, y) {
		return ' ', nil, tcell.StyleDefault, 1
	}
	c := f.cells[y*f.width+x]
	return c.main, []rune(c.combining), c.style, runewidth.RuneWidth(c.main)
}

func (f *frame) setCharset(charset text.Charset) {
	f.charset = charset
	atomic.StoreInt32(&f.stale, 1)
}

func (f *frame) ShowCursor(x, y int) { f.cursor = board.Cell{X: x, Y: y} }
func (f *frame) HideCursor()         { f.ShowCursor(-1, -1) }

func (f *frame) Sync() {
	atomic.StoreInt32(&f.stale, 1)
	f.Screen.Sync()
}

func (f *frame) PollEvent() tcell.Event {
	event := f.Screen.PollEvent()
	if _, resized := event.(*tcell.EventResize); resized {
		atomic.StoreInt32(&f.stale, 1)
	}
	return event
}

func isWide(r rune) bool {
	const firstWide, firstLine, lastBlock = 0x1100, '─', '▟'
	return r >= firstWide && (r < firstLine || r > lastBlock) && runewidth.RuneWidth(r) > 1
}
