package terminal

import (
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

const errLongPaste board.Message = "the paste is refused: it is longer than %d KiB"

// decoder gathers the keys of a paste into one event, and drops those that follow Ctrl-Z.
type decoder struct {
	mutex   sync.Mutex
	lastKey time.Time
	paste   *paste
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
	if key.Key() == tcell.KeyCtrlC && key.When().Sub(d.lastKey) > maxGap {
		d.paste = nil // The user must have a way out of a paste whose end was lost.
	}
	d.lastKey = key.When()
	switch {
	case d.suspending:
		return nil
	case d.paste != nil:
		return d.continuePaste(key)
	}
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

// resume lets keys through again after Ctrl-Z.
func (d *decoder) resume() {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.suspending = false
	d.paste = nil
}
