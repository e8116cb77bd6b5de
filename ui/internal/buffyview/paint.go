package buffyview

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/buffy"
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

func (v *view) grid() widget.Grid {
	field, banner := &v.run.Field, board.Message("")
	if field.Over() {
		banner = "Buffy succeeds"
		if field.Count(buffy.Human) == 0 {
			banner = "Buffy fails"
		}
	}
	size := field.Size()
	title := v.shell.T("Field %d×%d", size.Width, size.Height)
	if v.shell.FullScreen() {
		title += " - " + v.shell.T("Turn %d", field.Turn()) + " - " + v.shell.T("Seed %d", v.experiment.Seed)
	}
	theme := &v.shell.Theme
	grid := widget.Grid{Title: title, Banner: v.shell.T(banner), Size: size, Squares: squareSizes, Paint: v.paint, Pieces: v.plot}
	for kind, style := range styles(theme) {
		grid.Kinds = append(grid.Kinds, widget.Kind{Glyph: glyphs[kind], Style: style})
	}
	for _, glyph := range fateGlyphs {
		grid.Kinds = append(grid.Kinds, widget.Kind{Glyph: glyph, Style: theme.Allowed})
	}
	grid.Landmark = &widget.Landmark{Kind: grid.Kinds[buffy.Buffy], Cell: field.At(buffy.Buffy, 0)}
	return grid
}

func styles(theme *widget.Theme) [3]tcell.Style {
	return [3]tcell.Style{buffy.Human: theme.Sides[0], buffy.Vampire: theme.Danger, buffy.Buffy: theme.Cursor}
}

// plot gives the humanoids, and over them what befell any in this turn.
func (v *view) plot(plot func(board.Cell, int)) {
	field := &v.run.Field
	for kind := buffy.Human; kind <= buffy.Buffy; kind++ {
		for i := 0; i < field.Count(kind); i++ {
			plot(field.At(kind, i), int(kind))
		}
	}
	for _, event := range field.Events() {
		plot(event.At, len(glyphs)+int(event.Fate))
	}
}

// paint shows the foremost occupant, and beside it the event or the size of the
// crowd. In a square of one column those take the place of anyone but Buffy.
func (v *view) paint(square widget.Square, cell board.Cell) {
	here, background := v.census[cell], square.Theme.Ground
	glyph, style, crowd := '·', square.Theme.Dots, int32(0)
	for kind, count := range here.counts {
		crowd += count
		if count > 0 {
			glyph, style = glyphs[kind], styles(square.Theme)[kind]
		}
	}
	extra := here.event
	switch {
	case extra != 0:
		background = square.Theme.Alarm
	case crowd > 9:
		extra = '+'
	case crowd > 1:
		extra = '0' + crowd
	}
	if crowd > 1 || glyph == 'B' {
		style = style.Reverse(crowd > 1).Underline(glyph == 'B')
	}
	square.Fill(' ', background)
	x, y := (square.Width-1)/2, (square.Height-1)/2
	square.Mark(x, y, glyph, style)
	switch {
	case extra != 0 && crowd == 0:
		square.Mark(x, y, extra, square.Theme.Cursor)
	case extra != 0 && square.Width > 1:
		square.Mark(x+1, y, extra, style)
	case extra != 0 && glyph != 'B':
		square.Mark(x, y, extra, style)
	}
}
