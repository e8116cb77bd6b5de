package terminal

import (
	"strings"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
)

const (
	// maxPaste is in bytes. It has room for the moves of a whole game on 100×100.
	maxPaste = 64 << 10
	// maxGap is the longest time between two bytes that a terminal sends together.
	maxGap = 250 * time.Millisecond
)

const errLongPaste board.Reason = "the paste is refused: it is longer than %d KiB"

// keypad gives the character of each keypad key, by the last byte of its sequence.
var keypad = map[rune]rune{
	'p': '0', 'q': '1', 'r': '2', 's': '3', 't': '4', 'u': '5', 'v': '6', 'w': '7', 'x': '8', 'y': '9',
	'j': '*', 'k': '+', 'l': ',', 'm': '-', 'n': '.', 'o': '/', 'X': '=', 'M': '\r',
}

// decoder puts together what tcell reports as loose keys. tcell gives an escape
// sequence that it does not know as Alt with its second byte, and then a key for each other byte.
type decoder struct {
	mutex sync.Mutex
	// introducer is the second byte of the escape sequence being read, or 0.
	introducer rune
	lastKey    time.Time
	paste      *paste
	// suspending is true from Ctrl-Z until the program is back: those keys were not meant for it.
	suspending bool
}

// paste is the event for a whole paste.
type paste struct {
	tcell.EventTime
	text []byte
}

func (p *paste) isTooLong() bool { return len(p.text) > maxPaste }

func (p *paste) result() (string, error) {
	if p.isTooLong() {
		return "", errLongPaste.With(maxPaste >> 10)
	}
	return string(p.text), nil
}

// decode returns the event that the program should see in place of one of tcell's, or nil.
func (d *decoder) decode(event tcell.Event) tcell.Event {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	switch event := event.(type) {
	case *tcell.EventKey:
		return d.decodeKey(event)
	case *tcell.EventPaste:
		ended := d.paste
		d.paste = nil
		if event.Start() {
			d.paste = &paste{}
		} else if ended != nil && !ended.isTooLong() && !d.suspending {
			return ended
		}
		return nil
	}
	return event
}

func (d *decoder) decodeKey(key *tcell.EventKey) tcell.Event {
	if key.When().Sub(d.lastKey) > maxGap {
		d.introducer = 0
		if key.Key() == tcell.KeyCtrlC {
			d.paste = nil // The user must have a way out of a paste whose end was lost.
		}
	}
	d.lastKey = key.When()
	switch {
	case d.suspending:
		return nil
	case d.paste != nil:
		return d.continuePaste(key)
	case d.introducer != 0 && key.Key() == tcell.KeyRune && key.Modifiers() == tcell.ModNone:
		return d.continueSequence(key.Rune())
	case key.Key() == tcell.KeyRune && key.Modifiers() == tcell.ModAlt && strings.ContainsRune("[ON]P^_X", key.Rune()):
		d.introducer = key.Rune()
		return nil
	}
	d.introducer = 0
	d.suspending = key.Key() == tcell.KeyCtrlZ
	return key
}

// continuePaste returns the paste as soon as it is too long, so that it is refused without waiting for its end.
func (d *decoder) continuePaste(key *tcell.EventKey) tcell.Event {
	if d.paste.isTooLong() {
		return nil
	}
	text := "?" // It stands for any control character, as it does on the screen.
	switch key.Key() {
	case tcell.KeyRune:
		text = string(key.Rune())
	case tcell.KeyCR, tcell.KeyLF:
		text = "\n"
	case tcell.KeyTab:
		text = " "
	}
	d.paste.text = append(d.paste.text, text...)
	if d.paste.isTooLong() {
		return d.paste
	}
	return nil
}

// continueSequence follows ECMA-48. A string, such as a terminal's report, goes on until a control character.
func (d *decoder) continueSequence(r rune) tcell.Event {
	introducer := d.introducer
	// The Linux console's function keys start with two brackets, and rxvt ends some keys with a dollar.
	isFinal := r >= '@' && r != '[' || r == '$'
	if !isFinal || !strings.ContainsRune("[ON", introducer) {
		return nil
	}
	d.introducer = 0
	if character, found := keypad[r]; found && introducer == 'O' {
		return tcell.NewEventKey(tcell.KeyRune, character, tcell.ModNone)
	}
	return nil
}

// resume lets keys through again after Ctrl-Z.
func (d *decoder) resume() {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.suspending = false
	d.paste = nil
}
