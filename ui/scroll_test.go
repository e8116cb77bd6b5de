package ui

import (
	"fmt"
	"testing"

	"github.com/gdamore/tcell/v2"

	"bergerie/ui/internal/keys"
)

func TestTheViewFollowsThePieceInPlay(t *testing.T) {
	p := openLamb(t, 100, "", "").sees("{@}", "█", " ay ").seesNo("│ 100 ")
	p.presses("9").sees("│ 100 ", "{W}")
	for i := 0; i < 12; i++ {
		p.presses("o").sees("{W}")
	}
	p.presses("1").sees("{@}")
}

func TestEveryWayOfScrolling(t *testing.T) {
	p := openLamb(t, 100, "", "").sees("│   1 ")
	p.presses("Shift+Up").seesNo("│   1 ").sees("│  20 ")
	p.presses("PgUp").sees("│  38 ").presses("PgDn PgDn").sees("│   1 ")
	p.presses("p").sees("Pan mode").presses("Up Up").sees("│  21 ").presses("Esc").seesNo("Pan mode")
	p.mouse(20, 10, tcell.WheelUp).sees("│  24 ")
	p.mouse(49, 15, tcell.Button1).mouse(40, 2, tcell.Button1).mouse(40, 2, tcell.ButtonNone).sees("│ 100 ")
	p.clicks(1, 22).sees(" a  b  c ")
	p.presses("Up").sees("(@)")
}

func TestTheSmallestTerminalKeepsItsScrollbarsInSight(t *testing.T) {
	openWar(t, "").resizes(60, 18).sees("░┘").presses("m").sees("undo    ").seesNo("undo…")
}

func TestSquaresGrowWithTheTerminal(t *testing.T) {
	openLamb(t, 8, "", "").seesNo("@o.o@").resizes(200, 60).sees("@o.o@")
}

func TestATinyTerminalShowsANoticeAndThenTheSameScreen(t *testing.T) {
	for _, pressed := range []string{"", "?", "m", "t", "n y", ":"} {
		p := openLamb(t, 100, "", "").presses(pressed)
		before := p.text()
		p.resizes(30, 5).sees("too small").resizes(1, 1).presses("9").resizes(80, 24).seesAgain(before)
	}
}

// BenchmarkKeyToScreen times a key that scrolls, which changes every square, up to the
// redrawn 200×60 screen. The baseline moves the cursor on 8×8.
func BenchmarkKeyToScreen(b *testing.B) {
	for _, size := range []int{8, 100} {
		p := openLamb(b, size, "", "").resizes(200, 60)
		events := []*tcell.EventKey{keys.Event("Shift+Up"), keys.Event("Shift+Down")}
		if size == 8 {
			events = []*tcell.EventKey{keys.Event("Left"), keys.Event("Right")}
		}
		b.Run(fmt.Sprintf("%dx%d", size, size), func(b *testing.B) {
			for i := 0; i < b.N; i++ {
				p.send(events[i%len(events)])
			}
			p.onLoop(func() {})
		})
	}
}
