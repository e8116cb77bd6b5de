package record

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"bergerie/board"
	"bergerie/board/games"
)

const (
	errColumn        board.Message = "line %d, column %d: %v"
	errTag           board.Message = `%q is not a tag: write it like [Size "8x8"]`
	errOpenComment   board.Message = "a comment opens with { and never closes"
	errOpenVariation board.Message = "a variation opens with ( and never closes"
)

type tokenKind int

const (
	endOfLine tokenKind = iota
	tagToken
	commentToken
	variationToken
	remarkToken
	noteToken
	resultToken
	numberToken
	bareNumberToken // This number has no dot after it, so it may be a piece of a mistyped move.
	moveToken
	wordToken // This word is none of the above.
)

type token struct {
	kind tokenKind
	text string
	line int
}

// scanner cuts a text into tokens. Files, pastes and typed moves all go through it.
type scanner struct {
	game *games.Descriptor // It says what a move looks like.
	text string            // These are the lines below the current one.
	// whole is the current line, rest its unread part, line its number and indent the bytes before its first token.
	whole, rest  string
	line, indent int
	// words holds the unread words of a run of moves.
	words []string
	// lastTag is the name and the value of the last tagToken.
	lastTag board.Tag
	// quoting counts the marks with which mail quotes this line, and tagQuoting those of the last tag, or is -1.
	quoting, tagQuoting int
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func trimIndent(text string) string { return strings.TrimLeftFunc(text, unicode.IsSpace) }

// unquoted drops a line's indent, and the marks with which mail quotes it.
func unquoted(line string) string {
	return strings.TrimLeftFunc(line, func(r rune) bool { return r == '>' || r == '\ufeff' || unicode.IsSpace(r) })
}

// nextLine goes to the next line, and reports whether there is one.
func (s *scanner) nextLine() bool {
	if s.text == "" {
		return false
	}
	s.whole, s.text, _ = strings.Cut(s.text, "\n")
	s.line++
	s.rest = unquoted(s.whole)
	s.indent = len(s.whole) - len(s.rest)
	s.quoting = strings.Count(s.whole[:s.indent], ">")
	// Where any word may be a move, a mark more than the tags have is a part of one.
	if !s.game.LooseNotation && 0 <= s.tagQuoting && s.tagQuoting < s.quoting && !strings.HasPrefix(s.rest, "[") {
		s.rest = trimIndent(strings.SplitN(s.whole, ">", s.tagQuoting+1)[s.tagQuoting])
	}
	return true
}

// next returns the next token of the line. A comment or a variation may end on a later line.
func (s *scanner) next() (token, error) {
	for len(s.words) == 0 {
		s.rest = trimIndent(s.rest)
		switch {
		case s.rest == "":
			return token{kind: endOfLine}, nil
		case s.rest[0] == '#' || s.rest[0] == '%' || s.rest[0] == ';' && s.isAtStart():
			return token{remarkToken, strings.TrimLeft(s.takeLine(), "#%;"), s.line}, nil
		case s.rest[0] == ';' && !s.partsMoves(s.rest):
			return token{remarkToken, strings.TrimLeft(s.takeLine(), ";"), s.line}, nil
		case s.rest[0] == '{' || s.rest[0] == '(':
			return s.bracketed()
		case s.rest[0] == '[':
			return s.tag()
		}
		run := s.run()
		s.words = s.split(run)
		s.rest = s.rest[len(run):]
	}
	return s.word(), nil
}

func (s *scanner) isAtStart() bool { return len(s.rest) >= len(s.whole)-s.indent }

func (s *scanner) takeLine() string {
	line := s.rest
	s.rest = ""
	return line
}

// errorHere gives the line and the column of the unread text.
func (s *scanner) errorHere(cause error) error {
	return errColumn.With(s.line, 1+utf8.RuneCountInString(s.whole[:len(s.whole)-len(s.rest)]), cause)
}

// bracketed reads a comment or a variation, with its brackets.
func (s *scanner) bracketed() (token, error) {
	start := *s
	var text strings.Builder
	depth, inBraces := 0, false
	for more := true; more; more = s.nextLine() {
		for i := 0; i < len(s.rest); i++ {
			switch mark := s.rest[i]; {
			case mark == '{' || mark == '}':
				inBraces = mark == '{'
			case mark == '(' && !inBraces:
				depth++
			case mark == ')' && !inBraces:
				depth--
			}
			if depth == 0 && !inBraces {
				text.WriteString(s.rest[:i+1])
				s.rest = s.rest[i+1:]
				if start.rest[0] == '(' {
					return token{variationToken, text.String(), start.line}, nil
				}
				return token{commentToken, text.String(), start.line}, nil
			}
		}
		text.WriteString(s.rest + " ")
	}
	if inBraces {
		return token{}, start.errorHere(errOpenComment)
	}
	return token{}, start.errorHere(errOpenVariation)
}

func (s *scanner) tag() (token, error) {
	var length int
	s.lastTag, length = cutTag(s.rest)
	if length == 0 {
		return token{}, s.errorHere(errTag.With(board.Excerpt(s.rest)))
	}
	t := token{tagToken, s.rest[:length], s.line}
	s.rest = s.rest[length:]
	s.tagQuoting = s.quoting
	return t, nil
}

// quotes holds every mark that a word processor may put around a value.
const quotes = `"'“”„‘’«»`

const (
	space     = `\s\v\x{85}\pZ`
	tagName   = `([\pL\p{Nd}_-]+)`
	bareValue = `([^\[\]` + quotes + `][^\[\]]*)?\]`
)

// quotedValue ends at a mark that a bracket follows, so that a name may hold quotes that nobody escaped.
// It takes no such mark after a [, so that it does not run on into the next tag.
func quotedValue(marks string) string {
	value := `(?:\\.|[^\\\[])*?(?:\[(?:\\.|[^\\` + marks + `])*)?`
	// A backslash before any other mark than " is an ordinary character, so the last group takes it into the value.
	return `[` + marks + `](` + value + `)(?:[` + marks + `]|(\\)[` + quotes[1:] + `])[` + space + `]*\]`
}

var (
	tagOpening = regexp.MustCompile(`^\[[` + space + `]*` + tagName + `[` + space + `:=]*`)
	tagValue   = regexp.MustCompile(`^(?:` + quotedValue(`"`) + `|` + quotedValue(quotes) + `|` + bareValue + `)`)
	escape     = regexp.MustCompile(`\\(["\\]|u[[:xdigit:]]{4})`)
)

// cutTag reads the tag that a text starts with. The length is 0 if there is none.
func cutTag(text string) (tag board.Tag, length int) {
	// A tag as the program writes it is read without the patterns, which are much slower.
	if end := strings.IndexByte(text, ']'); end > 0 {
		name, value, _ := strings.Cut(text[1:end], ` "`)
		if isPlainName(name) && value != "" && strings.IndexAny(value, `"\`) == len(value)-1 && text[end-1] == '"' {
			return board.Tag{Name: name, Value: strings.TrimSpace(value[:len(value)-1])}, end + 1
		}
	}
	opening := tagOpening.FindStringSubmatch(text)
	if opening == nil {
		return board.Tag{}, 0
	}
	value := tagValue.FindStringSubmatch(text[len(opening[0]):])
	if value == nil {
		return board.Tag{}, 0
	}
	quoted, bare := strings.Join(value[1:5], ""), value[5]
	tag = board.Tag{Name: opening[1], Value: strings.TrimSpace(escape.ReplaceAllStringFunc(quoted, unescape) + bare)}
	// A quote in a value is the sign of a lost quote in [Size 8"], and of a broken name in [Wol ves "3"] or [Wol'ves "3"].
	stray := strings.Count(bare, `"`)
	if stray%2 == 1 || stray > 0 && !isKnown(tag.Name) || opening[0] == "["+tag.Name && strings.Contains(tag.Value, `"`) {
		return board.Tag{}, 0
	}
	return tag, len(opening[0]) + len(value[0])
}

func isPlainName(name string) bool {
	return name != "" && strings.IndexFunc(name, isNotInWord) < 0
}

func isNotInWord(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

func unescape(sequence string) string {
	if text, err := strconv.Unquote(`"` + sequence + `"`); err == nil {
		return text
	}
	return sequence
}

// run returns the unread part of the line, up to a comment, a variation, a tag or a remark.
func (s *scanner) run() string {
	end := lengthOfRun(s.rest)
	for s.partsMoves(s.rest[end:]) {
		end += 1 + lengthOfRun(s.rest[end+1:])
	}
	return s.rest[:end]
}

func lengthOfRun(text string) int {
	if end := strings.IndexAny(text, "{([#;"); end >= 0 {
		return end
	}
	return len(text)
}

// partsMoves reports whether a text starts with a semicolon that stands between moves, and opens no remark.
func (s *scanner) partsMoves(text string) bool {
	if !s.game.LooseNotation || !strings.HasPrefix(text, ";") {
		return false
	}
	end := 1 + lengthOfRun(text[1:])
	after := s.count(text[1:end])
	return after.isMostlyMoves() || after.words == 0 && !strings.HasPrefix(text[end:], "(")
}

// split cuts a run into words. In a loose notation every dash is a hyphen, a note stands
// apart from its move, and a comma parts words unless it is in a move such as 3:4,5.
func (s *scanner) split(run string) []string {
	if !s.game.LooseNotation {
		return strings.Fields(run)
	}
	plain := make([]byte, 0, len(run))
	afterColon, inNote := false, false
	for _, r := range run {
		if isNote := r == '!' || r == '?'; isNote != inNote || r == '$' {
			plain = append(plain, ' ')
			afterColon, inNote = false, isNote
		}
		switch {
		case r > unicode.MaxASCII && (r == '−' || r == '→' || unicode.Is(unicode.Dash, r)):
			r = '-'
		case r == '…':
			r = '.'
		case r == ':' || r == ',' && afterColon:
			afterColon = r == ':'
		case r == ',' || r == ';' || r == '"' || r == '\u200b' || unicode.IsSpace(r):
			r, afterColon = ' ', false
		}
		plain = utf8.AppendRune(plain, r)
	}
	words := strings.Fields(string(plain))
	kept := words[:0]
	for _, word := range words {
		word = strings.Trim(word, "-")
		if afterDigits(word) != "." {
			word = strings.TrimSuffix(word, ".") // This is the full stop of a sentence.
		}
		if word != "" {
			kept = append(kept, word)
		}
	}
	return kept
}

func afterDigits(word string) string {
	for word != "" && isDigit(word[0]) {
		word = word[1:]
	}
	return word
}

// word takes one token from the words of a run.
func (s *scanner) word() token {
	if length := s.moveLength(s.words...); length > 0 {
		move := strings.Join(s.words[:length], " ")
		s.words = s.words[length:]
		return token{moveToken, move, s.line}
	}
	t := token{wordToken, s.words[0], s.line}
	mark := afterDigits(t.text)
	digits := t.text[:len(t.text)-len(mark)]
	switch {
	case digits != "" && (mark == "." || mark == ":" && s.game.LooseNotation):
		t.kind, t.text = numberToken, digits
	case len(t.text) > 1 && t.text[0] == '$' && afterDigits(t.text[1:]) == "":
		t.kind = noteToken
	case !s.game.LooseNotation:
	case t.text[0] == '!' || t.text[0] == '?':
		t.kind = noteToken
	case isChessResult(t.text):
		t.kind = resultToken
	case mark == "":
		t.kind = bareNumberToken
	case mark[0] == '.' || mark[0] == ')' && digits != "":
		t.kind, t.text = numberToken, digits
		if move := strings.TrimLeft(mark, ".)"); move != "" {
			s.words[0] = move // It touches its number, as in 12.e1-d2.
			return t
		}
	}
	s.words = s.words[1:]
	return t
}

func (s *scanner) moveLength(words ...string) int {
	if s.game.MoveLength == nil {
		return 0
	}
	return s.game.MoveLength(words)
}

func isChessResult(word string) bool {
	return word == "*" || word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "½-½"
}

// tally tells how much of a text looks like moves. Numbers and notes are not counted as words.
type tally struct {
	words, moves, mistyped int
	// example is the first move, or else the first mistyped one.
	example string
	// opensAsMoves is true if the text starts with "1." or with a move.
	opensAsMoves bool
}

func (t tally) isMostlyMoves() bool { return 2*(t.moves+t.mistyped) > t.words }

// unbracketed lets a move be seen in a text, whatever stands around it.
var unbracketed = strings.NewReplacer("{", " ", "}", " ", "(", " ", "[", " ", "#", " ", ";", " ")

func isMark(r rune) bool { return unicode.IsPunct(r) || unicode.IsSymbol(r) }

// count reads any text as if it were a run of moves.
func (s *scanner) count(text string) (t tally) {
	inner := scanner{game: s.game, words: s.split(unbracketed.Replace(text))}
	for isFirst := true; len(inner.words) > 0; isFirst = false {
		switch word := inner.word(); {
		case word.kind == moveToken || word.kind == wordToken && s.moveLength(strings.TrimFunc(word.text, isMark)) > 0:
			if t.moves == 0 {
				t.example = word.text
			}
			t.opensAsMoves = t.opensAsMoves || t.words == 0
			t.moves++
			t.words++
		case word.kind == wordToken:
			t.words++
			if s.game.ResemblesMove != nil && s.game.ResemblesMove(word.text) {
				t.mistyped++
				if t.example == "" {
					t.example = word.text
				}
			}
		case isFirst && word.text == "1":
			t.opensAsMoves = word.kind == numberToken || len(inner.words) == 0
		}
	}
	return t
}
