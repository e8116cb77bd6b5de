package score

import (
	"encoding/json"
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

func (l Levels) list() []int {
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
	for _, level := range l.list() {
		words = append(words, strconv.Itoa(level))
	}
	return strings.Join(words, " ")
}

// MarshalJSON writes a list of numbers.
func (l Levels) MarshalJSON() ([]byte, error) { return json.Marshal(l.list()) }

// UnmarshalJSON reads what MarshalJSON writes.
func (l *Levels) UnmarshalJSON(data []byte) error {
	var levels []int
	if err := json.Unmarshal(data, &levels); err != nil {
		return err
	}
	*l = 0
	for _, level := range levels {
		*l = l.with(level)
	}
	return nil
}
