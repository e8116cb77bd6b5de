package ui

import (
	"flag"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/ui/internal/keys"
)

var (
	monkeyEvents = flag.Int("monkey", 0, "the number of the monkey's events")
	monkeySeed   = flag.Uint64("seed", 1, "the seed of the monkey's events")
)

// monkeyKeys has every key but those that quit or suspend, with more of those that move things on.
var monkeyKeys = strings.Fields(`8 j C D E G H J K M U V a b c d e f g g h i l m n n o o p r s t u v w x y y z A F I L N O P P B R S T W X Z Z ? : + - < > 0 1 2 3 3 4 5 7 7 9 9 é 狼 [ /
	Enter Enter Enter Enter Enter Esc Esc Esc Esc Esc Space Space Tab Backtab Backspace2 Delete Home End PgUp PgDn
	Left Left Right Right Up Up Down Down Shift+Left Shift+Up Ctrl-L Ctrl-U Ctrl-W`)

// keepsOffTheNetwork closes the window that leads to hosting and joining, before the next event reaches it.
func (p *player) keepsOffTheNetwork() {
	s := p.shell
	p.input.Post(func() {
		if top := s.Dialogs.Top(); top != nil && top.Title == s.T("A friend at another machine") {
			top.Close()
		}
	})
}

func TestMonkey(t *testing.T) {
	events := *monkeyEvents
	if events == 0 {
		events = map[bool]int{false: 3000, true: 500}[testing.Short()]
	}
	open(t, Options{}).quit() // os/signal starts a goroutine that is never to end
	before := runtime.NumGoroutine()
	p, dice := open(t, Options{Seed: *monkeySeed}), board.NewDice(*monkeySeed, 0)
	for i := 0; i < events && (!p.hasEnded() || p.err == nil); i++ {
		switch roll := dice.Roll(100); {
		case roll == 0:
			width, height := [...]int{1, 60, 80, 80, 80, 97, 140}[dice.Roll(7)], [...]int{1, 18, 24, 24, 24, 24, 31, 45}[dice.Roll(8)]
			p.onLoop(func() { p.screen.SetSize(width, height) })
		case roll < 25:
			buttons := [...]tcell.ButtonMask{tcell.Button1, tcell.Button1, tcell.ButtonNone, tcell.ButtonNone, tcell.Button2, tcell.WheelUp, tcell.WheelDown}
			p.send(tcell.NewEventMouse(dice.Roll(100), dice.Roll(30), buttons[dice.Roll(len(buttons))], tcell.ModMask(dice.Roll(3))))
		case roll < 27:
			p.send(tcell.NewEventPaste(dice.Roll(8) == 0))
		default:
			p.send(keys.Event(monkeyKeys[dice.Roll(len(monkeyKeys))]))
		}
		p.keepsOffTheNetwork()
		if i%5 == 0 {
			p.onLoop(func() {}) // which fails on a hang
		}
		// It may hit on "quit" with the mouse, and then starts again on what it has saved.
		if p.hasEnded() && p.err == nil {
			p = p.restart(Options{Seed: dice.Uint64()})
		}
	}
	p.quit()
	for start := time.Now(); runtime.NumGoroutine() > before; time.Sleep(time.Millisecond) {
		if stacks := make([]byte, 1<<16); time.Since(start) > hung {
			t.Fatalf("goroutines are left:\n%s", stacks[:runtime.Stack(stacks, true)])
		}
	}
}
