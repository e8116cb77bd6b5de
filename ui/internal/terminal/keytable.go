package terminal

import (
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

// keystroke is what a sequence of bytes stands for.
type keystroke struct {
	key       tcell.Key
	character rune
	modifiers tcell.ModMask
}

func (k keystroke) event() tcell.Event { return tcell.NewEventKey(k.key, k.character, k.modifiers) }

// keyTable holds a terminal's keys, by the bytes that they send.
type keyTable map[string]keystroke

// newKeyTable returns the keys of an entry, and those of xterm and rxvt. Entries leave
// many out, and GNU screen passes on whatever the terminal outside it sends.
func newKeyTable(entry *terminfo.Terminfo) keyTable {
	t := keyTable{}
	t.addXterm()
	t.addEntry(entry)
	// The keypad comes last, since a VT100's entry takes its keys for F5 to F10.
	const finals, characters = "pqrstuvwxyjklmnoXM", "0123456789*+,-./=\r"
	for i, final := range finals {
		t[ss3+string(final)] = keystroke{key: tcell.KeyRune, character: rune(characters[i])}
	}
	return t
}

func (t keyTable) addXterm() {
	byLetter := map[string]tcell.Key{
		"A": tcell.KeyUp, "B": tcell.KeyDown, "C": tcell.KeyRight, "D": tcell.KeyLeft, "H": tcell.KeyHome, "F": tcell.KeyEnd,
	}
	byNumber := []tcell.Key{
		tcell.KeyHome, tcell.KeyInsert, tcell.KeyDelete, tcell.KeyEnd, tcell.KeyPgUp, tcell.KeyPgDn, tcell.KeyHome, tcell.KeyEnd,
	}
	for letter, key := range byLetter {
		t[csi+letter], t[ss3+letter] = keystroke{key: key}, keystroke{key: key}
		t.addModified(key, "1", letter)
	}
	for i, key := range byNumber {
		number := fmt.Sprint(i + 1)
		t[csi+number+"~"] = keystroke{key: key}
		t.addModified(key, number, "~")
	}
	for _, letter := range []string{"A", "B", "C", "D"} {
		t[csi+strings.ToLower(letter)] = keystroke{key: byLetter[letter], modifiers: tcell.ModShift} // This is how rxvt sends Shift.
	}
	t[csi+"Z"], t[ss3+"P"] = keystroke{key: tcell.KeyBacktab}, keystroke{key: tcell.KeyF1}
}

// addModified adds a key with each set of modifiers, which xterm writes as 1 more than their bits.
func (t keyTable) addModified(key tcell.Key, number, final string) {
	for bits := 1; bits < 16; bits++ {
		t[fmt.Sprintf("%s%s;%d%s", csi, number, bits+1, final)] = keystroke{key: key, modifiers: modifiersOf(bits)}
	}
}

// modifiersOf reads the bits that xterm gives to Shift, Alt, Ctrl and Meta.
func modifiersOf(bits int) (modifiers tcell.ModMask) {
	for i, modifier := range []tcell.ModMask{tcell.ModShift, tcell.ModAlt, tcell.ModCtrl, tcell.ModMeta} {
		if bits>>i&1 != 0 {
			modifiers |= modifier
		}
	}
	return modifiers
}

func (t keyTable) addEntry(e *terminfo.Terminfo) {
	add := func(sequence string, key tcell.Key, modifiers tcell.ModMask) {
		// On a Wyse, the left arrow sends the same byte as Backspace, which is the more useful key.
		if sequence != "" && sequence != "\b" && sequence != "\x7f" && sequence != escape {
			t[sequence] = keystroke{key: key, modifiers: modifiers}
		}
	}
	for i, sequence := range []string{
		e.KeyF1, e.KeyF2, e.KeyF3, e.KeyF4, e.KeyF5, e.KeyF6, e.KeyF7, e.KeyF8,
		e.KeyF9, e.KeyF10, e.KeyF11, e.KeyF12, e.KeyF13, e.KeyF14, e.KeyF15, e.KeyF16,
	} {
		add(sequence, tcell.KeyF1+tcell.Key(i), tcell.ModNone)
	}
	for i, key := range []tcell.Key{tcell.KeyUp, tcell.KeyDown, tcell.KeyRight, tcell.KeyLeft} {
		add([]string{e.KeyShfUp, e.KeyShfDown, e.KeyShfRight, e.KeyShfLeft}[i], key, tcell.ModShift)
		add([]string{e.KeyUp, e.KeyDown, e.KeyRight, e.KeyLeft}[i], key, tcell.ModNone)
	}
	add(e.KeyHome, tcell.KeyHome, tcell.ModNone)
	add(e.KeyEnd, tcell.KeyEnd, tcell.ModNone)
	add(e.KeyPgUp, tcell.KeyPgUp, tcell.ModNone)
	add(e.KeyPgDn, tcell.KeyPgDn, tcell.ModNone)
	add(e.KeyInsert, tcell.KeyInsert, tcell.ModNone)
	add(e.KeyDelete, tcell.KeyDelete, tcell.ModNone)
	add(e.KeyBacktab, tcell.KeyBacktab, tcell.ModNone)
}

// find returns the key that some input starts with, and its length in bytes, or else 0.
func (t keyTable) find(input string) (keystroke, int) {
	const longest = 8
	for length := 1; length <= len(input) && length <= longest; length++ {
		if key, found := t[input[:length]]; found {
			return key, length
		}
	}
	return keystroke{}, 0
}

// hasKeyStarting reports whether some input is a key, or could become one.
func (t keyTable) hasKeyStarting(input string) bool {
	for sequence := range t {
		if strings.HasPrefix(sequence, input) {
			return true
		}
	}
	return false
}
