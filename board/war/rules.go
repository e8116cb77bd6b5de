package war

import (
	"strings"

	"bergerie/board"
)

// Losses says what a fight costs its winner.
type Losses uint8

// The rules for losses.
const (
	HalfLosses Losses = iota // half the loser's soldiers, rounded down
	NoLosses
)

// Tie says who wins a fight between equal units.
type Tie uint8

// The rules for ties.
const (
	AttackerWins Tie = iota
	DefenderWins
	BothFall
)

var (
	lossNames = []string{"half", "none"}
	tieNames  = []string{"attacker", "defender", "both"}
)

// Rules are the house rules that can be chosen. The zero value is the default.
type Rules struct {
	Losses Losses
	Tie    Tie
}

// ParseRules reads the names of the two rules, in any case. An empty one is the default.
func ParseRules(losses, tie string) (Rules, error) {
	l, t := indexOf(losses, lossNames), indexOf(tie, tieNames)
	switch {
	case l < 0:
		return Rules{}, ErrLosses.With(board.Excerpt(losses))
	case t < 0:
		return Rules{}, ErrTie.With(board.Excerpt(tie))
	}
	return Rules{Losses(l), Tie(t)}, nil
}

func indexOf(text string, names []string) int {
	for i, name := range names {
		if text == "" || strings.EqualFold(text, name) {
			return i
		}
	}
	return -1
}

// Fight returns the soldiers that an attacker and a defender have left. At least one has none.
func (r Rules) Fight(attacker, defender int) (attackerLeft, defenderLeft int) {
	winnersLosses := func(loser int) int {
		if r.Losses == NoLosses {
			return 0
		}
		return loser / 2
	}
	switch {
	case attacker > defender || attacker == defender && r.Tie == AttackerWins:
		return attacker - winnersLosses(defender), 0
	case attacker < defender || r.Tie == DefenderWins:
		return 0, defender - winnersLosses(attacker)
	}
	return 0, 0
}
