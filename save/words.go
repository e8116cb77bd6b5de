package save

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"bergerie/board/games"
)

func isDigit(b byte) bool  { return '0' <= b && b <= '9' }
func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

func afterDigits(word string) string {
	for word != "" && isDigit(word[0]) {
		word = word[1:]
	}
	return word
}

// notation reads the words of a line of moves, for one game.
type notation struct {
	game *games.Descriptor
	// openings are all that can be recognized of a game that does not say what its moves look like.
	openings map[string]bool
}

func newNotation(game *games.Descriptor) *notation {
	n := &notation{game: game}
	if game.MoveLength != nil {
		return n
	}
	n.openings = map[string]bool{}
	if dealt, err := game.Deal(nil, 0); err == nil {
		for _, move := range dealt.Start().Moves() {
			n.openings[move] = true
		}
	}
	return n
}

// split cuts a text into words. In a loose notation every dash is a hyphen, an annotation
// stands apart from its move, and a comma parts words unless it is in a move such as 3:4,5.
func (n *notation) split(text string) []string {
	if !n.game.LooseNotation {
		return strings.Fields(text)
	}
	plain, inMove, inMarks := make([]byte, 0, len(text)), false, false
	for _, r := range text {
		if isMark := r == '!' || r == '?'; isMark != inMarks || r == '$' {
			plain, inMove, inMarks = append(plain, ' '), false, isMark
		}
		switch {
		case r < utf8.RuneSelf && (isLetter(byte(r)) || isDigit(byte(r)) || r == '-' || r == '.'):
		case r > unicode.MaxASCII && (r == '−' || r == '→' || unicode.Is(unicode.Dash, r)):
			r = '-'
		case r == '…':
			r = '.'
		case r == ',' && inMove:
			inMove = false
		case r == ',' || r == ';' || r == '"' || r == '\u200b' || unicode.IsSpace(r):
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
		if strings.HasSuffix(word, ".") && afterDigits(word) != "." {
			word = word[:len(word)-1] // the full stop of a sentence
		}
		if word != "" {
			kept = append(kept, word)
		}
	}
	return kept
}

type tokenKind int

const (
	moveToken tokenKind = iota
	numberToken
	bareNumberToken // with no dot after it
	annotationToken
	resultToken
	otherToken
)

// next takes one token from some words, which it may change.
func (n *notation) next(words []string) (kind tokenKind, text string, rest []string) {
	word := words[0]
	if length := n.moveLength(words); length > 0 {
		return moveToken, strings.Join(words[:length], " "), words[length:]
	}
	mark := afterDigits(word)
	digits := word[:len(word)-len(mark)]
	switch {
	case digits != "" && mark == ".":
		return numberToken, digits, words[1:]
	case len(word) > 1 && word[0] == '$' && afterDigits(word[1:]) == "":
		return annotationToken, word, words[1:]
	case !n.game.LooseNotation:
		return otherToken, word, words[1:]
	case word[0] == '!' || word[0] == '?':
		return annotationToken, word, words[1:]
	case isChessResult(word):
		return resultToken, word, words[1:]
	case mark == "":
		return bareNumberToken, digits, words[1:]
	case digits != "" && mark == ":":
		return numberToken, digits, words[1:]
	case mark[0] == '.' || mark[0] == ')' && digits != "":
		words[0] = strings.TrimLeft(mark, ".)")
		if words[0] == "" {
			words = words[1:]
		}
		return numberToken, digits, words
	}
	return otherToken, word, words[1:]
}

func (n *notation) moveLength(words []string) int {
	switch {
	case n.game.MoveLength != nil:
		return n.game.MoveLength(words)
	case n.openings[words[0]]:
		return 1
	}
	return 0
}

func isChessResult(word string) bool {
	return word == "*" || word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "½-½"
}

// tally tells how much of a text looks like moves. Move numbers and annotations do not count.
type tally struct {
	total, moves int
	near         int    // words that may be mistyped moves
	example      string // the first move, or else the first of those words

	opensWithOne, opensWithMove bool
}

func (t tally) mostlyMoves() bool { return 2*(t.moves+t.near) > t.total }

// unbracketed lets a move be seen in a text, whatever stands around it.
var unbracketed = strings.NewReplacer("{", " ", "}", " ", "(", " ", "[", " ", "#", " ", ";", " ")

func (n *notation) count(text string) (t tally) {
	words := n.split(unbracketed.Replace(text))
	for first := true; len(words) > 0; first = false {
		var kind tokenKind
		kind, text, words = n.next(words)
		if kind == otherToken && n.isMoveInMarks(text) {
			kind = moveToken
		}
		switch kind {
		case numberToken, bareNumberToken:
			t.opensWithOne = t.opensWithOne || first && text == "1" && (kind == numberToken || len(words) == 0)
		case moveToken:
			if t.moves == 0 {
				t.example, t.opensWithMove = text, t.total == 0
			}
			t.moves++
			t.total++
		case otherToken:
			t.total++
			if n.game.ResemblesMove != nil && n.game.ResemblesMove(text) {
				t.near++
				if t.example == "" {
					t.example = text
				}
			}
		}
	}
	return t
}

// isMoveInMarks reports whether a word of a sentence is a move with some punctuation around it.
func (n *notation) isMoveInMarks(word string) bool {
	word = strings.TrimFunc(word, func(r rune) bool { return unicode.IsPunct(r) || unicode.IsSymbol(r) })
	return word != "" && n.moveLength([]string{word}) > 0
}
