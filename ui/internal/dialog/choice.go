package dialog

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"bergerie/board/ints"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

// Choice is a field that goes round a few options.
type Choice struct {
	Label lang.Text
	// Name takes the place of a label that is not to be translated.
	Name    string
	Options []string
	Chosen  int
}

func (ch *Choice) label() lang.Text { return keys.First(ch.Label, lang.Text(ch.Name)) }

func (ch *Choice) draw(c widget.Canvas, focused bool) {
	style := c.Theme.Text
	if focused {
		style = c.Theme.Chosen
	}
	c.Put(0, 0, '<', c.Theme.Key)
	c.Print(1, 0, text.Pad(text.Cut(" "+ch.Options[ch.Chosen], c.Width-2), c.Width-2), style)
	c.Put(c.Width-1, 0, '>', c.Theme.Key)
}

func (ch *Choice) key(event *tcell.EventKey) {
	switch name := keys.Name(event); {
	case name == "Left":
		ch.turn(-1)
	case name == "Right" || name == "Space":
		ch.turn(1)
	case event.Key() == tcell.KeyRune:
		ch.seek(strings.ToLower(name))
	}
}

// Choose goes to the option that stands for a value, given the value of each.
func (ch *Choice) Choose(values []string, value string) {
	for i := range values {
		if values[i] == value {
			ch.Chosen = i
		}
	}
}

func (ch *Choice) turn(by int) { ch.Chosen = ints.Wrap(ch.Chosen+by, len(ch.Options)) }

// seek goes to the next option with a word that starts as typed, so that 3 picks "level 3".
func (ch *Choice) seek(typed string) {
	for range ch.Options {
		if ch.turn(1); strings.Contains(" "+strings.ToLower(ch.Options[ch.Chosen]), " "+typed) {
			return
		}
	}
}
