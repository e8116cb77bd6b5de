package record

import (
	"strconv"
	"strings"
	"time"

	"bergerie/board"
	"bergerie/save/internal/textfile"
)

// lineWidth keeps lines short enough for mail not to break them.
const lineWidth = 72

// Text returns the record as it is stored.
func (r Record) Text() string {
	// Plies comes early, so that a file cut anywhere after it is known to be cut.
	tags := []board.Tag{{Name: "Plies", Value: strconv.Itoa(len(r.Moves))}, {Name: "Game", Value: r.Game.Name()}}
	tags = append(tags, r.Game.Tags()...)
	tags = append(tags, r.tags()...)
	text := TagsText(append(tags, r.Extra...)...)
	if moves := r.MoveText(); moves != "" {
		text += "\n" + moves
	}
	return text
}

func (r Record) tags() []board.Tag {
	var tags []board.Tag
	add := func(present bool, name, value string) {
		if present {
			tags = append(tags, board.Tag{Name: name, Value: value})
		}
	}
	for side, name := range r.Game.Sides() {
		name = capitalized(name)
		add(true, name+"Name", r.Seats[side].Name)
		add(true, name+"Machine", r.Seats[side].Machine)
	}
	add(true, "Id", r.ID)
	add(!r.Date.IsZero(), "Date", r.Date.Format(time.RFC3339))
	add(r.Seed != 0, "Seed", strconv.FormatUint(r.Seed, 10))
	add(r.Assisted, "Assisted", "yes")
	add(true, "Result", r.Result())
	add(r.Outcome.Why == board.Forfeit, "Forfeit", r.Game.Sides()[r.Outcome.Winner.Other()])
	add(r.Outcome.Why == board.Resignation, "Resigned", r.Game.Sides()[r.Outcome.Winner.Other()])
	add(true, matchTag, r.matchText())
	return append(tags, r.clockTags()...)
}

// MoveText returns the numbered moves and the comments, in lines.
func (r Record) MoveText() string {
	var text strings.Builder
	column := 0
	write := func(words string) {
		if column > 0 && column+1+len(words) > lineWidth {
			text.WriteByte('\n')
			column = 0
		} else if column > 0 {
			text.WriteByte(' ')
			column++
		}
		text.WriteString(words)
		column += len(words)
	}
	comments := r.StoredComments()
	for ply := 0; ply <= len(r.Moves); ply++ {
		for ; len(comments) > 0 && comments[0].Ply <= ply; comments = comments[1:] {
			write(comments[0].InBraces())
		}
		switch {
		case ply == len(r.Moves):
		case ply%2 == 0:
			write(strconv.Itoa(ply/2+1) + ". " + r.Moves[ply])
		default:
			write(r.Moves[ply])
		}
	}
	if column > 0 {
		text.WriteByte('\n')
	}
	return text.String()
}

// InBraces returns the comment as a record holds it.
func (c Comment) InBraces() string { return "{" + commentText(c.Text) + "}" }

var commentMarks = strings.NewReplacer("{", "(", "}", ")", "\x00", " ")

// commentText returns a text as it can stand between braces, on one line.
func commentText(text string) string {
	text = strings.ToValidUTF8(text, textfile.Replacement)
	return strings.Join(strings.Fields(commentMarks.Replace(text)), " ")
}
