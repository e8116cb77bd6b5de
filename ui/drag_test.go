package ui

import (
	"image"
	"testing"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
)

func (p *player) holds(from, over image.Point) *player {
	return p.mouse(from.X, from.Y, tcell.Button1).mouse(over.X, over.Y, tcell.Button1)
}

// alsoUses presses and releases another button, or turns the wheel, with the left button still down.
func (p *player) alsoUses(button tcell.ButtonMask, at image.Point) *player {
	return p.mouse(at.X, at.Y, tcell.Button1|button).mouse(at.X, at.Y, tcell.Button1)
}

func (p *player) letsGo(at image.Point) *player { return p.mouse(at.X, at.Y, tcell.ButtonNone) }

func (p *player) cancelsDrag(from, over image.Point) *player {
	return p.holds(from, over).alsoUses(tcell.Button2, over).letsGo(over)
}

func TestADropIsOneMoveOrNone(t *testing.T) {
	openLamb(t, 8, "", "level1").dragsPiece("e1", "c3").sees("not one diagonal step").seesNo("│ 1. ").dragsPiece("e1", "d2").sees("1. e1-d2").seesNo("2. ")
}

func TestARightClickCancelsADrag(t *testing.T) {
	p := openLamb(t, 8, "", "")
	before := p.text()
	p.cancelsDrag(p.pointOf("e1"), p.pointOf("d2")).seesAgain(before)
	p.cancelsDrag(p.pointOf("e1"), p.finds("new game")).seesAgain(before).dragsPiece("e1", "d2").sees("1. e1-d2")

	p = openWar(t, "").presses("Enter")
	unit := p.finds("=10")
	p.cancelsDrag(unit, unit.Add(image.Pt(0, 2))).sees("Turn 97").drags(unit.X, unit.Y, unit.X, unit.Y+2).sees("A2 to row 5, col 5")

	p = openRobots(t, "size 9x9").clicks(20, 10)
	before = p.text()
	p.cancelsDrag(image.Pt(20, 10), image.Pt(32, 10)).seesAgain(before)
	p.holds(image.Pt(20, 10), image.Pt(32, 10)).presses("Esc").letsGo(image.Pt(32, 10)).seesAgain(before)
}

func TestARightClickCancelsADragOfTheView(t *testing.T) {
	p := openLamb(t, 100, "", "")
	before := p.text()
	p.cancelsDrag(image.Pt(38, 2), image.Pt(40, 3)).seesAgain(before)
	p.cancelsDrag(image.Pt(49, 4), image.Pt(49, 8)).seesAgain(before)
	before = p.presses("?").text()
	p.cancelsDrag(image.Pt(79, 10), image.Pt(79, 19)).seesAgain(before)
}

func TestADragOutlastsTheWheelAndTheMiddleButton(t *testing.T) {
	p := openLamb(t, 8, "", "")
	over := p.pointOf("d2")
	p.holds(p.pointOf("e1"), over).alsoUses(tcell.Button3, over).alsoUses(tcell.WheelDown, over).seesNo("1. ").letsGo(over).sees("1. e1-d2")
}

func TestNothingIsDroppedOnABoardThatIsOutOfSight(t *testing.T) {
	for away, back := range map[string]string{"S": "Esc", "g": "g g g"} {
		p := openLamb(t, 8, "", "")
		p.holds(p.pointOf("e1"), p.pointOf("d2")).presses(away).letsGo(p.pointOf("d2")).presses(back).sees("Lamb to move").seesNo("1. ")
	}
}

func TestTheSidewaysWheelScrollsSidewaysWithAnyModifier(t *testing.T) {
	want := openLamb(t, 100, "", "").presses("Shift+Left Shift+Left Shift+Left").text()
	for _, modifier := range []tcell.ModMask{tcell.ModNone, tcell.ModShift, tcell.ModCtrl} {
		p := openLamb(t, 100, "", "")
		p.send(tcell.NewEventMouse(10, 10, tcell.WheelLeft, modifier))
		p.settle().seesAgain(want)
	}
	p := open(t, Options{}).presses("Enter s").types("shepherd")
	field, before := p.finds("shepherd"), p.text()
	p.mouse(field.X, field.Y, tcell.WheelRight).seesAgain(before)
}

func (p *player) cellUnder(tab string, point image.Point) (cell board.Cell) {
	p.onLoop(func() { cell = p.shell.Show(tab).Board().CellAt(point) })
	return cell
}

func TestZoomKeepsTheSquareUnderThePointer(t *testing.T) {
	for tab, p := range map[string]*player{
		"lamb":   openLamb(t, 100, "", "").presses("PgUp PgUp"),
		"war":    openWar(t, ""),
		"buffy":  open(t, Options{Tab: "buffy", Seed: 1}),
		"robots": openRobots(t, "size 200x200").presses("PgDn PgDn").clicks(20, 22),
	} {
		for _, point := range []image.Point{{12, 7}, {28, 13}} {
			want, before := p.cellUnder(tab, point), p.text()
			for _, wheel := range []tcell.ButtonMask{tcell.WheelUp, tcell.WheelDown} {
				if p.zoomsByWheel(point.X, point.Y, wheel).text() == before {
					t.Errorf("%s does not zoom", tab)
				}
				if got := p.cellUnder(tab, point); got != want {
					t.Errorf("%s: %v took the place of %v at %v:\n%s", tab, got, want, point, p.text())
				}
				before = p.text()
			}
		}
	}
}
