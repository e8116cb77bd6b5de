package buffyview

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/widget"
)

var (
	glyphs      = [3]rune{buffy.Human: 'h', buffy.Vampire: 'V', buffy.Buffy: 'B'}
	fateGlyphs  = [3]rune{buffy.Slain: 'x', buffy.Died: '!', buffy.Turned: '*'}
	squareSizes = []board.Size{{Width: 1, Height: 1}, {Width: 2, Height: 1}, {Width: 4, Height: 2}, {Width: 6, Height: 3}}
)

// census says what is on each cell that holds anything.
type census map[board.Cell]occupants

type occupants struct {
	counts [3]int32
	event  rune
}

func (c *census) take(field *buffy.Field) {
	*c = make(census, field.Count(buffy.Human)+field.Count(buffy.Vampire))
	for kind := buffy.Human; kind <= buffy.Buffy; kind++ {
		for i := 0; i < field.Count(kind); i++ {
			here := (*c)[field.At(kind, i)]
			here.counts[kind]++
			(*c)[field.At(kind, i)] = here
		}
	}
	for _, event := range field.Events() {
		here := (*c)[event.At]
		here.event = fateGlyphs[event.Fate]
		(*c)[event.At] = here
	}
}

func (v *view) Grid() widget.Grid {
	field, banner := &v.run.Field, lang.Text("")
	if field.Over() {
		if banner = "Buffy succeeds"; field.Count(buffy.Human) == 0 {
			banner = "Buffy fails"
		}
	}
	size := field.Size()
	title := v.shell.T("Field %d×%d", size.Width, size.Height)
	if v.shell.FullScreen() {
		title += " - " + v.shell.T("Turn %d", field.Turn()) + " - " + v.shell.T("Seed %d", v.experiment.Seed)
	}
	return widget.Grid{Title: title, Banner: v.shell.T(banner), Size: size, Squares: squareSizes, Paint: v.paint}
}

// paint shows the foremost occupant, and beside it the event or the size of the
// crowd. In a square of one column those take the place of anyone but Buffy.
func (v *view) paint(c widget.Canvas, cell board.Cell) {
	here, paper := v.census[cell], c.Theme.Ground
	glyph, ink, crowd := '·', c.Theme.Dots, int32(0)
	for kind, count := range here.counts {
		if crowd += count; count > 0 {
			glyph, ink = glyphs[kind], [3]tcell.Style{c.Theme.Sides[0], c.Theme.Danger, c.Theme.Cursor}[kind]
		}
	}
	extra := here.event
	switch {
	case extra != 0:
		paper = c.Theme.Alarm
	case crowd > 9:
		extra = '+'
	case crowd > 1:
		extra = '0' + crowd
	}
	if crowd > 1 || glyph == 'B' {
		ink = ink.Reverse(crowd > 1).Underline(glyph == 'B')
	}
	square, x, y := c.Square(' ', paper), (c.Width-1)/2, (c.Height-1)/2
	square.Mark(x, y, glyph, ink)
	switch {
	case extra != 0 && crowd == 0:
		square.Mark(x, y, extra, c.Theme.Cursor)
	case extra != 0 && c.Width > 1:
		square.Mark(x+1, y, extra, ink)
	case extra != 0 && glyph != 'B':
		square.Mark(x, y, extra, ink)
	}
}
