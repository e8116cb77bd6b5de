package lambview

import (
	"sort"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"

	"bergerie/ai/method"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/widget"
)

// A figure shows the three rows that the method's wolves keep within, after a row's number and a space.
const (
	figureFiles, figureRows = 8, 3
	figureWidth             = 2 + figureFiles
)

const howToReadCard board.Message = "Find the shape of your wolves, and move W to *. It holds 2 and 4 rows lower too; 1, 3 or 5 rows away, swap left and right."

// cardMode shows the wolves' method on one screen. It is a window over any other mode, and so is never active.
type cardMode struct{ baseMode }

func init() {
	registerMode(func(v *view) mode { return cardMode{newBaseMode(v)} })
}

func (cardMode) IsActive() bool { return false }

func (m cardMode) openKeys() []keys.Binding {
	return []keys.Binding{{Keys: "K", Description: "the card of the wolves' method on 8×8", Handler: m.v.openCard}}
}

func (v *view) openCard() {
	const width = 80
	s, card := v.Shell, method.Card()
	window := s.Dialogs.Open("The wolves' method on 8×8", width, widget.NewText(&s.Look, func(w *widget.Writer) { writeCard(w, card) }))
	// Left to itself the window would put a blank row above its keys, and there is no room for one.
	window.Escape = ""
	window.Keys = func() []keys.Binding {
		return []keys.Binding{{Keys: "Esc", Aliases: "K Enter", Label: "close", Handler: window.Close}}
	}
}

func writeCard(w *widget.Writer, card []method.Figure) {
	w.Paragraph(w.T(howToReadCard), widget.Plain)
	across := ints.Max(1, (w.Width+1)/(figureWidth+1))
	for first := 0; first < len(card); first += across {
		if first > 0 {
			w.Line("", widget.Plain)
		}
		writeFigures(w, card[first:ints.Min(first+across, len(card))], first)
	}
	writeExceptions(w, card)
}

func writeExceptions(w *widget.Writer, card []method.Figure) {
	const exceptionWidth = 38
	w.Print(w.T("! Exceptions, which come first:"), w.Theme.Title)
	count, columns := 1, ints.Max(1, w.Width/exceptionWidth)
	for index, figure := range card {
		for _, exception := range figure.Exceptions {
			var squares []string
			for _, square := range exception.Lambs {
				squares = append(squares, lamb.SquareName(square))
			}
			sort.Strings(squares)
			w.Tab(count % columns * exceptionWidth)
			count++
			w.Print(figureName(index, figure), w.Theme.Title)
			if exception.Move == figure.Move {
				w.Print(" "+w.T("only with the lamb on %s", strings.Join(squares, " ")), widget.Plain)
			} else {
				w.Print(" "+w.T("lamb on %s: %s", strings.Join(squares, " "), exception.Move), widget.Plain)
			}
		}
	}
}

// writeFigures draws some figures side by side, given the index of the first.
func writeFigures(w *widget.Writer, figures []method.Figure, first int) {
	for i, figure := range figures {
		w.Tab(i * (figureWidth + 1))
		w.Print(figureName(first+i, figure), w.Theme.Title)
		w.Print(" "+figure.Move.String(), widget.Bold)
	}
	for row := 0; row < figureRows; row++ {
		for i, figure := range figures {
			y := figure.Wolves[0].Y - row
			w.Tab(i * (figureWidth + 1))
			w.Print(strconv.Itoa(y+1)+" ", w.Theme.Faint)
			for x := 0; x < figureFiles; x++ {
				w.Print(figureSquare(&w.Theme, figure, board.Cell{X: x, Y: y}))
			}
		}
	}
	w.Line("", widget.Plain)
}

// figureName is the figure's number, with a mark if it has exceptions.
func figureName(index int, figure method.Figure) string {
	if len(figure.Exceptions) > 0 {
		return strconv.Itoa(index+1) + "!"
	}
	return strconv.Itoa(index+1) + "."
}

func figureSquare(theme *widget.Theme, figure method.Figure, square board.Cell) (string, tcell.Style) {
	switch {
	case square == figure.Move.From:
		return "W", theme.Key
	case square == figure.Move.To:
		return "*", theme.Key
	case !lamb.IsDark(square):
		return " ", widget.Plain
	}
	for _, wolf := range figure.Wolves {
		if wolf == square {
			return "w", widget.Bold
		}
	}
	return "·", theme.Faint
}
