package save

import (
	"strings"

	"bergerie/board"
)

// maxTitleLines is in lines; it leaves room for the headers of a mail.
const maxTitleLines = 100

// lengthOfTitle returns where the record proper starts: at the first tag or,
// if moves come before any tag, at the first line that may hold one.
func lengthOfTitle(text string) int {
	start, rest := -1, text
	for count := 0; rest != "" && count < maxTitleLines; count++ {
		at := len(text) - len(rest)
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		line = unquoted(line)
		if line == "" || isRemark(line) {
			continue
		}
		if line[0] == '[' && !opensWithLabel(line) {
			return at
		}
		some, all := holdsMoves(line)
		if start < 0 && (some || line[0] == '{') {
			start = at
		}
		if all || line[0] == '{' {
			break
		}
	}
	if start < 0 {
		return 0
	}
	return start
}

// opensWithLabel tells "[club] Friday's game" from a tag.
func opensWithLabel(line string) bool {
	tag, rest, ok := cutTag(line)
	return ok && tag.Value == "" && strings.TrimSpace(rest) != "" && !isKnown(tag.Name)
}

// holdsMoves reports whether some of a line's first words look like moves, and whether all do.
func holdsMoves(line string) (some, all bool) {
	all = true
	for i, word := range splitWords(board.Excerpt(line)) {
		some = some || looksLikeMove(word) || i == 0 && word == "1."
		all = all && (looksLikeMove(word) || withoutNumber(word) == "")
	}
	return some, some && all
}
