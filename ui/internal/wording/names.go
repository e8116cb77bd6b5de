// Package wording puts into words the facts that both the screen and the commands show: players,
// results, scores, standings and the coach's reasons.
package wording

import (
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/save/record"
	"bergerie/ui/internal/lang"
)

// machineWords are the names of built-in players and strategies that are English words.
var machineWords = []board.Message{"random", "method", "fusion", "attack", "flee", "nearest", "intercept", "planner"}

// MachineName translates the name of a built-in player or of one of Buffy's strategies, and leaves
// any other as it is. English keeps the names that are typed in commands, such as level1.
func MachineName(c lang.Translator, name string) string {
	if level := roster.Level(name); level > 0 {
		return c.T("level%d", level)
	}
	for _, word := range machineWords {
		if string(word) == name {
			return c.T(word)
		}
	}
	return name
}

// strategyWords names the war game's strategies that commands know by a code.
var strategyWords = map[string]board.Message{"ia1": "colonel", "ia2": "general"}

// ScreenName is MachineName for a player, who need not know the names that commands take.
func ScreenName(c lang.Translator, name string) string {
	if c.IsTechnical() {
		return MachineName(c, name)
	}
	if level := roster.Level(name); level > 0 {
		return c.T("level %d", level)
	}
	if word, found := strategyWords[name]; found {
		return c.T(word)
	}
	return MachineName(c, name)
}

// Holder names the human or the machine in a seat. A name that the program gave follows the language.
func Holder(c lang.Translator, seat record.Seat) string {
	if !seat.IsHuman() {
		return ScreenName(c, seat.Machine)
	}
	if number := record.DefaultNumber(seat.Name); number > 0 {
		return c.T("Player %d", number)
	}
	return seat.Holder()
}
