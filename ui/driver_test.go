package ui

import (
	"fmt"
	"image"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/terminal"
	"bergerie/ui/report"
)

// hung is how long a test waits before it calls the program stuck.
const hung = 2 * time.Minute

// player drives the real event loop on a simulated terminal. After each action
// it waits for the program to be idle, never for a timer.
type player struct {
	testing.TB
	screen tcell.SimulationScreen
	input  *terminal.Screen
	shell  *shell.Shell
	ended  chan struct{}
	err    error // what Run returned, once ended is closed
}

func open(t testing.TB, options Options) *player {
	t.Helper()
	return openIn(t, lang.Locale{}, options)
}

func openIn(t testing.TB, where lang.Locale, options Options) *player {
	t.Helper()
	return openOn(t, tcell.NewSimulationScreen("UTF-8"), where, options)
}

func openOn(t testing.TB, screen tcell.SimulationScreen, where lang.Locale, options Options) *player {
	t.Helper()
	p := &player{TB: t, screen: screen, ended: make(chan struct{})}
	if options.Store.Dir == "" {
		options.Store.Dir = t.TempDir()
	}
	var err error
	p.input, err = terminal.Wrap(p.screen)
	if err != nil {
		t.Fatal(err)
	}
	p.shell = newShell(p.input, where, options)
	p.screen.SetSize(80, 24)
	p.shell.Runner.Hasten = 1000
	go func() {
		defer close(p.ended)
		p.err = p.shell.Run()
	}()
	t.Cleanup(p.quit)
	return p.settle()
}

// openLamb starts a game on a square board. An empty name is a human.
func openLamb(t testing.TB, size int, lambPlayer, wolvesPlayer string) *player {
	t.Helper()
	return open(t, Options{Seed: 1, Game: lambGame(t, size), Seats: [2]record.Seat{{Machine: lambPlayer}, {Machine: wolvesPlayer}}})
}

func lambGame(t testing.TB, size int) board.Game {
	game, err := lamb.NewGame(lamb.DefaultSetup(board.Size{Width: size, Height: size}))
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func (p *player) quit() {
	p.input.Post(p.shell.Quit)
	<-p.ended
	if p.err != nil {
		p.Error(p.err)
	}
}

// quits presses q, and returns what is then printed.
func (p *player) quits() string {
	<-p.presses("q").ended
	return fmt.Sprint(farewell(p.shell, report.NewPrinter(io.Discard, save.Look{Language: "en"}, p.shell.Store)))
}

// onLoop runs f on the event loop, after all that has been sent so far.
func (p *player) onLoop(f func()) {
	done, timeout := make(chan struct{}), time.NewTimer(hung)
	defer timeout.Stop()
	p.input.Post(func() {
		f()
		close(done)
	})
	select {
	case <-done:
	case <-p.ended:
	case <-timeout.C:
		panic("the event loop hangs")
	}
}

func (p *player) settle() *player {
	for start := time.Now(); ; time.Sleep(time.Since(start) / 2) {
		busy := false
		p.onLoop(func() { busy = p.shell.Runner.Busy() })
		if !busy {
			return p
		}
		if time.Since(start) > hung {
			p.Fatal("the program never becomes idle")
		}
	}
}

func (p *player) send(event tcell.Event) {
	for p.input.PostEvent(event) != nil && !p.hasEnded() {
		time.Sleep(100 * time.Microsecond)
	}
}

func (p *player) hasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// presses presses keys, named with spaces between them.
func (p *player) presses(names string) *player {
	for _, name := range strings.Fields(names) {
		p.send(keys.Event(name))
		p.settle()
	}
	return p
}

// rushes presses keys so fast that no machine can move in between.
func (p *player) rushes(names string) *player {
	p.onLoop(func() {
		for _, name := range strings.Fields(names) {
			p.send(keys.Event(name))
		}
	})
	return p.settle()
}

func (p *player) types(text string) *player {
	for _, r := range text {
		p.send(tcell.NewEventKey(tcell.KeyRune, r, 0))
	}
	return p.settle()
}

// pastes sends a text as a terminal sends a paste.
func (p *player) pastes(text string) *player {
	p.send(tcell.NewEventPaste(true))
	for _, r := range text {
		p.send(tcell.NewEventKey(tcell.KeyRune, r, 0))
	}
	p.send(tcell.NewEventPaste(false))
	return p.settle()
}

// plays types moves, given with spaces between them.
func (p *player) plays(moves string) *player {
	for _, move := range strings.Fields(moves) {
		p.types(":" + move).presses("Enter")
	}
	return p
}

func (p *player) mouse(x, y int, buttons tcell.ButtonMask) *player {
	p.send(tcell.NewEventMouse(x, y, buttons, 0))
	return p.settle()
}

func (p *player) clicks(x, y int) *player {
	return p.mouse(x, y, tcell.Button1).mouse(x, y, tcell.ButtonNone)
}

// pointOf returns where a square of an 8×8 board is on the usual terminal.
func (p *player) pointOf(name string) image.Point {
	square, err := lamb.ParseSquare(name)
	if err != nil {
		p.Fatal(err)
	}
	return image.Pt(8+5*square.X, 17-2*square.Y)
}

func (p *player) clicksSquare(name string) *player {
	point := p.pointOf(name)
	return p.clicks(point.X, point.Y)
}

// finds returns where a text starts.
func (p *player) finds(text string) image.Point {
	p.Helper()
	for y, line := range strings.Split(p.text(), "\n") {
		if at := strings.Index(line, text); at >= 0 {
			return image.Pt(len([]rune(line[:at])), y)
		}
	}
	p.Fatalf("%q is not on the screen:\n%s", text, p.text())
	return image.Point{}
}

func (p *player) clicksOn(text string) *player {
	p.Helper()
	point := p.finds(text)
	return p.clicks(point.X, point.Y)
}

// chooses picks an entry of the menu.
func (p *player) chooses(entry string) *player {
	p.Helper()
	return p.presses("m").clicksOn(entry)
}

func (p *player) resizes(width, height int) *player {
	p.onLoop(func() { p.screen.SetSize(width, height) })
	return p.settle()
}

func (p *player) cells() (cells []tcell.SimCell, width int) {
	p.onLoop(func() {
		shown, columns, _ := p.screen.GetContents()
		cells, width = append(cells, shown...), columns
		for i := range cells {
			cells[i].Runes = append([]rune(nil), cells[i].Runes...)
		}
	})
	return cells, width
}

func (p *player) text() string {
	cells, width := p.cells()
	var text strings.Builder
	for i, cell := range cells {
		text.WriteString(string(cell.Runes))
		if (i+1)%width == 0 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

func (p *player) sees(texts ...string) *player {
	p.Helper()
	screen := p.text()
	for _, text := range texts {
		if !strings.Contains(screen, text) {
			p.Fatalf("%q is not on the screen:\n%s", text, screen)
		}
	}
	return p
}

func (p *player) seesNo(texts ...string) *player {
	p.Helper()
	screen := p.text()
	for _, text := range texts {
		if strings.Contains(screen, text) {
			p.Fatalf("%q is on the screen:\n%s", text, screen)
		}
	}
	return p
}

func (p *player) seesAgain(before string) *player {
	p.Helper()
	if now := p.text(); now != before {
		p.Fatalf("the screen was\n%s\nand is now\n%s", before, now)
	}
	return p
}
