package widget

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/board/ints"
)

// Table is a tview.Table that asks for the cells in view only, so that its length costs nothing.
type Table struct {
	*tview.Table
	rows func() int
}

type tableContent struct {
	tview.TableContentReadOnly
	rows    func() int
	columns func() int
	cell    func(row, column int) *tview.TableCell
}

func (c tableContent) GetRowCount() int    { return c.rows() }
func (c tableContent) GetColumnCount() int { return c.columns() }

func (c tableContent) GetCell(row, column int) *tview.TableCell {
	if row < 0 || row >= c.rows() || column < 0 || column >= c.columns() {
		return nil
	}
	return c.cell(row, column)
}

// NewTable returns a table whose size and cells come from functions.
func NewTable(rows, columns func() int, cell func(row, column int) *tview.TableCell) *Table {
	t := &Table{Table: tview.NewTable(), rows: rows}
	t.SetContent(tableContent{rows: rows, columns: columns, cell: cell})
	t.SetSelectedStyle(Reversed)
	t.SetMouseCapture(clicksOnly)
	return t
}

// NewCell returns a table's cell that shows any text as it is.
func NewCell(s string, style tcell.Style) *tview.TableCell {
	return tview.NewTableCell(Escape(s)).SetStyle(style)
}

// Height implements Part.
func (t *Table) Height(int) int { return t.rows() }

// Scroll implements Scroller.
func (t *Table) Scroll() (first, total int) {
	first, _ = t.GetOffset()
	return first, t.rows()
}

// ScrollToRow implements Scroller.
func (t *Table) ScrollToRow(first int) { t.SetOffset(ints.Max(0, first), 0) }
