package save

import (
	"strings"
	"unicode"

	"bergerie/board"
	"bergerie/board/games"
)

const (
	maxTags = 1000
	// maxWords is several times the plies of the longest game.
	maxWords = 1 << 20
)

// document is a record's text taken apart, before any rule is checked.
type document struct {
	tags     []board.Tag
	moves    []string
	lines    []int // of each move
	comments []Comment

	line        int
	comment     *strings.Builder // while a brace is open
	commentLine int
	afterNumber bool
}

func scan(data []byte) (*document, error) {
	text, err := decode(data)
	if err != nil {
		return nil, err
	}
	const typicalTags, typicalPlies = 16, 64
	d := &document{tags: make([]board.Tag, 0, typicalTags), moves: make([]string, 0, typicalPlies), lines: make([]int, 0, typicalPlies)}
	titleEnd := lengthOfTitle(text)
	d.line = strings.Count(text[:titleEnd], "\n")
	for text = text[titleEnd:]; text != "" && len(d.moves) < maxWords; {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		d.line++
		if d.comment == nil && strings.TrimSpace(line) == "--" {
			break // a mail's signature
		}
		if err := d.scanLine(unquoted(line)); err != nil {
			return nil, err
		}
	}
	if d.comment != nil {
		return nil, errLine.With(d.commentLine, errOpenBrace)
	}
	return d, nil
}

// unquoted drops a line's indent, and the marks with which mail quotes it.
func unquoted(line string) string {
	return strings.TrimLeftFunc(line, func(r rune) bool { return r == '>' || unicode.IsSpace(r) })
}

func isRemark(line string) bool { return strings.IndexByte("#;%", line[0]) >= 0 }

func (d *document) scanLine(line string) (err error) {
	for ; line != "" && err == nil; line = strings.TrimLeftFunc(line, unicode.IsSpace) {
		switch {
		case d.comment != nil:
			line = d.scanComment(line)
		case isRemark(line):
			return nil
		case line[0] == '{':
			d.comment, d.commentLine, line = &strings.Builder{}, d.line, line[1:]
		case line[0] == '[':
			line, err = d.scanTag(line)
		default:
			end := strings.IndexAny(line, "{#")
			if end < 0 {
				end = len(line)
			}
			if game, err := games.Find(board.Lookup(d.tags, "Game")); err == nil && !game.LooseNotation {
				d.scanExactMoves(strings.Fields(line[:end]))
			} else {
				d.scanMoves(splitWords(line[:end]))
			}
			line = line[end:]
		}
	}
	return err
}

func (d *document) scanComment(line string) (rest string) {
	text, rest, closed := strings.Cut(line, "}")
	d.comment.WriteString(text + " ")
	if closed {
		if text := strings.Join(strings.Fields(d.comment.String()), " "); text != "" {
			d.comments = append(d.comments, Comment{Ply: len(d.moves), Text: text})
		}
		d.comment = nil
	}
	return rest
}

func (d *document) scanTag(line string) (rest string, err error) {
	tag, rest, ok := cutTag(line)
	switch earlier := board.Lookup(d.tags, tag.Name); {
	case !ok:
		return "", errLine.With(d.line, errTag.With(board.Excerpt(line)))
	case len(d.tags) == maxTags:
		return "", errManyTags.With(maxTags)
	case earlier != "" && isKnown(tag.Name) && (earlier != tag.Value || len(d.moves) > 0):
		return "", errLine.With(d.line, errTagTwice.With(board.Excerpt(tag.Name)))
	case strings.EqualFold(tag.Name, "Format"):
		// At once: what follows in a later format may look like damage.
		err = checkFormat(tag.Value)
	}
	if tag.Value != "" {
		d.tags = append(d.tags, tag)
	}
	return rest, err
}

// scanExactMoves takes every word but a move's number as a move.
func (d *document) scanExactMoves(words []string) {
	for _, word := range words {
		if afterDigits(word) != "." {
			d.moves, d.lines = append(d.moves, word), append(d.lines, d.line)
		}
	}
}

func (d *document) scanMoves(words []string) {
	for i := 0; i < len(words); i++ {
		move := withoutNumber(words[i])
		// Two bare numbers in a row are a move spelled wrongly, not two move numbers.
		bare := afterDigits(words[i]) == ""
		if bare && d.afterNumber {
			move = words[i]
		}
		d.afterNumber = bare
		if isSquare(move) && i+1 < len(words) && isSquare(words[i+1]) {
			i++
			move += "-" + words[i]
		}
		if move != "" {
			d.moves, d.lines = append(d.moves, move), append(d.lines, d.line)
		}
	}
}
