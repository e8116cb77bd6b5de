package save

import (
	"strconv"
	"strings"

	"bergerie/board"
)

// cutMoves returns the start of a line, up to a comment, a variation, a tag or a remark.
func (n *notation) cutMoves(line string) (moves, rest string) {
	for end := 0; ; end++ {
		end += lengthOfRun(line[end:])
		if end == len(line) || line[end] != ';' || !n.partsMoves(line[end+1:]) {
			return line[:end], line[end:]
		}
	}
}

func lengthOfRun(text string) int {
	if end := strings.IndexAny(text, "{([#;"); end >= 0 {
		return end
	}
	return len(text)
}

// partsMoves tells a semicolon between moves from one that starts a remark, by what follows it.
func (n *notation) partsMoves(after string) bool {
	if !n.game.LooseNotation {
		return false
	}
	run := after[:lengthOfRun(after)]
	words := n.count(run)
	return words.mostlyMoves() || words.total == 0 && !strings.HasPrefix(after[len(run):], "(")
}

// scanMoves takes for a move every word that is nothing else, so that playing it names it.
func (s *scanner) scanMoves(line string) (rest string) {
	n := s.spelling()
	text, rest := n.cutMoves(line)
	for words := n.split(text); len(words) > 0 && len(s.moves)+len(s.comments) <= maxWords; {
		var kind tokenKind
		kind, text, words = n.next(words)
		switch {
		case kind == annotationToken:
			s.keep(text)
		case kind == resultToken:
			s.scanResult(text)
		// Two bare numbers in a row are a move spelled wrongly, not two move numbers.
		case kind == numberToken, kind == bareNumberToken && !s.afterNumber:
			s.checkNumber(text)
			s.awaitsMove = true
		default:
			s.moves, s.lines = append(s.moves, text), append(s.lines, s.line)
			s.dashes = noDashes
			s.awaitsMove = false
		}
		s.afterNumber = kind == bareNumberToken
	}
	if strings.HasPrefix(rest, ";") {
		s.keepText(strings.TrimLeft(rest, ";"))
		return ""
	}
	return rest
}

// scanResult keeps a result in the manner of chess, which the moves may not bear out.
func (s *scanner) scanResult(word string) {
	if word != "*" {
		s.result = mention{word, s.line}
		s.keep(word)
	}
}

// checkNumber lets the numbers count pairs of moves from either side, or single moves.
// It warns once, since after one gap they are all wrong.
func (s *scanner) checkNumber(digits string) {
	if digits == "" || s.misnumbered {
		return
	}
	ply := len(s.moves)
	number, _ := strconv.Atoi(digits)
	if number != ply/2+1 && number != (ply+1)/2+1 && number != ply+1 {
		s.misnumbered = true
		s.warn(warnNumber.With(board.Excerpt(digits), ply/2+1))
	}
}
