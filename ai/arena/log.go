package arena

import (
	"bytes"
	"fmt"
	"sort"
	"strings"
	"sync"
)

// LineKind tells who wrote a line, and where.
type LineKind int

// The kinds of line.
const (
	Request     LineKind = iota // sent to the bot
	Answer                      // its ready or move line
	Output                      // any other line on its standard output
	ErrorOutput                 // a line on its standard error
)

// Line is one line of a bot's exchange. Text is as the bot wrote it, control characters included; a long one is cut.
type Line struct {
	Kind LineKind
	Text string
}

// maxLoggedLine is the most bytes of a line that are passed on.
const maxLoggedLine = 1000

// lineHandler is told of each line. A nil one ignores them.
type lineHandler func(Line)

func (onLine lineHandler) call(kind LineKind, text string) {
	if onLine == nil {
		return
	}
	text = strings.TrimRight(text, "\r\n")
	if len(text) > maxLoggedLine {
		text = text[:maxLoggedLine] + "..."
	}
	onLine(Line{Kind: kind, Text: strings.ToValidUTF8(text, "?")})
}

// errorLines puts the pieces of a standard error back into lines.
type errorLines struct {
	onLine  lineHandler
	pending []byte
}

func (e *errorLines) add(piece []byte) {
	for e.onLine != nil && len(piece) > 0 {
		line, rest, complete := bytes.Cut(piece, []byte("\n"))
		if len(e.pending) <= maxLoggedLine {
			e.pending = append(e.pending, line...)
		}
		if complete {
			e.flush()
		}
		piece = rest
	}
}

func (e *errorLines) flush() {
	e.onLine.call(ErrorOutput, string(e.pending))
	e.pending = e.pending[:0]
}

// end passes on a last line that has no end of its own.
func (e *errorLines) end() {
	if len(e.pending) > 0 {
		e.flush()
	}
}

const (
	// logPart is the most bytes that a log keeps of its start, and of its end.
	logPart = 32 << 10
	// lastLines of standard error, and as many others, are always kept. Being cut at maxLoggedLine, they fit in logPart.
	lastLines = 10
)

// String puts a mark before the text: > for a request, < for an answer,
// | for other output and ! for standard error.
func (l Line) String() string { return [...]string{"> ", "< ", "| ", "! "}[l.Kind] + l.Text }

// gameLog keeps the first and the last lines of one bot's exchange. Any goroutine may use it.
type gameLog struct {
	mutex sync.Mutex
	head  strings.Builder
	// The last lines of standard error are apart from the others, since
	// their pipes are read apart and a flood on one may overtake the other.
	errorTail, otherTail []logLine
	tailSize             int
	afterHead            int // lines that came after the head, kept or not
}

// logLine has a line's number among those after the head, from 1.
type logLine struct {
	number int
	text   string
}

func (g *gameLog) add(line Line) {
	text := line.String() + "\n"
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.afterHead == 0 && g.head.Len()+len(text) <= logPart {
		g.head.WriteString(text)
		return
	}
	g.afterHead++
	tail := &g.otherTail
	if line.Kind == ErrorOutput {
		tail = &g.errorTail
	}
	*tail = append(*tail, logLine{g.afterHead, text})
	g.tailSize += len(text)
	for g.tailSize > logPart {
		tail = g.tailToShorten()
		g.tailSize -= len((*tail)[0].text)
		*tail = (*tail)[1:]
	}
}

// tailToShorten returns the tail with the oldest line, unless that one is down to its last lines.
func (g *gameLog) tailToShorten() *[]logLine {
	switch {
	case len(g.errorTail) <= lastLines:
		return &g.otherTail
	case len(g.otherTail) <= lastLines, g.errorTail[0].number < g.otherTail[0].number:
		return &g.errorTail
	}
	return &g.otherTail
}

func (g *gameLog) String() string {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	tail := append(append([]logLine(nil), g.errorTail...), g.otherTail...)
	sort.Slice(tail, func(i, j int) bool { return tail[i].number < tail[j].number })
	var text strings.Builder
	text.WriteString(g.head.String())
	previous := 0
	for _, line := range tail {
		if gap := line.number - previous - 1; gap > 0 {
			fmt.Fprintf(&text, "[lines left out: %d]\n", gap)
		}
		text.WriteString(line.text)
		previous = line.number
	}
	return text.String()
}
