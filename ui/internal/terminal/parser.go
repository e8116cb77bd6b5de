package terminal

import (
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/encoding/charmap"
)

const (
	// escapeTimeout is how long a byte that may be a key by itself waits for more.
	escapeTimeout = 150 * time.Millisecond
	// sequenceTimeout is how long the start of a sequence waits for the rest.
	sequenceTimeout = 2 * time.Second
	// maxPending is how much is kept of a sequence that goes on and on. No known sequence is that long.
	maxPending = 64
)

// parser turns a terminal's bytes into events, however they are split. tcell's own gives up
// on a sequence after 50 ms, or if the terminal's entry lacks it, and then takes its bytes for keys.
// A parser reads no clock: its owner calls expire when the timeout has passed.
type parser struct {
	keys keyTable
	// charset is nil for UTF-8.
	charset *charmap.Charmap
	post    func(tcell.Event)

	mouse     mouse
	isPasting bool
	// pending is the start of a sequence or of a character.
	pending string
	// isEscapeAlone is true if the pending ESC came alone, and isEscapePosted once it has been taken for the key.
	isEscapeAlone, isEscapePosted bool
}

// feed takes the bytes of one read.
func (p *parser) feed(input string) {
	if p.pending == escape && !p.isPasting {
		p.isEscapeAlone = true
		if !p.continuesEscape(input[:1]) {
			p.consumeEscape()
		}
	}
	p.pending += input
	for p.pending != "" {
		length := p.parse()
		if length == 0 {
			break
		}
		p.skip(length)
	}
	if len(p.pending) > maxPending {
		p.pending = p.pending[:maxPending]
	}
}

// continuesEscape reports whether a byte that comes some time after ESC belongs with it. If not, the user typed it.
func (p *parser) continuesEscape(next string) bool {
	return strings.Contains(`[O]\`, next) || p.keys.hasKeyStarting(escape+next)
}

// timeout returns how long to wait for more input before calling expire, or 0 for ever.
func (p *parser) timeout() time.Duration {
	switch {
	case p.pending == "" || p.isPasting:
		return 0
	case p.pending == escape && !p.isEscapePosted, p.pending == ss3 && p.isEscapeAlone:
		return escapeTimeout
	case len(p.pending) == 2 && p.pending[:1] == escape && p.pending != csi && p.pending != ss3:
		return escapeTimeout // It is likely to be a letter with Alt.
	}
	return sequenceTimeout
}

// expire gives up waiting.
func (p *parser) expire() {
	switch {
	case p.pending == escape && !p.isEscapePosted:
		// ESC stays pending, so that the rest of a sequence that comes even later is not taken for typed keys.
		p.post(keystroke{key: tcell.KeyEsc}.event())
		p.isEscapePosted = true
	case p.isEscapeAlone && len(p.pending) == 2:
		p.consumeEscape()
		p.skip(p.parse())
	default:
		p.skip(len(p.pending))
	}
}

func (p *parser) consumeEscape() {
	if !p.isEscapePosted {
		p.post(keystroke{key: tcell.KeyEsc}.event())
	}
	p.skip(len(escape))
}

func (p *parser) skip(length int) {
	p.pending = p.pending[length:]
	p.isEscapeAlone, p.isEscapePosted = false, false
}

// parse posts what the pending input starts with. It returns the length of that, or 0 if more must come.
func (p *parser) parse() int {
	if p.isPasting {
		return p.parsePasted()
	}
	if key, length := p.keys.find(p.pending); length > 0 {
		p.post(key.event())
		return length
	}
	switch {
	case p.pending[0] < ' ' && p.keys.hasKeyStarting(p.pending):
		return 0
	case p.pending[:1] != escape:
		return p.parseCharacter(0, tcell.ModNone)
	case isSequence(p.pending[1]):
		return p.parseSequence()
	}
	return p.parseAlt()
}

// parsePasted reads everything as text, until the sequence that ends the paste.
func (p *parser) parsePasted() int {
	switch {
	case strings.HasPrefix(p.pending, pasteEnd):
		p.isPasting = false
		p.post(tcell.NewEventPaste(false))
		return len(pasteEnd)
	case strings.HasPrefix(pasteEnd, p.pending):
		return 0
	}
	return p.parseCharacter(0, tcell.ModNone)
}

func (p *parser) parseSequence() int {
	sequence := p.pending[:sequenceLength(p.pending)]
	if sequence == pasteStart {
		p.isPasting = true
		p.post(tcell.NewEventPaste(true))
	} else if event := p.mouse.read(sequence); event != nil {
		p.post(event)
	}
	return len(sequence)
}

// parseAlt reads an ESC that came together with another key, which is how terminals send Alt.
func (p *parser) parseAlt() int {
	if key, length := p.keys.find(p.pending[1:]); length > 0 {
		key.modifiers |= tcell.ModAlt
		p.post(key.event())
		return 1 + length
	}
	switch next := p.pending[1]; {
	case next == '\\': // ESC and a backslash end a terminal's report, and are no key.
		return 2
	case next < ' ':
		return p.parseCharacter(0, tcell.ModNone)
	}
	return p.parseCharacter(1, tcell.ModAlt)
}

// parseCharacter posts the character at a place in the pending input. It returns where that ends, or 0.
func (p *parser) parseCharacter(start int, modifiers tcell.ModMask) int {
	character, length := utf8.DecodeRuneInString(p.pending[start:])
	if p.charset != nil {
		character, length = p.charset.DecodeByte(p.pending[start]), 1
	} else if !utf8.FullRuneInString(p.pending[start:]) {
		return 0
	}
	if character != utf8.RuneError {
		p.post(tcell.NewEventKey(tcell.KeyRune, character, modifiers))
	}
	return start + length
}
