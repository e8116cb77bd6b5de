package games

import (
	"regexp"
	"strings"
)

func isDigit(b byte) bool  { return '0' <= b && b <= '9' }
func isLetter(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' }

// cutSquare returns what follows the name of a square at the start of a word. It
// goes by the form alone, and is quick: it sees every word of a record.
func cutSquare(word string) (rest string, found bool) {
	letters := 0
	for letters < len(word) && letters < 2 && isLetter(word[letters]) {
		letters++
	}
	end := letters
	for end < len(word) && end < letters+3 && isDigit(word[end]) {
		end++
	}
	return word[end:], letters > 0 && end > letters
}

func isSquare(word string) bool {
	rest, found := cutSquare(word)
	return found && rest == ""
}

func lambMoveLength(words []string) int {
	rest, found := cutSquare(words[0])
	switch {
	case found && isSquare(strings.TrimLeft(rest, "-")):
		return 1
	case found && rest == "" && len(words) > 1 && isSquare(words[1]):
		return 2
	}
	return 0
}

// nearLambMove matches a square with a little more after it, a little with a square
// after it, and e1d2 with its first square mistyped.
var nearLambMove = regexp.MustCompile(`(?i)^([a-z]{1,2}\d{1,3}.{0,12}|.{1,5}[^a-z][a-z]{1,2}\d{1,3}|(\d|[a-z].)[a-z]\d{1,2})$`)

func resemblesLambMove(word string) bool { return nearLambMove.MatchString(word) }

// countNumbers returns how many short numbers a word is made of, as 3:4,5 is of three, or 0 if it holds anything else.
func countNumbers(word string) int {
	count, digits := 0, 0
	for i := 0; i < len(word); i++ {
		switch {
		case word[i] == ':' || word[i] == ',':
			digits = 0
		case !isDigit(word[i]) || digits == 2:
			return 0
		case digits == 0:
			count, digits = count+1, 1
		default:
			digits++
		}
	}
	return count
}

// warMoveLength takes numbers three by three. If one is left over, the first is a move's number.
func warMoveLength(words []string) int {
	const numbers, lookahead = 3, 8
	if countNumbers(words[0]) == numbers && strings.Contains(words[0], ",") {
		return 1 // without the comma it may be the time of day
	}
	length, total := 0, 0
	for i, word := range words {
		count := countNumbers(word)
		if count == 0 || count >= numbers {
			break
		}
		total += count
		if total == numbers {
			length = i + 1
		}
		if total >= lookahead {
			return length
		}
	}
	if total%numbers == 1 {
		return 0
	}
	return length
}

// nearWarMove matches a short word with a colon or a comma beside a digit, and a short number.
var nearWarMove = regexp.MustCompile(`^(.{0,5}(\d[:,]|[:,]\d).{0,6}|.?\d{1,2}.?)$`)

func resemblesWarMove(word string) bool { return nearWarMove.MatchString(word) }
