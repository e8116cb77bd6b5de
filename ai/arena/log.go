package arena

import (
	"fmt"
	"strings"
	"sync"
)

// logPart is the most bytes that a log keeps of its start, and of its end.
const logPart = 32 << 10

// String puts a mark before the text: > for a request, < for an answer,
// | for other output and ! for standard error.
func (l Line) String() string { return [...]string{"> ", "< ", "| ", "! "}[l.Kind] + l.Text }

// gameLog keeps the first and the last lines of one bot's exchange. Any goroutine may use it.
type gameLog struct {
	mutex    sync.Mutex
	head     strings.Builder
	tail     []string
	tailSize int
	dropped  int
}

func (g *gameLog) add(line Line) {
	text := line.String() + "\n"
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if len(g.tail) == 0 && g.head.Len()+len(text) <= logPart {
		g.head.WriteString(text)
		return
	}
	g.tail = append(g.tail, text)
	g.tailSize += len(text)
	for g.tailSize > logPart {
		g.tailSize -= len(g.tail[0])
		g.tail = g.tail[1:]
		g.dropped++
	}
}

func (g *gameLog) String() string {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	gap := ""
	if g.dropped > 0 {
		gap = fmt.Sprintf("[lines left out: %d]\n", g.dropped)
	}
	return g.head.String() + gap + strings.Join(g.tail, "")
}
