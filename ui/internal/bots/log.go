package bots

import (
	"regexp"
	"strings"
	"sync"

	"bergerie/ai/arena"
)

// maxLines is how many of the last lines a log is sure to hold.
const maxLines = 1000

// colors matches the sequences by which a bot colours its text, as the course's cout_red does.
var colors = regexp.MustCompile(`\x1b\[[0-9;]*m`)

// Line is a line of one bot's exchange.
type Line struct {
	arena.Line
	Bot string
}

// IsPrinted reports whether the bot wrote the line for a person to read.
func (l Line) IsPrinted() bool { return l.Kind == arena.Output || l.Kind == arena.ErrorOutput }

// Readable returns the text without its colours and its tabs.
func (l Line) Readable() string {
	return strings.ReplaceAll(colors.ReplaceAllString(l.Text, ""), "\t", "    ")
}

// Log holds the last lines of the bots' exchanges. Bots write in it from their own goroutines.
type Log struct {
	mutex      sync.Mutex
	lines      []Line
	onChange   func()
	hasChanged bool
}

// NewLog returns an empty log. onChange is called at its first line, and at the first after each Acknowledge.
func NewLog(onChange func()) *Log { return &Log{onChange: onChange} }

func (l *Log) add(line Line) {
	l.mutex.Lock()
	if len(l.lines) == 2*maxLines {
		l.lines = append([]Line(nil), l.lines[maxLines:]...)
	}
	l.lines = append(l.lines, line)
	isFirst := !l.hasChanged
	l.hasChanged = true
	l.mutex.Unlock()
	if isFirst {
		l.onChange()
	}
}

// Acknowledge says that the lines so far have been shown, so that the next one calls onChange again.
func (l *Log) Acknowledge() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.hasChanged = false
}

// Lines returns the lines so far, which never change.
func (l *Log) Lines() []Line {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.lines[:len(l.lines):len(l.lines)]
}
