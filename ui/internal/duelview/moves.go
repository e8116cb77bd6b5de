package duelview

import (
	"sort"
	"strconv"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/save/record"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/widget"
)

// MoveNames words the moves of a game whose notation is not for players to read.
type MoveNames interface {
	// NameMove words a move that is given in notation, whether or not it is legal.
	NameMove(move string) string
	// ListMove words one of the listed moves, given the number of moves before it.
	ListMove(ply int) (string, tcell.Style)
}

// SetMoveNames has the screen use a game's words in place of its notation.
func (v *View) SetMoveNames(names MoveNames) { v.moves.names = names }

// MoveName returns a move, given in notation, as the user is to read it.
func (v *View) MoveName(move string) string {
	if v.moves.names == nil {
		return move
	}
	return v.moves.names.NameMove(move)
}

// moveList is the table of moves. A click on one shows the position after it.
type moveList struct {
	*widget.Table
	panel  *widget.Panel
	look   *widget.Look
	flow   *flow.Controller
	config *Config
	// names is nil in a game that lists its moves in notation.
	names MoveNames
	// perRow is 1 in a game that counts turns, and otherwise 2.
	perRow int
	// isStale is true when the current move is still to be scrolled to.
	isStale bool
	// height is the one that the list was last drawn at.
	height int
}

func newMoveList(look *widget.Look, controller *flow.Controller, config *Config) *moveList {
	l := &moveList{look: look, flow: controller, config: config, perRow: 2}
	if config.FirstTurn != nil {
		l.perRow = 1
	}
	rows := func() int { return (len(controller.Listed().Moves) + l.perRow - 1) / l.perRow }
	l.Table = widget.NewTable(rows, func() int { return 1 + l.perRow }, l.cell)
	l.panel = widget.NewPanel(look, l)
	l.panel.Grows = true
	return l
}

// Draw implements tview.Primitive. In a replay the current move stands in the middle, above those to come.
func (l *moveList) Draw(screen tcell.Screen) {
	_, _, _, height := l.GetInnerRect()
	// Once all its rows have fitted, tview follows the end of a table, and would lose sight of the current move.
	l.isStale = l.isStale || height != l.height
	l.height = height
	if ply := len(l.flow.Record().Moves); l.isStale && ply < len(l.flow.Listed().Moves) {
		l.ScrollToRow((ply-1)/l.perRow - (height-1)/2)
	} else if l.isStale {
		l.ScrollToEnd()
	}
	l.isStale = false
	l.Table.Draw(screen)
}

func (l *moveList) cell(row, column int) *tview.TableCell {
	rec := l.flow.Listed()
	if column == 0 {
		return l.numberCell(row, rec.Moves)
	}
	ply := l.perRow*row + column
	if ply > len(rec.Moves) {
		return nil
	}
	move, current, isReplay := rec.Moves[ply-1], len(l.flow.Record().Moves), l.flow.Mode() == flow.Replay
	style := widget.Plain
	if l.names != nil {
		move, style = l.names.ListMove(ply - 1)
	}
	if ply == current {
		style = style.Bold(true)
	}
	if ply > current {
		style = l.look.Theme.Faint
	}
	if l.config.MoveMark != nil {
		if mark, marked := l.config.MoveMark(ply - 1); mark != "" {
			move, style = move+mark, marked
		}
	}
	if isReplay && len(commentsAt(rec, ply)) > 0 {
		move += "*"
	}
	return widget.NewCell(move, style.Reverse(ply == current && isReplay)).SetClickedFunc(func() bool {
		l.flow.Seek(ply)
		return true
	})
}

func (l *moveList) numberCell(row int, moves []string) *tview.TableCell {
	number := strconv.Itoa(row+1) + "."
	_, _, width, _ := l.GetInnerRect()
	switch {
	case l.config.FirstTurn != nil:
		number = strconv.Itoa(l.config.FirstTurn()+row) + "."
	case len(strconv.Itoa(len(moves)/2))+2*len(moves[len(moves)-1])+3 > width:
		number = "" // On a narrow panel the moves matter more than their numbers.
	}
	return widget.NewCell(number, l.look.Theme.Faint).SetAlign(tview.AlignRight)
}

// commentsAt returns the comments that follow a number of moves.
func commentsAt(rec record.Record, ply int) []record.Comment {
	from := func(ply int) int {
		return sort.Search(len(rec.Comments), func(i int) bool { return rec.Comments[i].Ply >= ply })
	}
	return rec.Comments[from(ply):from(ply+1)]
}
