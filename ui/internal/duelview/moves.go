package duelview

import (
	"strconv"

	"github.com/rivo/tview"

	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/widget"
)

// moveList is the panel of the moves played, two to a row.
type moveList struct {
	panel *widget.Panel
	table *widget.Table
	look  *widget.Look
	flow  *flow.Controller
}

func newMoveList(look *widget.Look, controller *flow.Controller) *moveList {
	l := &moveList{look: look, flow: controller}
	rows := func() int { return (len(controller.Record().Moves) + 1) / 2 }
	l.table = widget.NewTable(rows, func() int { return 3 }, l.cell)
	l.panel = widget.NewPanel(look, l.table)
	l.panel.Grows = true
	return l
}

func (l *moveList) showLatest() { l.table.ScrollToEnd() }

func (l *moveList) cell(row, column int) *tview.TableCell {
	moves := l.flow.Record().Moves
	if column == 0 {
		number := strconv.Itoa(row+1) + "."
		// On a narrow panel the moves matter more than their numbers.
		if _, _, width, _ := l.table.GetInnerRect(); len(strconv.Itoa(len(moves)/2))+2*len(moves[len(moves)-1])+3 > width {
			number = ""
		}
		return widget.NewCell(number, l.look.Theme.Faint).SetAlign(tview.AlignRight)
	}
	ply := 2*row + column - 1
	if ply == len(moves) {
		return nil
	}
	return widget.NewCell(moves[ply], widget.Plain.Bold(ply == len(moves)-1))
}
