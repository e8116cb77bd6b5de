package save

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// defaultName matches the name that the program gives a human, in each of its languages.
var defaultName = regexp.MustCompile(`^(?:player|joueur) ([12])$`)

// Identity is the same for all the spellings of one player's name.
type Identity struct {
	Name      string
	IsMachine bool
}

// FoldName drops the differences of letter case, of Unicode form and of spacing. Accents still count.
func FoldName(name string) string {
	name = strings.Map(func(r rune) rune {
		switch {
		case r == '’' || r == '‘' || r == 'ʼ':
			return '\'' // Phones and word processors curl it.
		case unicode.Is(unicode.Cf, r):
			return -1 // It takes no room on the screen.
		}
		return r
	}, name)
	// Folding can undo a normal form, so that is applied on both sides of it.
	return strings.Join(strings.Fields(norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name)))), " ")
}

// DefaultNumber returns 1 for a name such as "Player 1" or "Joueur 1", and 0 for one that the program does not give.
func DefaultNumber(name string) int {
	match := defaultName.FindStringSubmatch(FoldName(name))
	if match == nil {
		return 0
	}
	number, _ := strconv.Atoi(match[1])
	return number
}

// DisplayName is in English for a name that the program gave, as JSON and CSV are in every language.
func (s Seat) DisplayName() string {
	if number := DefaultNumber(s.Holder()); number > 0 && s.IsHuman() {
		return "Player " + strconv.Itoa(number)
	}
	return norm.NFC.String(s.Holder())
}

// Identity returns who holds the seat.
func (s Seat) Identity() Identity {
	return Identity{Name: FoldName(s.DisplayName()), IsMachine: !s.IsHuman()}
}
