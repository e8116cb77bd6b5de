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

// cutName returns the name of a tag at the start of a text, which may be empty.
func cutName(text string) (name, rest string) {
	for at, r := range text {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-' {
			return text[:at], text[at:]
		}
	}
	return text, ""
}

// cutTag reads a tag from just after its opening bracket, and returns what follows it.
func cutTag(text string) (tag board.Tag, rest string, ok bool) {
	tag.Name, rest = cutName(trimIndent(text))
	if tag.Name == "" {
		return tag, "", false
	}
	text = strings.TrimLeftFunc(rest, func(r rune) bool { return unicode.IsSpace(r) || r == ':' || r == '=' })
	touchesName := len(text) == len(rest)
	opening, size := utf8.DecodeRuneInString(text)
	if strings.ContainsRune(quotes, opening) {
		tag.Value, rest, ok = cutQuoted(text[size:], text[:size])
		if !ok {
			tag.Value, rest, ok = cutQuoted(text[size:], quotes)
		}
	} else {
		tag.Value, rest, ok = strings.Cut(text, "]")
		ok = ok && isWholeValue(tag)
	}
	tag.Value = strings.TrimSpace(tag.Value)
	// In [Wol'ves "3"] a stray mark has cut the name short.
	isCut := touchesName && strings.Contains(tag.Value, `"`)
	return tag, rest, ok && !isCut
}

// isWholeValue reports whether a value with no quotes around it shows no sign of a
// lost quote, of a lost bracket or of a name cut in two.
func isWholeValue(tag board.Tag) bool {
	count := strings.Count(tag.Value, `"`)
	return !strings.Contains(tag.Value, "[") && (count == 0 || count%2 == 0 && isKnown(tag.Name))
}

// cutQuoted reads up to a closing mark that a bracket follows, so that a name
// may hold quotes that nobody escaped. It does not run on into the next tag.
func cutQuoted(text, closing string) (value, rest string, ok bool) {
	if closing == `"` {
		end := strings.IndexByte(text, '"')
		if end >= 0 && strings.HasPrefix(text[end:], `"]`) && !strings.Contains(text[:end], `\`) {
			return text[:end], text[end+2:], true // the usual case, at less cost
		}
	}
	var read strings.Builder
	afterBracket := false
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if escaped, _, after, err := strconv.UnquoteChar(text, '"'); r == '\\' && err == nil && strings.IndexByte(`\"u`, text[1]) >= 0 {
			read.WriteRune(escaped)
			text = after
			continue
		}
		text = text[size:]
		if strings.ContainsRune(closing, r) {
			if after := trimIndent(text); strings.HasPrefix(after, "]") {
				return read.String(), after[1:], true
			}
			if afterBracket {
				break
			}
		}
		afterBracket = afterBracket || r == '['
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

func yesOrNoTag(name string, yes bool) board.Tag {
	if yes {
		return board.Tag{Name: name, Value: "yes"}
	}
	return board.Tag{Name: name, Value: "no"}
}

func readYesOrNo(tags []board.Tag, name string) (bool, error) {
	value := board.Lookup(tags, name)
	switch strings.ToLower(value) {
	case "yes", "oui", "true":
		return true, nil
	case "no", "non", "false":
		return false, nil
	case "":
		return false, errNoTag.With(name)
	}
	return false, warnChoice.With(board.Excerpt(value), name, "yes, no")
}
