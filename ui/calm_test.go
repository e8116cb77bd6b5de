package ui

import (
	"regexp"
	"strings"
	"testing"

	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
)

// meanings gives, for each letter that is a key, words of which its description has one on every tab.
var meanings = map[string]string{
	"a": "score", "b": "into view|view follow", "c": "change sides", "d": "allowed moves", "e": "undo", "f": "full-screen",
	"g": "next game", "h": "hint", "i": "previous", "j": "turn the robot", "k": "legend", "l": "load", "m": "menu",
	"n": "next turn|go for the nearest", "o": "the next", "p": "pan mode", "q": "quit", "r": "redo", "s": "save", "t": "players|who plays|side",
	"u": "review", "v": "replay", "x": "analysis|threats", "z": "puzzles",
	"A": "routine", "B": "log|exchange", "C": "challenge", "D": "today's|daily", "E": "edit", "F": "turn the board", "G": "over the network",
	"H": "start card",
	"I": "zoom in", "J": "row of robots", "K": "card", "L": "lessons", "M": "who is playing", "N": "new field|new random world|puzzle: the next",
	"O": "other side", "P": "back one turn", "R": "again", "S": "settings", "T": "tournament", "U": "next level", "V": "trails",
	"W": "warning", "X": "resign", "Z": "zoom out",
}

// courseKeys holds the letters that a course fixes, by the heading of their table of keys. The war game shares n with wolf and lamb.
var courseKeys = map[string]string{"Wolf and lamb": "w", "Wolf and lamb, War": "n", "Buffy": "s"}

func TestALetterMeansTheSameOnEveryTab(t *testing.T) {
	p, tables := open(t, Options{}), ""
	p.onLoop(func() { tables = p.shell.KeyTables() })
	row, letter := regexp.MustCompile("(?m)^\\| `(.*)` \\| (.*) \\|$"), regexp.MustCompile(`^[a-zA-Z]$`)
	capitals := map[string]bool{}
	for _, table := range strings.Split(tables, "\n## ") {
		heading := strings.SplitN(table, "\n", 2)[0]
		for _, cells := range row.FindAllStringSubmatch(table, -1) {
			for _, key := range strings.Fields(cells[1]) {
				if !letter.MatchString(key) || strings.Contains(courseKeys[heading], key) {
					continue
				}
				if meanings[key] == "" || !regexp.MustCompile(meanings[key]).MatchString(cells[2]) {
					t.Errorf("in %s, %s is %q; elsewhere it is %q", heading, key, cells[2], meanings[key])
				}
				capitals[key] = key == strings.ToUpper(key)
			}
		}
	}
	for key := 'A'; key <= 'Z'; key++ {
		if capitals[string(key)] != strings.ContainsRune(keys.Capitals, key) {
			t.Errorf("keys.Capitals is wrong about %c", key)
		}
	}
}

func TestNoScreenShowsJargon(t *testing.T) {
	skipIfShort(t)
	jargon := regexp.MustCompile(`(?i)\b(ply|plies|seeds?|demi-coups?|graines?|level\d|niveau\d|ia\d|\d+:\d+,\d+)\b`)
	for _, language := range []string{"en", "fr"} {
		p := openIn(t, lang.Locale{Language: language}, Options{Seed: 1}).resizes(160, 70)
		tour(p, func() {
			if word := jargon.FindString(p.text()); word != "" {
				t.Errorf("%q is on the screen:\n%s", word, p.text())
			}
		})
	}
}

func TestThePanelShowsAtMostSevenKeys(t *testing.T) {
	var bindings []keys.Binding
	for _, key := range "abcdefghij" {
		bindings = append(bindings, keys.Binding{Keys: string(key), Label: "x", IsMinor: key < 'e'})
	}
	shown := ""
	for _, binding := range keys.Bar(bindings, keys.BarSize) {
		shown += binding.Keys
	}
	if shown != "aefghij" {
		t.Errorf("got %s", shown)
	}
}
