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

// document is a record's text taken apart, before any rule is checked. docs/records.md has its grammar.
type document struct {
	tags     []board.Tag
	tagLines []int
	moves    []string
	lines    []int // of each move
	comments []Comment
	warnings warnings
	badLines badLines
	// standIns gives, by its line, the place among the comments of each tag that had no brackets.
	standIns map[int]int

	title     string // its first line
	titleLine int
	// These are to be compared with the game, once it is known.
	result, sizeInTitle mention
}

// mention is a word and its line.
type mention struct {
	word string
	line int
}

// scanner fills a document, line by line.
type scanner struct {
	document
	notation *notation // nil until some text needs it
	line     int
	firstTag int // the first line that opens with a tag, or 0
	tagCount int
	// quoting counts the marks with which mail quotes this line, and tagQuoting those of the last tag.
	quoting, tagQuoting int

	aside       *aside
	bareTags    []bareTag
	isMail      bool
	dashes      dashes
	afterNumber bool
	// awaitsMove is true from a move's number until its move.
	awaitsMove  bool
	misnumbered bool
}

func scan(data []byte) (*document, error) {
	text, bad, err := decode(data)
	if err != nil {
		return nil, err
	}
	s, err := scanText(text, bad, nil)
	if err != nil {
		return nil, err
	}
	// Text may come before the tag that names the game, and so have been read in another's notation.
	if game := gameOf(s.tags); s.notation != nil && s.notation.game != game {
		s, err = scanText(text, bad, newNotation(game))
		if err != nil {
			return nil, err
		}
	}
	bad.addTo(&s.warnings)
	return &s.document, nil
}

// gameOf returns the default game if the tags name none that exists. Opening the record reports that.
func gameOf(tags []board.Tag) *games.Descriptor {
	game, err := games.ForTags(tags)
	if err != nil {
		return games.All()[0]
	}
	return game
}

func scanText(text string, bad badLines, notation *notation) (*scanner, error) {
	const typicalTags, typicalPlies = 16, 64
	s := &scanner{notation: notation, firstTag: firstTagLine(text)}
	s.badLines = bad
	s.tags, s.tagLines = make([]board.Tag, 0, typicalTags), make([]int, 0, typicalTags)
	s.moves, s.lines = make([]string, 0, typicalPlies), make([]int, 0, typicalPlies)
	for text != "" {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		s.line++
		if err := s.scanLine(s.unquote(line)); err != nil {
			return nil, bad.explain(errLine.With(s.line, err))
		}
	}
	if s.aside != nil {
		return nil, s.aside.leftOpen()
	}
	s.settleBareTags()
	return s, nil
}

// spelling returns the notation of the game that the tags so far describe.
func (s *scanner) spelling() *notation {
	if s.notation == nil {
		s.notation = newNotation(gameOf(s.tags))
	}
	return s.notation
}

func trimIndent(text string) string { return strings.TrimLeftFunc(text, unicode.IsSpace) }

// unquoted drops a line's indent, and the marks with which mail quotes it.
func unquoted(line string) string {
	return strings.TrimLeftFunc(line, func(r rune) bool { return r == '>' || r == '\ufeff' || unicode.IsSpace(r) })
}

// unquote drops no more marks than the tags have if a move may start with one.
func (s *scanner) unquote(line string) string {
	rest := unquoted(line)
	s.quoting = strings.Count(line[:len(line)-len(rest)], ">")
	if s.quoting > s.tagQuoting && s.tagCount > 0 && !strings.HasPrefix(rest, "[") && !s.spelling().game.LooseNotation {
		return trimIndent(strings.SplitN(line, ">", s.tagQuoting+1)[s.tagQuoting])
	}
	return rest
}

func (s *scanner) scanLine(line string) (err error) {
	if s.aside == nil && line != "" && (s.scanSignature(line) || s.scanBareTag(line)) {
		line = ""
	}
	for atStart := true; err == nil; atStart = false {
		switch {
		case len(s.moves)+len(s.comments) > maxWords:
			return errManyWords.With(maxWords)
		case line == "":
			return nil
		case s.aside != nil:
			line = s.scanAside(line)
		case line[0] == '#' || line[0] == '%' || line[0] == ';' && atStart:
			s.keepText(strings.TrimLeft(line, "#%;"))
			line = ""
		case line[0] == '{' || line[0] == '(' && !s.isAboveTags():
			s.aside = &aside{line: s.line, isVariation: line[0] == '(', isForMove: s.awaitsMove}
		case line[0] == '[' && !s.isLabel(line):
			line, err = s.scanTag(line)
		case len(s.moves) == 0 && s.isTitle(line):
			s.keepTitle(line)
			line = ""
		default:
			line = s.scanMoves(line)
		}
		line = trimIndent(line)
	}
	return err
}

func (s *scanner) warn(cause error) { s.warnings.add(s.line, cause) }

// keep adds a comment after the moves so far.
func (s *scanner) keep(text string) {
	if text := commentText(text); text != "" {
		s.comments = append(s.comments, Comment{Ply: len(s.moves), Text: text})
	}
}

func (s *scanner) scanTag(line string) (rest string, err error) {
	tag, rest, ok := cutTag(line[1:])
	s.tagCount++
	s.tagQuoting = s.quoting
	switch earlier := board.Lookup(s.tags, tag.Name); {
	case !ok:
		return "", errTag.With(board.Excerpt(line))
	case s.tagCount > maxTags:
		return "", errManyTags.With(maxTags)
	case earlier != "" && isKnown(tag.Name) && (earlier != tag.Value || len(s.moves) > 0):
		return "", errTagTwice.With(board.Excerpt(tag.Name))
	case tag.Value == "" && isKnown(tag.Name):
		s.warnOfNoValue(tag.Name)
		return rest, nil
	case tag.Value == "" && isCustomary(tag.Name):
		s.keep(line[:len(line)-len(rest)])
		return rest, nil
	case tag.Value == "" || isMoveInBrackets(tag):
		s.keepText(line[:len(line)-len(rest)])
		return rest, nil
	case strings.EqualFold(tag.Name, "Format"):
		// At once: what follows in a later format may look like damage.
		err = checkFormat(tag.Value)
	}
	s.tags, s.tagLines = append(s.tags, tag), append(s.tagLines, s.line)
	return rest, err
}

// warnOfNoValue lets a seat be empty: that is how a form says that nobody is named.
func (s *scanner) warnOfNoValue(name string) {
	if lower := strings.ToLower(name); !strings.HasSuffix(lower, "name") && !strings.HasSuffix(lower, "machine") {
		s.warn(warnNoValue.With(name))
	}
}
