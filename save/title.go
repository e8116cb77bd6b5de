package save

import (
	"regexp"
	"strings"
	"unicode"

	"bergerie/board"
)

// dashes tells where a line stands to the two dashes that start a mail's signature.
type dashes int

const (
	noDashes dashes = iota
	afterDashes
	inSignature
)

var sizeInText = regexp.MustCompile(`\b\d{1,3}[xX×]\d{1,3}\b`)

// firstTagLine returns the number of the first line that opens with a tag, or 0.
func firstTagLine(text string) int {
	for number := 1; text != ""; number++ {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		line = unquoted(line)
		if strings.HasPrefix(line, "[") && !opensWithLabel(line) {
			return number
		}
	}
	return 0
}

func (s *scanner) isAboveTags() bool { return s.line < s.firstTag && len(s.moves) == 0 }

// opensWithLabel tells "[club] Friday's game" from a tag.
func opensWithLabel(line string) bool {
	name, rest := cutName(trimIndent(line[1:]))
	rest = trimIndent(rest)
	return name != "" && strings.HasPrefix(rest, "]") && trimIndent(rest[1:]) != "" && !isKnown(name)
}

func (s *scanner) isLabel(line string) bool {
	return len(s.moves) == 0 && s.tagCount == 0 && opensWithLabel(line)
}

// isTitle decides on text that comes before the first move.
func (s *scanner) isTitle(line string) bool {
	n := s.spelling()
	if line[0] == '[' || line[0] == '(' {
		return true
	}
	if n.game.MoveLength == nil && s.tagCount > 0 {
		return false // any word may be a move
	}
	text, _ := n.cutMoves(line)
	words := n.count(text)
	switch {
	case words.total == 0:
		return !words.opensWithOne && line[0] != ';'
	case s.isAboveTags():
		return words.moves == 0 || !words.mostlyMoves()
	}
	return !words.opensWithOne && !words.opensWithMove && !words.mostlyMoves()
}

func hasWord(text string) bool {
	return strings.IndexFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) >= 0
}

func (s *scanner) keepTitle(line string) {
	if !hasWord(line) {
		return // a rule under a title, or an empty row of a table
	}
	if s.titleLine == 0 {
		s.title, s.titleLine = line, s.line
	}
	if s.keepText(line) {
		return
	}
	// Below the tags, text is more often a slip than a title.
	if s.tagCount > 0 && s.dashes == noDashes {
		s.warn(warnStrayText.With(board.Excerpt(line)))
	} else if s.sizeInTitle.line == 0 && strings.ContainsAny(line, "xX×") {
		if size := sizeInText.FindString(line); size != "" {
			s.sizeInTitle = mention{size, s.line}
		}
	}
}

// keepText keeps as a comment a text that is not in braces, and warns if it may have been meant as more.
func (s *scanner) keepText(text string) (warned bool) {
	text = strings.TrimSpace(text)
	s.keep(text)
	if looksLikeSetting(text) {
		s.warn(warnTagInText.With(board.Excerpt(text)))
		return true
	}
	words := s.spelling().count(text)
	if words.moves > 0 || words.near > 0 && 2*words.near >= words.total {
		s.warn(warnMoveInText.With(board.Excerpt(words.example)))
		return true
	}
	return false
}

// scanSignature takes the line if it is a signature, or its dashes.
func (s *scanner) scanSignature(line string) (taken bool) {
	switch {
	case s.dashes == inSignature:
	case line == "-- " && len(s.moves) > 0:
		s.dashes = inSignature // with its space, it is mail's own mark
		return true
	case s.isDashes(line):
		s.dashes = afterDashes
		return true
	case s.dashes == noDashes || len(s.moves) == 0:
		return false
	case s.goesOn(line):
		s.dashes = noDashes
		return false
	}
	s.dashes = inSignature
	s.keepText(line)
	return true
}

// isDashes asks for the space that mail adds to its dashes, if they could be a move.
func (s *scanner) isDashes(line string) bool {
	return strings.TrimSpace(line) == "--" && (line != "--" || s.spelling().game.LooseNotation)
}

// goesOn reports whether the line after two dashes is more of the game.
func (s *scanner) goesOn(line string) bool {
	if line[0] == '[' {
		tag, _, ok := cutTag(line[1:])
		return ok && isKnown(tag.Name) && board.Lookup(s.tags, tag.Name) == ""
	}
	text, _ := s.spelling().cutMoves(line)
	words := s.spelling().count(text)
	return words.moves > 0 && words.mostlyMoves()
}
