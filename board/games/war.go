package games

import (
	"regexp"
	"strings"

	"bergerie/board"
	"bergerie/board/war"
)

var warDescriptor = Descriptor{
	Name:  war.Name,
	Title: "War",
	Rules: []board.Message{
		"Each army has eight units and 50 soldiers. A unit shows its soldiers, with its number below: 1 to 8 for army A, and 9 to 16 for B. In a turn, one unit moves 1, 2 or 3 cells straight, or exactly 2 diagonally, over any units in between.",
		"Moving onto a friend fuses the two. Moving onto an enemy is an attack: the larger unit wins, and the other is removed. By default the winner loses half as many soldiers as the loser had, and the attacker wins a tie.",
		"The game ends after turn 100, or when an army has no unit. More soldiers wins.",
	},
	Sides: [2]Side{
		{Name: "player1", Title: "Army A", ToMove: "Army A to move", Wins: "Army A wins", Won: "army A won"},
		{Name: "player2", Title: "Army B", ToMove: "Army B to move", Wins: "Army B wins", Won: "army B won"},
	},
	Example:       "the unit, the row and the column, such as A3 4 5",
	LooseNotation: true,
	MoveLength:    warMoveLength,
	ResemblesMove: resemblesWarMove,
	Options: []Option{
		{
			Name: "losses", Default: "half", Help: "the `RULE` for a fight's winner: it loses half the loser's soldiers, or none",
			Suggestions: []string{"half", "none"},
		},
		{
			Name: "tie", Default: "attacker", Help: "`WHO` wins between equal units: attacker, defender, or both are removed",
			Suggestions: []string{"attacker", "defender", "both"},
		},
	},
	Machines:   []Machine{{"fusion", ""}, {"attack", "attaque"}, {"flee", "fuite"}, {"ia1", ""}, {"ia2", ""}},
	Tags:       []string{"Size", "Position"},
	Open:       func(tags []board.Tag, _ []string) (board.Game, error) { return war.FromTags(tags) },
	Deal:       dealWar,
	Recognizes: hasWarPosition,

	Contradicts: contradictsWar,
}

func dealWar(options []board.Tag, seed uint64) (board.Game, error) {
	rules, err := war.RulesFromTags(options)
	if err != nil {
		return nil, err
	}
	return war.GameFrom(war.Deal(rules, seed)), nil
}

// hasWarPosition reports whether the position is written in numbers alone, as only this game's is.
func hasWarPosition(tags []board.Tag) bool {
	position := board.Lookup(tags, "Position")
	return position != "" && strings.Trim(position, "0123456789 ") == ""
}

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

func contradictsWar(tag board.Tag, _ []board.Tag) bool { return contradictsSize(tag, war.Size()) }
