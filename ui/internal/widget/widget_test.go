package widget

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
)

func TestTheThumbTouchesAnEndOnlyWhenTheViewDoes(t *testing.T) {
	const track = 20
	for _, total := range []int{21, 100, 1000} {
		for s := (scrollbar{Shown: 19, Total: total, area: rect(0, 0, 1, track)}); s.First+s.Shown <= total; s.First++ {
			start, length := s.thumb()
			if (start == 0) != (s.First == 0) || (start+length == track) != (s.First+s.Shown == total) || length < 1 {
				t.Fatalf("%+v: thumb at %d, %d long", s, start, length)
			}
		}
	}
}

func TestAnyRunOfBracketsIsShownAsTyped(t *testing.T) {
	screen := tcell.NewSimulationScreen("UTF-8")
	if err := screen.Init(); err != nil {
		t.Fatal(err)
	}
	pieces := []string{"[", "[", "]", "]", ":", `"`, "-", "red", "b", "#"}
	dice := board.NewDice(1, 0)
	for round := 0; round < 300; round++ {
		typed := ""
		for len(typed) < 12 {
			typed += pieces[dice.Roll(len(pieces))]
		}
		view := NewText(&Look{}, func(w *Writer) { w.Link(typed, Bold, nil) })
		view.SetRect(0, 0, 20, 1)
		view.Draw(screen)
		var shown strings.Builder
		for x := 0; x < 20; x++ {
			r, _, _, _ := screen.GetContent(x, 0)
			shown.WriteRune(r)
		}
		if strings.TrimSpace(shown.String()) != typed {
			t.Fatalf("%q is shown as %q", typed, shown.String())
		}
	}
}
