package save

import (
	"regexp"
	"strings"

	"bergerie/board"
)

// aside is a comment in braces or a variation in parentheses, while it is open.
type aside struct {
	line        int
	isVariation bool
	// isForMove is true if it opens between a move's number and the move.
	isForMove bool
	text      strings.Builder
	depth     int // of parentheses
	inBraces  bool
}

// end returns the length of the part of a line that belongs to the aside, and whether that closes it.
func (a *aside) end(line string) (length int, closed bool) {
	for i := 0; i < len(line); i++ {
		switch mark := line[i]; {
		case mark == '{' || mark == '}':
			a.inBraces = mark == '{'
		case a.inBraces:
		case mark == '(':
			a.depth++
		case mark == ')':
			a.depth--
		}
		if a.depth == 0 && !a.inBraces {
			return i + 1, true
		}
	}
	return len(line), false
}

func (a *aside) leftOpen() error {
	if a.isVariation && !a.inBraces {
		return errLine.With(a.line, errOpenRound)
	}
	return errLine.With(a.line, errOpenBrace)
}

func (s *scanner) scanAside(line string) (rest string) {
	length, closed := s.aside.end(line)
	s.aside.text.WriteString(line[:length])
	if !closed {
		s.aside.text.WriteByte(' ')
		return ""
	}
	text := s.aside.text.String()
	if s.aside.isVariation {
		s.checkVariation(text)
	} else {
		text = text[1 : len(text)-1]
		s.checkInnerBrace(text)
	}
	s.keep(text)
	s.aside = nil
	return line[length:]
}

// strayBracket matches the end of a variation that a move's number or a smiley has closed.
var strayBracket = regexp.MustCompile(`(\s\d+|[:;]-?)\)$`)

// checkVariation warns of parentheses that may hold a part of the game, and not a variation on it.
func (s *scanner) checkVariation(text string) {
	words := s.spelling().count(text)
	switch {
	case s.aside.isForMove && strings.ContainsAny(text, "0123456789"):
		s.warnings.add(s.aside.line, warnNotAMove.With(board.Excerpt(text)))
	case len(s.moves) == 0 && looksLikeSetting(text[1:len(text)-1]):
		s.warnings.add(s.aside.line, warnTagInText.With(board.Excerpt(text)))
	case s.line > s.aside.line && words.moves > 0 && strayBracket.MatchString(text):
		s.warnings.add(s.aside.line, warnOpenRound.With(board.Excerpt(words.example)))
	}
}

// checkInnerBrace warns of a comment that was left open, and ran on to the end of the next one.
func (s *scanner) checkInnerBrace(text string) {
	last := strings.LastIndexByte(text, '{')
	if last < 0 {
		return
	}
	taken := s.spelling().count(text[:last]).example
	if taken == "" && (holdsTag(text[:last]) || !s.spelling().game.LooseNotation) {
		taken = commentText(text[:last])
	}
	if taken != "" {
		s.warnings.add(s.aside.line, warnInnerBrace.With(board.Excerpt(taken)))
	}
}
