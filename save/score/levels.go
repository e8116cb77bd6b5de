package score

import (
	"strconv"
	"strings"
)

// Levels is a set of levels. It is a number, with a bit for each, so that a Player can be compared.
type Levels uint64

func (l Levels) with(level int) Levels {
	if level < 1 {
		return l
	}
	return l | 1<<level
}

// List returns the levels, lowest first.
func (l Levels) List() []int {
	levels := []int{}
	for level := 1; l>>level != 0; level++ {
		if l>>level&1 == 1 {
			levels = append(levels, level)
		}
	}
	return levels
}

// String lists the levels, lowest first, with spaces between them.
func (l Levels) String() string {
	var words []string
	for _, level := range l.List() {
		words = append(words, strconv.Itoa(level))
	}
	return strings.Join(words, " ")
}
