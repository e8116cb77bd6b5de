package buffyview

import (
	"math"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/buffy/model"
	"bergerie/ui/internal/widget"
)

var (
	fateGlyphs  = [3]rune{buffy.Slain: 'x', buffy.Died: '!', buffy.Turned: '*'}
	squareSizes = []board.Size{{Width: 1, Height: 1}, {Width: 2, Height: 1}, {Width: 4, Height: 2}, {Width: 6, Height: 3}}
)

// occupancy says what is on each cell that holds anything, and where Buffy is or was last seen.
type occupancy struct {
	cells map[board.Cell]occupants
	buffy board.Cell
	// nearest is the cell of the vampire that is nearest to her, if any is left.
	nearest board.Cell
}

type occupants struct {
	humans, vampires, all int32
	// topKind is the kind that is drawn.
	topKind int16
	event   rune
}

func (c *occupancy) update(h *history) {
	c.cells = make(map[board.Cell]occupants, len(h.pieces()))
	for _, p := range h.pieces() {
		here := c.cells[p.cell()]
		here.all++
		switch buffy.Kind(p.kind) {
		case buffy.Human:
			here.humans++
		case buffy.Vampire:
			here.vampires++
		case buffy.Buffy:
			c.buffy = p.cell()
		}
		if here.topKind != int16(buffy.Buffy) && (p.kind > here.topKind || p.kind == int16(buffy.Buffy)) {
			here.topKind = p.kind
		}
		c.cells[p.cell()] = here
	}
	for _, event := range h.shownEvents() {
		here := c.cells[event.At]
		here.event = fateGlyphs[event.Fate]
		c.cells[event.At] = here
	}
	c.findNearest(h.pieces())
}

// findNearest takes the first of equally near vampires, which is the oldest, as the rules do.
func (c *occupancy) findNearest(pieces []piece) {
	best := math.MaxInt32
	for _, p := range pieces {
		way := p.cell().Sub(c.buffy)
		if distance := way.X*way.X + way.Y*way.Y; buffy.Kind(p.kind) == buffy.Vampire && distance < best {
			best, c.nearest = distance, p.cell()
		}
	}
}

func (v *view) grid() widget.Grid {
	h, banner := v.history, board.Message("")
	if v.isOver() {
		banner = "Buffy succeeds"
		if h.count(buffy.Human) == 0 {
			banner = "Buffy fails"
		}
	}
	size := h.field.Size()
	title := v.shell.T("Field %d×%d", size.Width, size.Height)
	if v.shell.FullScreen() {
		title += " - " + v.shell.T("Turn %d", h.shown) + " - " + v.shell.T("Field no. %d", v.settings.seed)
	}
	theme := &v.shell.Theme
	grid := widget.Grid{Title: title, Banner: v.shell.T(banner), Size: size, Squares: squareSizes, Paint: v.paint, Pieces: v.plot}
	for i, kind := range model.Kinds() {
		grid.Kinds = append(grid.Kinds, widget.Kind{Glyph: kind.Glyph, Style: styleOf(theme, i)})
	}
	for _, glyph := range fateGlyphs {
		grid.Kinds = append(grid.Kinds, widget.Kind{Glyph: glyph, Style: theme.Allowed})
	}
	// Buffy comes once more, as the last kind, so that nothing is plotted over her.
	grid.Kinds = append(grid.Kinds, grid.Kinds[buffy.Buffy])
	grid.Landmark = &widget.Landmark{Kind: grid.Kinds[buffy.Buffy], Cell: v.occupancy.buffy}
	return grid
}

func styleOf(theme *widget.Theme, kind int) tcell.Style {
	switch buffy.Kind(kind) {
	case buffy.Human:
		return theme.Sides[0]
	case buffy.Vampire:
		return theme.Danger
	case buffy.Buffy:
		return theme.Cursor
	}
	return theme.Accents[kind%len(theme.Accents)]
}

// plot gives the humanoids, the humans underneath, over them what happened to any of them in this turn, and Buffy on top.
func (v *view) plot(plot func(board.Cell, int)) {
	pieces := v.history.pieces()
	for i := len(pieces) - 1; i >= 0; i-- {
		kind := int(pieces[i].kind)
		if buffy.Kind(kind) == buffy.Buffy {
			kind = len(model.Kinds()) + len(fateGlyphs)
		}
		plot(pieces[i].cell(), kind)
	}
	for _, event := range v.history.shownEvents() {
		plot(event.At, len(model.Kinds())+int(event.Fate))
	}
}

// paint shows the occupant on top, and beside it the event or the size of the
// crowd. In a square of one column those take the place of anyone but Buffy.
func (v *view) paint(square widget.Square, cell board.Cell) {
	here, background := v.occupancy.cells[cell], square.Theme.Ground
	glyph, style, crowd := '·', square.Theme.Dots, here.all
	if crowd > 0 {
		glyph, style = model.Kinds()[here.topKind].Glyph, styleOf(square.Theme, int(here.topKind))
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
	square.Fill(' ', background)
	isTarget := v.steering != nil && !v.isOver() && cell == v.occupancy.nearest
	style = style.Underline(isTarget)
	if crowd > 0 && square.Height > 1 {
		text := string(glyph)
		if extra != 0 {
			text += string(extra)
		}
		square.Badge(text, style)
		return
	}
	if crowd > 1 || glyph == 'B' {
		style = style.Reverse(crowd > 1).Underline(glyph == 'B' || isTarget)
	}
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
