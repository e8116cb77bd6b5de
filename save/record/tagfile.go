package record

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"bergerie/board"
	"bergerie/board/games"
	"bergerie/save/internal/textfile"
)

// ErrNoTag is the reason why a file that lacks a tag is refused.
const ErrNoTag board.Message = "the tag %s is missing"

const errTwoValues board.Message = "the tag %s is given twice, with two values"

// formatVersion is the version of records and files of tags that this program writes.
const formatVersion = 1

// ParseTags reads a file of tags, such as the settings. It may also hold comments, and a title above its tags.
// The warnings name the lines that are not UTF-8.
func ParseTags(data []byte) (tags []board.Tag, warnings []error, err error) {
	p, err := parse(data, games.All()[0], false)
	if err != nil {
		return nil, nil, err
	}
	if len(p.moves) > 0 {
		err = textfile.ErrLine.With(p.lines[0], errTag.With(board.Excerpt(p.moves[0])))
	} else if len(p.tags) == 0 && len(p.titles) > 0 {
		err = textfile.ErrLine.With(p.titles[0].line, errTag.With(board.Excerpt(p.titles[0].text)))
	}
	for _, warning := range p.file.Warnings() {
		if errors.Is(warning, textfile.ErrNotUTF8) {
			warnings = append(warnings, warning)
		} else if err == nil && errors.Is(warning, warnStrayText) {
			err = warning
		}
	}
	for i, tag := range p.tags {
		if err == nil && board.Lookup(p.tags, tag.Name) != tag.Value {
			err = textfile.ErrLine.With(p.tagLines[i], errTwoValues.With(tag.Name))
		}
	}
	if err != nil {
		return nil, nil, textfile.Explain(err, warnings)
	}
	return p.tags, warnings, nil
}

// TagsText returns a file of tags as it is stored: the tag Format, and then each of them that has a value.
func TagsText(tags ...board.Tag) string {
	var text strings.Builder
	for _, tag := range append([]board.Tag{{Name: "Format", Value: strconv.Itoa(formatVersion)}}, tags...) {
		if tag.Value == "" {
			continue
		}
		text.WriteString("[" + tag.Name + ` "`)
		for _, r := range tag.Value {
			switch {
			case r == '"' || r == '\\':
				text.WriteString(`\` + string(r))
			case unicode.IsControl(r):
				fmt.Fprintf(&text, `\u%04x`, r)
			default:
				text.WriteRune(r)
			}
		}
		text.WriteString("\"]\n")
	}
	return text.String()
}

// YesOrNoTag returns a tag that ReadYesOrNo reads back.
func YesOrNoTag(name string, yes bool) board.Tag {
	if yes {
		return board.Tag{Name: name, Value: "yes"}
	}
	return board.Tag{Name: name, Value: "no"}
}

// ReadYesOrNo returns the answer that the tag of a name gives, in English or in French.
func ReadYesOrNo(tags []board.Tag, name string) (bool, error) {
	value := board.Lookup(tags, name)
	switch strings.ToLower(value) {
	case "yes", "oui", "true":
		return true, nil
	case "no", "non", "false":
		return false, nil
	case "":
		return false, ErrNoTag.With(name)
	}
	return false, errChoice.With(board.Excerpt(value), name, "yes, no")
}
