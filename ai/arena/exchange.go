package arena

import (
	"bytes"
	"strings"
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

// maxHeard is the most bytes of a line that are passed on.
const maxHeard = 1000

// listener is told of each line. A nil one ignores them.
type listener func(Line)

func (hear listener) tell(kind LineKind, text string) {
	if hear == nil {
		return
	}
	text = strings.TrimRight(text, "\r\n")
	if len(text) > maxHeard {
		text = text[:maxHeard] + "..."
	}
	hear(Line{Kind: kind, Text: strings.ToValidUTF8(text, "?")})
}

// errorLines puts the pieces of a standard error back into lines.
type errorLines struct {
	hear    listener
	pending []byte
}

func (e *errorLines) add(piece []byte) {
	for e.hear != nil && len(piece) > 0 {
		line, rest, complete := bytes.Cut(piece, []byte("\n"))
		if len(e.pending) <= maxHeard {
			e.pending = append(e.pending, line...)
		}
		if complete {
			e.flush()
		}
		piece = rest
	}
}

func (e *errorLines) flush() {
	e.hear.tell(ErrorOutput, string(e.pending))
	e.pending = e.pending[:0]
}

// end passes on a last line that has no end of its own.
func (e *errorLines) end() {
	if len(e.pending) > 0 {
		e.flush()
	}
}
