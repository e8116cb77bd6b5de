package remote

import (
	"bufio"
	"errors"
	"io"
	"strconv"
	"strings"
	"unicode"

	"bergerie/board"
)

// version changes with any change to the messages. Only hello must keep its form.
const version = "1"

// The limits of a message. Only a state has a body.
const (
	maxLineBytes = 512
	maxBodyBytes = 4 << 20
	maxNameRunes = 40
)

const errMessage board.Message = "a message cannot be read"

// kind is the first word of a message.
type kind string

// A message is a line of words, and a state's last word is the length of the record that follows it.
const (
	// Either end sends these: hello VERSION, name NAME, and ping.
	helloKind kind = "hello"
	nameKind  kind = "name"
	pingKind  kind = "ping"
	// The host sends full, or else state SIDE QUESTION ASKER LENGTH at each change. SIDE is the guest's, 1 or 2.
	fullKind  kind = "full"
	stateKind kind = "state"
	// Each of the guest's has the game's id and its number of moves, so that one
	// which crosses a change is dropped. Then comes a move, a question, or a dash.
	moveKind   kind = "move"
	resignKind kind = "resign"
	askKind    kind = "ask"
	yesKind    kind = "yes"
	noKind     kind = "no"
	seenKind   kind = "seen"
)

// Question is what needs the consent of both players.
type Question string

// The questions. Declined stands in the place of one that has been answered no.
const (
	NoQuestion Question = "-"
	TakeBack   Question = "back"
	Rematch    Question = "rematch"
	Declined   Question = "declined"
)

func (q Question) isKnown() bool {
	return q == NoQuestion || q == TakeBack || q == Rematch || q == Declined
}

// message holds the fields of any kind.
type message struct {
	kind kind
	// text is a version, a name or a move.
	text     string
	question Question
	// id and plies say which position a guest's message is about.
	id    string
	plies int
	// These are a state's.
	side, asker board.Side
	body        string
}

func sideWord(side board.Side) string { return strconv.Itoa(int(side) + 1) }

func (m message) String() string {
	words := []string{string(m.kind)}
	switch m.kind {
	case pingKind, fullKind:
	case helloKind, nameKind:
		words = append(words, m.text)
	case stateKind:
		words = append(words, sideWord(m.side), string(m.question), sideWord(m.asker), strconv.Itoa(len(m.body)))
	case moveKind:
		words = append(words, m.id, strconv.Itoa(m.plies), m.text)
	default:
		words = append(words, m.id, strconv.Itoa(m.plies), string(m.question))
	}
	return strings.Join(words, " ") + "\n" + m.body
}

// messageReader reads messages within their limits.
type messageReader struct {
	*bufio.Reader
	// takesStates is false at the host, which so never reads more than a line.
	takesStates bool
}

func newMessageReader(from io.Reader, takesStates bool) messageReader {
	return messageReader{bufio.NewReaderSize(from, maxLineBytes), takesStates}
}

// read returns errMessage for a message that breaks the form or a limit.
func (r messageReader) read() (message, error) {
	line, err := r.ReadSlice('\n')
	if errors.Is(err, bufio.ErrBufferFull) {
		return message{}, errMessage
	}
	if err != nil {
		return message{}, err
	}
	first, rest, _ := strings.Cut(strings.TrimSuffix(string(line), "\n"), " ")
	m, words := message{kind: kind(first)}, strings.Split(rest, " ")
	switch m.kind {
	case pingKind, fullKind:
		return m, nil
	case helloKind:
		m.text = words[0] // A later version may say more.
		return m, nil
	case nameKind:
		m.text = cleanName(rest)
		return m, nil
	case stateKind:
		return r.readState(words)
	case moveKind, resignKind, askKind, yesKind, noKind, seenKind:
		return m.withPosition(words)
	}
	return message{}, errMessage
}

func (m message) withPosition(words []string) (message, error) {
	if len(words) != 3 {
		return message{}, errMessage
	}
	plies, err := strconv.ParseUint(words[1], 10, 31)
	m.id, m.plies = words[0], int(plies)
	if m.kind == moveKind {
		m.text = words[2]
	} else {
		m.question = Question(words[2])
	}
	if err != nil || m.kind != moveKind && !m.question.isKnown() {
		return message{}, errMessage
	}
	return m, nil
}

func (r messageReader) readState(words []string) (message, error) {
	if !r.takesStates || len(words) != 4 {
		return message{}, errMessage
	}
	sides := map[string]board.Side{"1": 0, "2": 1}
	side, isSide := sides[words[0]]
	asker, isAsker := sides[words[2]]
	length, err := strconv.ParseUint(words[3], 10, 31)
	m := message{kind: stateKind, side: side, question: Question(words[1]), asker: asker}
	if !isSide || !isAsker || !m.question.isKnown() || err != nil || length > maxBodyBytes {
		return message{}, errMessage
	}
	var body strings.Builder
	if _, err := io.CopyN(&body, r, int64(length)); err != nil {
		return message{}, err
	}
	m.body = body.String()
	return m, nil
}

// cleanName returns a name that is one short line of text, which commands no terminal and reorders nothing.
func cleanName(name string) string {
	runes := []rune(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) || r == unicode.ReplacementChar {
			return '?'
		}
		return r
	}, strings.TrimSpace(name)))
	if len(runes) > maxNameRunes {
		runes = runes[:maxNameRunes]
	}
	return strings.TrimSpace(string(runes))
}
