package dialog

import (
	"math"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/board/ints"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

// Row is one row of a Table. A row with no handler is a heading.
type Row struct {
	Cells   []string
	Faint   bool
	Handler func()
}

// Table is a table of texts, whose rows the user picks by Enter or a click.
type Table struct {
	*widget.Table
	look *widget.Look
	rows []Row
	// widths holds the width of each column, so that they stay still as the table scrolls.
	widths []int
	// leftColumns is the number of columns that are flush left; the others are flush right.
	leftColumns int
}

// NewTable returns an empty table.
func (s *Stack) NewTable() *Table {
	t := &Table{look: s.Look, leftColumns: math.MaxInt}
	t.Table = widget.NewTable(func() int { return len(t.rows) }, func() int { return len(t.widths) }, t.cell)
	t.SetSelectedFunc(func(row, _ int) { t.pick(row) })
	t.SetSelectionChangedFunc(func(row, _ int) {
		// This keeps in sight the heading above the first row of a group.
		if first, _ := t.GetOffset(); first > row-2 {
			t.ScrollToRow(row - 2)
		}
	})
	return t
}

// AddRow appends a row.
func (t *Table) AddRow(row Row) {
	t.rows = append(t.rows, row)
	for column, cell := range row.Cells {
		if column == len(t.widths) {
			t.widths = append(t.widths, 0)
		}
		t.widths[column] = ints.Max(t.widths[column], text.Width(cell))
	}
}

// SetCells replaces the rows. The first holds the headings, and stays in view. handler is
// given the index of the row picked, not counting the headings. Any rows in more are added at the end.
func (t *Table) SetCells(cells [][]string, leftColumns int, handler func(index int), more ...Row) {
	t.rows, t.widths, t.leftColumns = nil, nil, leftColumns
	t.AddRow(Row{Cells: cells[0]})
	for index, row := range cells[1:] {
		index := index
		t.AddRow(Row{Cells: row, Handler: func() { handler(index) }})
	}
	for _, row := range more {
		t.AddRow(row)
	}
	selected, _ := t.GetSelection()
	t.SetFixed(1, 0).Select(ints.Clamp(selected, 1, len(t.rows)-1), 0)
}

// Draw implements tview.Primitive.
func (t *Table) Draw(screen tcell.Screen) {
	// Once all its rows have fitted, tview would follow the end of a table and lose sight of the selection.
	t.SetOffset(t.GetOffset())
	// With headings alone, tview would look for a row to select for ever.
	t.SetSelectable(len(t.rows) > 0 && t.rows[len(t.rows)-1].Handler != nil, false)
	t.Table.Draw(screen)
}

func (t *Table) cell(row, column int) *tview.TableCell {
	r := t.rows[row]
	content := ""
	if column < len(r.Cells) {
		content = r.Cells[column]
	}
	isLast := column == len(t.widths)-1
	if column >= t.leftColumns {
		content = text.PadLeft(content, t.widths[column])
	} else if !isLast {
		content = text.Pad(content, t.widths[column])
	}
	if column > 0 {
		content = " " + content
	}
	style := widget.Plain
	switch {
	case r.Handler == nil:
		style = t.look.Theme.Title
	case r.Faint:
		style = t.look.Theme.Faint
	}
	cell := widget.NewCell(content, style).SetSelectable(r.Handler != nil)
	if isLast {
		cell.SetExpansion(1) // The whole width of a row takes a click.
	}
	return cell.SetClickedFunc(func() bool {
		t.pick(row)
		return true
	})
}

func (t *Table) pick(row int) {
	if 0 <= row && row < len(t.rows) && t.rows[row].Handler != nil {
		t.Select(row, 0)
		t.rows[row].Handler()
	}
}

// List is a tview.List as the body of a window.
type List struct{ *tview.List }

// NewList returns an empty list.
func NewList() List {
	return List{tview.NewList().ShowSecondaryText(false).SetHighlightFullLine(true).SetWrapAround(false).SetSelectedStyle(widget.Reversed)}
}

// Add appends an item.
func (l List) Add(item string, handler func()) { l.AddItem(widget.Escape(item), "", 0, handler) }

// Height implements widget.Part.
func (l List) Height(int) int { return l.GetItemCount() }

// Scroll implements widget.Scroller.
func (l List) Scroll() (first, total int) {
	first, _ = l.GetOffset()
	return first, l.GetItemCount()
}

// ScrollToRow implements widget.Scroller. The selection comes along, since tview keeps it in view.
func (l List) ScrollToRow(first int) {
	_, _, _, height := l.GetInnerRect()
	l.SetOffset(first, 0).SetCurrentItem(ints.Clamp(l.GetCurrentItem(), first, first+height-1))
}
