package duelview

import (
	"sort"
	"strconv"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/save"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/widget"
)

// moveList is the table of moves, two to a row. A click on one shows the position after it.
type moveList struct {
	*widget.Table
	panel *widget.Panel
	look  *widget.Look
	flow  *flow.Controller
	mark  func(ply int) string
	// isStale is true when the current move is still to be scrolled to.
	isStale bool
}

func newMoveList(look *widget.Look, controller *flow.Controller, mark func(ply int) string) *moveList {
	l := &moveList{look: look, flow: controller, mark: mark}
	rows := func() int { return (len(controller.Listed().Moves) + 1) / 2 }
	l.Table = widget.NewTable(rows, func() int { return 3 }, l.cell)
	l.panel = widget.NewPanel(look, l)
	l.panel.Grows = true
	return l
}

// Draw implements tview.Primitive. In a replay the current move stands in the middle, above those to come.
func (l *moveList) Draw(screen tcell.Screen) {
	_, _, _, height := l.GetInnerRect()
	if ply := len(l.flow.Record().Moves); l.isStale && ply < len(l.flow.Listed().Moves) {
		l.ScrollToRow((ply-1)/2 - (height-1)/2)
	} else if l.isStale {
		l.ScrollToEnd()
	}
	l.isStale = false
	l.Table.Draw(screen)
}

func (l *moveList) cell(row, column int) *tview.TableCell {
	record := l.flow.Listed()
	if column == 0 {
		return l.numberCell(row, record.Moves)
	}
	ply := 2*row + column
	if ply > len(record.Moves) {
		return nil
	}
	move, current, isReplay := record.Moves[ply-1], len(l.flow.Record().Moves), l.flow.Mode() == flow.Replay
	style := widget.Plain.Bold(ply == current).Reverse(ply == current && isReplay)
	if ply > current {
		style = l.look.Theme.Faint
	}
	if l.mark != nil && l.mark(ply-1) != "" {
		move += l.mark(ply - 1)
		style = l.look.Theme.Warning.Reverse(ply == current && isReplay)
	}
	if isReplay && len(commentsAt(record, ply)) > 0 {
		move += "*"
	}
	return widget.NewCell(move, style).SetClickedFunc(func() bool {
		l.flow.Seek(ply)
		return true
	})
}

func (l *moveList) numberCell(row int, moves []string) *tview.TableCell {
	number := strconv.Itoa(row+1) + "."
	// On a narrow panel the moves matter more than their numbers.
	if _, _, width, _ := l.GetInnerRect(); len(strconv.Itoa(len(moves)/2))+2*len(moves[len(moves)-1])+3 > width {
		number = ""
	}
	return widget.NewCell(number, l.look.Theme.Faint).SetAlign(tview.AlignRight)
}

// commentsAt returns the comments that follow a number of moves.
func commentsAt(record save.Record, ply int) []save.Comment {
	from := func(ply int) int {
		return sort.Search(len(record.Comments), func(i int) bool { return record.Comments[i].Ply >= ply })
	}
	return record.Comments[from(ply):from(ply+1)]
}
