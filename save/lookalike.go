package save

import (
	"regexp"
	"strings"
	"unicode"

	"bergerie/board"
	"bergerie/board/games"
)

// holdsTag reports whether a text holds a tag in brackets, or the end of one.
func holdsTag(text string) bool {
	if strings.Contains(text, `"]`) {
		return true
	}
	for found := true; found; {
		_, text, found = strings.Cut(text, "[")
		name, rest := cutName(trimIndent(text))
		// In [Size8x8] the value has run into the name.
		if stem := strings.TrimRight(name, "0123456789x"); isKnown(name) || stem != name && isKnown(stem) && strings.HasPrefix(rest, "]") {
			return true
		}
	}
	return false
}

// isMoveInBrackets reports whether the name of a tag is a move of any game, as in [e1-d2 b8-a7].
func isMoveInBrackets(tag board.Tag) bool {
	for _, game := range games.All() {
		if game.MoveLength != nil && game.MoveLength([]string{tag.Name}) > 0 {
			return true
		}
	}
	return false
}

// looksLikeSetting reports whether a title or a remark may have been meant as a tag.
func looksLikeSetting(text string) bool {
	if holdsTag(text) || holdsCount(text) || isPosition(text) {
		return true
	}
	// A slip may have put a mark anywhere in the name, even one of these.
	start := board.Excerpt(text)
	for _, end := range []int{strings.IndexAny(start, `:="`), strings.LastIndexAny(start, ":=")} {
		if end >= 0 && isSetting(text[:end], strings.TrimSpace(text[end+1:])) {
			return true
		}
	}
	fields := strings.FieldsFunc(start, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if namesLoser(fields) {
		return true
	}
	return len(fields) > 1 && isUnmarkedSetting(fields[0], fields[1:]) || len(fields) == 1 && isSetupTag(strings.TrimRight(fields[0], "0123456789x"))
}

var (
	// countInText matches "3 wolves", and nameInValue the second tag of "Zoe WolvesName: Marc".
	countInText = regexp.MustCompile(`\b\d{1,4} +(\pL+)`)
	nameInValue = regexp.MustCompile(`[\s",;](\w+) *[:="]`)
)

// holdsCount reports whether a text gives a number of what an option counts.
func holdsCount(text string) bool {
	for _, match := range countInText.FindAllStringSubmatch(text, maxTags) {
		name := match[1]
		if meant, found := synonyms[strings.ToLower(name)]; found {
			name = meant
		}
		if takesNumber(name) {
			return true
		}
	}
	return false
}

// takesNumber reports whether any game can be dealt with a number for one of its options.
func takesNumber(option string) bool {
	for _, game := range games.All() {
		if game.HasOption(option) {
			_, err := game.Deal([]board.Tag{{Name: option, Value: "1"}}, 0)
			return err == nil
		}
	}
	return false
}

// isPosition reports whether a text is the position of a game, in its notation.
func isPosition(text string) bool {
	if !strings.Contains(text, ":") {
		return false
	}
	_, err := games.Open([]board.Tag{{Name: "Position", Value: text}}, nil)
	return err == nil
}

// tagInValue returns the name of a tag that has run into the value of the one before it, or "".
func tagInValue(value string) string {
	if !strings.ContainsAny(value, `:="`) || !strings.ContainsAny(value, " \t,;") {
		return ""
	}
	for _, match := range nameInValue.FindAllStringSubmatch(value, maxTags) {
		if isKnown(match[1]) {
			return match[1]
		}
	}
	return ""
}

// isSetting judges what stands on either side of a colon.
func isSetting(name, value string) bool {
	isHeader := strings.Contains(name, "-") // as in Content-Length
	name = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, name)
	if isKnown(name) || likelyTag(name) != "" {
		return true
	}
	// A number under any other name is most likely a size or a count of wolves.
	_, err := board.ParseSize(value)
	return err == nil && !isHeader && !isCustomary(name) && (name == "" || !isDigit(name[len(name)-1]))
}

// isUnmarkedSetting tells "Wolves 3" and "Game war" from "Wolves at the door" and "Game 3".
func isUnmarkedSetting(name string, value []string) bool {
	if strings.EqualFold(name, "Game") {
		_, err := games.Find(value[0])
		return err == nil && len(value) == 1
	}
	if isDigit(value[0][0]) {
		return isSetupTag(name) || isSetupTag(likelyTag(name))
	}
	return len(value) == 1 && isSetupTag(name) && !strings.EqualFold(value[0], "game")
}

// namesLoser reports whether some words are like "Resigned lamb" or "Lamb resigns".
func namesLoser(words []string) bool {
	if len(words) < 2 {
		return false
	}
	last := len(words) - 1
	return isSide(words[last]) && isLoserTag(strings.Join(words[:last], "")) || isSide(words[0]) && isLoserTag(strings.Join(words[1:], ""))
}

// isLoserTag also takes the end of such a name, which a line break may have cut in two.
func isLoserTag(name string) bool {
	for _, tag := range []string{"Forfeit", "Resigned"} {
		if likelyTag(name) == tag || strings.HasSuffix(tag, name) {
			return true
		}
	}
	return false
}

func isSide(name string) bool {
	for _, game := range games.All() {
		if strings.EqualFold(name, game.Sides[0].Name) || strings.EqualFold(name, game.Sides[1].Name) {
			return true
		}
	}
	return false
}

func isSetupTag(name string) bool {
	for _, game := range games.All() {
		if game.HasTag(name) {
			return true
		}
	}
	return false
}
