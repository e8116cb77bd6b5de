package games

import (
	"regexp"
	"strconv"
	"strings"

	"bergerie/board"
	"bergerie/board/lamb"
)

const errEmptyOption board.Message = "%s is given no value"

var lambDescriptor = Descriptor{
	Name:  lamb.Name,
	Title: "Wolf and lamb",
	Rules: []board.Message{
		"Play is on the dark squares. The lamb (@) steps one square diagonally, any way. One wolf (W) steps one square diagonally, downwards only. Nothing is taken or jumped.",
		"The lamb wins on reaching the top row. Otherwise a side that cannot move loses.",
	},
	Sides: [2]Side{
		{Name: lamb.SideName(lamb.Lamb), Title: "Lamb", ToMove: "Lamb to move", Wins: "The lamb wins", Won: "lamb won"},
		{Name: lamb.SideName(lamb.Wolves), Title: "Wolves", ToMove: "Wolves to move", Wins: "The wolves win", Won: "wolves won"},
	},
	Example:       "such as e1-d2",
	LooseNotation: true,
	MoveLength:    lambMoveLength,
	ResemblesMove: resemblesLambMove,
	Options: []Option{
		{
			Name: "size", Default: "8x8", Help: "the board's `WIDTHxHEIGHT`, each from 4 to 100",
			Suggestions: []string{"6x6", "8x8", "10x10", "12x12"},
		},
		{Name: "wolves", Help: "the number `N` of wolves (default: a full top row)"},
		{Name: "start", Help: "the lamb's start `SQUARE`, such as e1 (default: the middle)"},
		{Name: "first", Default: "lamb", Help: "the `SIDE` that moves first: lamb or wolves", Suggestions: []string{"lamb", "wolves"}},
	},
	Machines: []Machine{
		{"method", "méthode"}, {"level1", "niveau 1"}, {"level2", "niveau 2"}, {"level3", "niveau 3"}, {"level4", "niveau 4"},
		{"level5", "niveau 5"},
	},
	Tags: []string{"Position"},
	Open: lamb.FromTags,
	Deal: dealLamb,

	Contradicts: contradictsLamb,
	IsStandard:  isStandardLamb,
}

// isStandardLamb asks for a full top row of wolves on 8×8 or more. Less can be won in a few moves.
func isStandardLamb(game board.Game) bool {
	const minSide = 8
	own, ok := game.(*lamb.Game)
	if !ok {
		return false
	}
	setup, hasSetup := own.Setup()
	return hasSetup && setup.Wolves == lamb.DefaultSetup(setup.Size).Wolves && setup.Size.Width >= minSide && setup.Size.Height >= minSide
}

func dealLamb(options []board.Tag, _ uint64) (board.Game, error) {
	// An empty value is most often a script's unset variable, so the default would hide a mistake.
	for _, option := range options {
		if option.Value == "" {
			return nil, errEmptyOption.With(option.Name)
		}
	}
	return lamb.FromTags(options, nil)
}

// contradictsLamb compares a tag with the tag Position, which overrides the others.
func contradictsLamb(tag board.Tag, tags []board.Tag) bool {
	text := board.Lookup(tags, "Position")
	if text == "" {
		return false
	}
	start, err := lamb.ParsePosition(text)
	if err != nil {
		return false
	}
	switch strings.ToLower(tag.Name) {
	case "wolves":
		count, err := strconv.Atoi(tag.Value)
		return err != nil || count != len(start.Wolves())
	case "start":
		square, err := lamb.ParseSquare(tag.Value)
		return err != nil || square != start.Lamb()
	case "first":
		side, err := lamb.ParseSide(tag.Value)
		return err != nil || side != start.Turn()
	}
	return contradictsSize(tag, start.Size())
}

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
