package save

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"bergerie/board"
)

// formatVersion is the version of records and settings that this program writes.
const formatVersion = 1

// quotes holds every mark that a word processor may put around a value.
const quotes = `"'“”„‘’«»`

// cutTag reads the tag that line starts with, and returns what follows it.
func cutTag(line string) (tag board.Tag, rest string, ok bool) {
	rest = strings.TrimLeftFunc(line[1:], unicode.IsSpace)
	end := strings.IndexFunc(rest, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' })
	if end <= 0 {
		return tag, "", false
	}
	tag.Name = rest[:end]
	rest = strings.TrimLeftFunc(rest[end:], func(r rune) bool { return unicode.IsSpace(r) || r == ':' || r == '=' })
	opening, size := utf8.DecodeRuneInString(rest)
	if !strings.ContainsRune(quotes, opening) {
		tag.Value, rest, ok = strings.Cut(rest, "]")
		tag.Value = strings.TrimSpace(tag.Value)
		return tag, rest, ok
	}
	value, after, ok := cutQuoted(rest[size:], string(opening))
	if !ok {
		value, after, ok = cutQuoted(rest[size:], quotes)
	}
	tag.Value = strings.TrimSpace(value)
	return tag, after, ok
}

// cutQuoted reads up to a closing mark that a bracket follows, so that a name
// may hold quotes that nobody escaped.
func cutQuoted(text, closing string) (value, rest string, ok bool) {
	value, rest, ok = strings.Cut(text, `"]`)
	if ok && closing == `"` && !strings.ContainsAny(value, `"\`) {
		return value, rest, true // the usual case, at less cost
	}
	var read strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if escaped, _, after, err := strconv.UnquoteChar(text, '"'); r == '\\' && err == nil && strings.IndexByte(`\"u`, text[1]) >= 0 {
			read.WriteRune(escaped)
			text = after
			continue
		}
		text = text[size:]
		if strings.ContainsRune(closing, r) {
			if after := strings.TrimLeftFunc(text, unicode.IsSpace); strings.HasPrefix(after, "]") {
				return read.String(), after[1:], true
			}
		}
		read.WriteRune(r)
	}
	return "", "", false
}

// writeTags leaves out the tags that have no value.
func writeTags(text *strings.Builder, tags ...board.Tag) {
	for _, tag := range tags {
		if tag.Value == "" {
			continue
		}
		text.WriteString("[" + tag.Name + ` "`)
		for _, r := range tag.Value {
			switch {
			case r == '"' || r == '\\':
				text.WriteString(`\` + string(r))
			case unicode.IsControl(r):
				fmt.Fprintf(text, `\u%04x`, r)
			default:
				text.WriteRune(r)
			}
		}
		text.WriteString("\"]\n")
	}
}

func formatTag() board.Tag { return board.Tag{Name: "Format", Value: strconv.Itoa(formatVersion)} }

func checkFormat(value string) error {
	version, err := strconv.ParseFloat(value, 64)
	switch {
	case version > formatVersion:
		return ErrLaterFormat.With(board.Excerpt(value), formatVersion)
	case value != "" && (err != nil || version != formatVersion):
		return errTagValue.With(board.Excerpt(value), "Format")
	}
	return nil
}
