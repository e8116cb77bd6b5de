package text

import (
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"
)

// Charset is the characters that a terminal can show.
type Charset int

// The character sets, richest first.
const (
	Unicode Charset = iota
	// Console is Unicode less the symbols that one of the Linux console's usual fonts lacks.
	Console
	// EastAsian is Unicode less the characters of ambiguous width, such as frames, for a terminal that draws them wide.
	EastAsian
	Latin1
	ASCII
)

// missingOnConsole holds the symbols that are missing from the kernel's font (code page 437), or from Lat15 or Uni2.
const missingOnConsole = "ÀÈÊÛœ×–—‘’“”…↖↗↙↘★▀▄▁▂▃▅▆▇₀₁₂₃₄₅₆₇₈₉"

// asciiSubstitutes gives an ASCII character for each that the program draws, and for the letters of French.
var asciiSubstitutes = func() map[rune]rune {
	table := map[rune]rune{}
	for _, group := range []string{
		"-─–—", "=═▅▆", "|│║", "+┌┐└┘╔╗╚╝", ":░", "#█▇■", "_▁▂", "m▃▄▀", "o•", ".·…", "*★", "x×", `\↖↘`, "/↗↙", "<←", ">→", "^↑", "v↓▼",
		`"«»“”`, "'‘’", " \u00a0", "aàâäá", "cç", "eéèêë", "iîïí", "oôöóœ", "uùûüú", "yÿ", "nñ",
		"0₀", "1₁", "2₂", "3₃", "4₄", "5₅", "6₆", "7₇", "8₈", "9₉",
	} {
		runes := []rune(group)
		for _, r := range runes[1:] {
			table[unicode.ToUpper(r)] = unicode.ToUpper(runes[0])
			table[r] = runes[0]
		}
	}
	return table
}()

// Fold returns the character of the set that looks most like r, or a question mark.
func (c Charset) Fold(r rune) rune {
	switch {
	case r <= unicode.MaxASCII || c == Unicode || c == Latin1 && r <= unicode.MaxLatin1:
		return r
	case c == Console && !strings.ContainsRune(missingOnConsole, r), c == EastAsian && !runewidth.IsAmbiguousWidth(r):
		return r
	case c == Console && '▃' <= r && r <= '▇':
		return '░' // At the top of a chart's column, this looks better than a letter.
	}
	if substitute, found := asciiSubstitutes[r]; found {
		return substitute
	}
	return '?'
}
