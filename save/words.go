package save

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

func isDigit(b byte) bool  { return '0' <= b && b <= '9' }
func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

func afterDigits(word string) string {
	for word != "" && isDigit(word[0]) {
		word = word[1:]
	}
	return word
}

// splitWords cuts a line of moves into words. A dash of any kind stands apart
// only if it is a word by itself, and a comma parts words unless it is in a move such as 3:4,5.
func splitWords(line string) []string {
	plain, inMove := make([]byte, 0, len(line)), false
	for _, r := range line {
		switch {
		case r < utf8.RuneSelf && (isLetter(byte(r)) || isDigit(byte(r)) || r == '-' || r == '.'):
		case r > unicode.MaxASCII && (r == '−' || r == '→' || unicode.Is(unicode.Dash, r)):
			r = '-'
		case r == '…':
			r = '.'
		case r == ',' && inMove:
			inMove = false
		case r == ',' || r == ';' || r == '!' || r == '?' || r == '\u200b' || unicode.IsSpace(r):
			r, inMove = ' ', false
		case r == ':':
			inMove = true
		}
		plain = utf8.AppendRune(plain, r)
	}
	words := strings.Fields(string(plain))
	kept := words[:0]
	for _, word := range words {
		word = strings.Trim(word, "-")
		if word != "" {
			kept = append(kept, word)
		}
	}
	return kept
}

// withoutNumber returns the move in a word such as "12.e1-d2", and nothing for
// a move number alone or a result in the manner of chess.
func withoutNumber(word string) string {
	switch word {
	case "*", "1-0", "0-1", "1/2-1/2":
		return ""
	}
	rest := afterDigits(word)
	if rest == ":" {
		return ""
	}
	if rest == "" || rest[0] == '.' || rest[0] == ')' {
		word = strings.TrimLeft(rest, ".)")
	}
	return strings.TrimSuffix(word, ".")
}

// afterSquare returns what follows the name of a square at the start of a word.
func afterSquare(word string) (rest string, found bool) {
	letters := 0
	for letters < len(word) && letters < 2 && isLetter(word[letters]) {
		letters++
	}
	return afterDigits(word[letters:]), letters > 0 && letters < len(word) && isDigit(word[letters])
}

func isSquare(word string) bool {
	rest, found := afterSquare(word)
	return found && rest == ""
}

// looksLikeMove tells a move, even a mistyped one, from a word of a title.
func looksLikeMove(word string) bool {
	word = withoutNumber(word)
	_, opensWithSquare := afterSquare(word)
	return opensWithSquare || word != "" && isDigit(word[0]) && strings.Contains(word, ":") && strings.Contains(word, ",")
}
