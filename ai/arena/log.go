package arena

import (
	"fmt"
	"sort"
	"strings"
	"sync"
)

const (
	// logPart is the most bytes that a log keeps of its start, and of its end.
	logPart = 32 << 10
	// lastLines of standard error, and as many others, are always kept. Being cut at maxHeard, they fit in logPart.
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
