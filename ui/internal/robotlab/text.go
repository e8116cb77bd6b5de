package robotlab

import (
	"fmt"
	"strings"

	"bergerie/board"
	"bergerie/board/robots"
	"bergerie/save"
)

// A stored lab is a header, its edits, a blank line and the scenario that it starts from.
const (
	headerFormat = "format 1\nname %q\nseed %d\nturn %d\nsaved %d\n"
	headerLines  = 5
	editFormat   = "edit %d\n"
	putFormat    = "put %s %d %d %s %d\n"
	clearFormat  = "clear %d %d\n"
)

const (
	errHeader board.Message = "it is not a kept world that this version can read"
	errEdit   board.Message = "line %d is not an edit of this world"
)

// Text returns the lab as it is stored.
func (l Lab) Text() string {
	var text strings.Builder
	fmt.Fprintf(&text, headerFormat, l.Name, l.Seed, l.Turn, l.saved)
	for _, edit := range l.edits {
		fmt.Fprintf(&text, editFormat, edit.Turn)
		for _, change := range edit.Changes {
			text.WriteString(change.text())
		}
	}
	return text.String() + "\n" + l.start
}

func (c Change) text() string {
	if c.Kind == NoRobot {
		return fmt.Sprintf(clearFormat, c.Cell.X+1, c.Cell.Y+1)
	}
	return fmt.Sprintf(putFormat, robots.Kinds()[c.Kind].Name, c.Cell.X+1, c.Cell.Y+1, c.Heading, c.Speed)
}

// Parse reads a stored lab, once its file is decoded. It also returns its world at turn 0.
func Parse(text string) (Lab, *Run, error) {
	head, start, _ := strings.Cut(text, "\n\n")
	l := Lab{start: start}
	lines := strings.Split(head, "\n")
	_, err := fmt.Sscanf(head+"\n", headerFormat, &l.Name, &l.Seed, &l.Turn, &l.saved)
	if err != nil || l.Turn < 0 || len(lines) < headerLines {
		return Lab{}, nil, errHeader
	}
	// The blank lines make an error count its line from the top of the file.
	world, err := save.ParseScenario([]byte(strings.Repeat("\n", len(lines)+1) + start))
	if err != nil {
		return Lab{}, nil, err
	}
	l.startCount = world.Count()
	l.edits, err = parseEdits(lines[headerLines:], world.Size())
	if err != nil {
		return Lab{}, nil, err
	}
	run := NewRun(world, l.Seed)
	_ = l.applyEdits(run) // As in Replay.
	return l, run, nil
}

func parseEdits(lines []string, size board.Size) ([]Edit, error) {
	var edits []Edit
	turn, startsEdit := 0, false
	for i, line := range lines {
		if _, err := fmt.Sscanf(line, editFormat, &turn); err == nil && turn >= 0 {
			startsEdit = true
			continue
		}
		if startsEdit {
			edits = append(edits, Edit{Turn: turn})
			startsEdit = false
		}
		change, ok := parseChange(line)
		if !ok || len(edits) == 0 || !size.Contains(change.Cell) {
			return nil, errEdit.With(headerLines + i + 1)
		}
		last := &edits[len(edits)-1]
		last.Changes = append(last.Changes, change)
	}
	return edits, nil
}

func parseChange(line string) (change Change, ok bool) {
	var kindName, headingName string
	var x, y int
	if _, err := fmt.Sscanf(line, clearFormat, &x, &y); err != nil {
		_, _ = fmt.Sscanf(line, putFormat, &kindName, &x, &y, &headingName, &change.Speed)
	}
	change.Cell = board.Cell{X: x - 1, Y: y - 1}
	change.Kind = NoRobot
	for i, kind := range robots.Kinds() {
		if kind.Name == kindName {
			change.Kind = i
		}
	}
	for heading := robots.East; heading <= robots.North; heading++ {
		if heading.String() == headingName {
			change.Heading = heading
		}
	}
	// Whatever was not understood makes the line come out differently.
	return change, change.text() == line+"\n"
}
