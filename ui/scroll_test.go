package ui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/lamb"
	"bergerie/board/robots"
	"bergerie/save"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/widget"
)

func TestTheViewFollowsThePieceInPlay(t *testing.T) {
	p := openLamb(t, 100, "", "").sees("@]", "█", " ax ").seesNo("│100 ")
	p.presses("9").sees("│100 ", "W]")
	for i := 0; i < 12; i++ {
		p.presses("o").sees("W]")
	}
	p.presses("1").sees("@]")
}

func TestEveryWayOfScrolling(t *testing.T) {
	p := openLamb(t, 100, "", "").sees("│  1 ")
	p.presses("Shift+Up").seesNo("│  1 ").sees("│ 20 ")
	p.presses("PgUp").sees("│ 38 ").presses("PgDn PgDn").sees("│  1 ")
	p.presses("p").sees("Pan mode").presses("Up Up").sees("│ 21 ").presses("Esc").seesNo("Pan mode")
	p.mouse(20, 10, tcell.WheelUp).sees("│ 24 ")
	p.mouse(49, 15, tcell.Button1).mouse(40, 2, tcell.Button1).mouse(40, 2, tcell.ButtonNone).sees("│100 ")
	p.clicks(1, 22).sees(" b   d   f ")
	p.presses("Up").sees("← []→")
}

func TestTheSmallestTerminalKeepsItsScrollbarsInSight(t *testing.T) {
	openWar(t, "").resizes(60, 18).sees("░┘").presses("m").sees("undo    ").seesNo("undo…")
}

func TestPiecesGrowWithTheirSquares(t *testing.T) {
	inASCII := Options{Game: lambGame(t, 8), Look: save.Look{Characters: "ascii"}}
	open(t, inASCII).seesNo("@o.o@").resizes(100, 32).sees("@o.o@").resizes(200, 60).sees("<=@ o o @=>", `\_\W/_/`)
	if widget.HasColor {
		openLamb(t, 8, "", "").seesNo("▀").resizes(200, 60).sees("▀").seesNo("@ o o @")
	}
}

func TestATinyTerminalShowsANoticeAndThenTheSameScreen(t *testing.T) {
	for _, pressed := range []string{"", "?", "m", "t", "n y", ":"} {
		p := openLamb(t, 100, "", "").presses(pressed)
		before := p.text()
		p.resizes(30, 5).sees("too small").resizes(1, 1).presses("9").resizes(80, 24).seesAgain(before)
	}
}

// BenchmarkKeyToScreen times a key up to the redrawn 200×60 screen, at every zoom. Where the
// view can scroll the key does so, which changes every square. The baseline moves the cursor on 8×8.
func BenchmarkKeyToScreen(b *testing.B) {
	timeKeys := func(name string, p *player, names ...string) {
		b.Run(name, func(b *testing.B) {
			for i := 0; i < b.N; i++ {
				p.send(keys.Event(names[i%len(names)]))
			}
			p.onLoop(func() {})
		})
	}
	timeKeys("8x8", openLamb(b, 8, "", "").resizes(200, 60), "Left", "Right")
	field := buffy.Setup{Size: board.Size{Width: 1000, Height: 1000}, Vampires: buffy.MaxHumanoids / 3, Humans: buffy.MaxHumanoids * 2 / 3}
	world, err := robots.New(field.Size, false)
	dice := board.NewDice(1, 0)
	if err != nil || robots.Scatter(world, []int{20000, 20000, 20000, 20000, 20000}, &dice) != nil {
		b.Fatal("no world", err)
	}
	for _, game := range []struct {
		name    string
		options Options
	}{
		{"100x100", Options{Game: lambGame(b, 100)}},
		{"100x100-2500wolves", Options{Game: crowdedGame(b)}},
		{"buffy1000x1000", Options{Tab: "buffy", Field: field, Strategy: "nearest"}},
		{"robots1000x1000", Options{Tab: "robots", World: world}},
	} {
		p := open(b, game.options).resizes(200, 60).presses("I I I I I I I I I I")
		for step, isWhole := 1, false; !isWhole; step++ {
			isWhole = !strings.Contains(p.text(), "░┘")
			if name := fmt.Sprintf("%s/zoom%d", game.name, step); isWhole {
				timeKeys(name+"-whole", p, "Left", "Right")
			} else {
				timeKeys(name, p, "Shift+Up", "Shift+Down")
			}
			p.presses("Z")
		}
		p.quit()
	}
}

func crowdedGame(t testing.TB) board.Game {
	game, err := lamb.FromTags([]board.Tag{{Name: "Size", Value: "100"}, {Name: "Wolves", Value: "2500"}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return game
}
