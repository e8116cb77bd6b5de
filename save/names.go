package save

import (
	"strings"

	"bergerie/board"
	"bergerie/board/games"
	"bergerie/board/ints"
)

// commonTags are the tags that every game's records may hold.
var commonTags = strings.Fields("Format Plies Game Id Date Seed Assisted Result Forfeit Resigned")

// isTagOf reports whether a tag has a meaning in the records of one game.
func isTagOf(game *games.Descriptor, name string) bool {
	for _, common := range commonTags {
		if strings.EqualFold(common, name) {
			return true
		}
	}
	for _, side := range game.Sides {
		if len(name) > len(side.Name) && strings.EqualFold(name[:len(side.Name)], side.Name) {
			if rest := name[len(side.Name):]; strings.EqualFold(rest, "Name") || strings.EqualFold(rest, "Machine") {
				return true
			}
		}
	}
	return game.HasTag(name)
}

// isKnown reports whether a tag has a meaning in the records of any game.
func isKnown(name string) bool {
	for _, game := range games.All() {
		if isTagOf(game, name) {
			return true
		}
	}
	return false
}

func hasKnownTag(tags []board.Tag) bool {
	for _, tag := range tags {
		if isKnown(tag.Name) {
			return true
		}
	}
	return false
}

// customaryTags are kept with no comment, however near to one of ours: PGN's, and those that the archive adds.
var customaryTags = strings.Fields("Event Site Round White Black Time Mode Annotator Opening ECO FirstResult")

func isCustomary(name string) bool {
	for _, customary := range customaryTags {
		if strings.EqualFold(customary, name) {
			return true
		}
	}
	return false
}

// synonyms holds the names that people give to a tag, in French or from memory.
var synonyms = map[string]string{
	"jeu": "Game", "taille": "Size", "damier": "Size", "board": "Size", "boardsize": "Size", "loups": "Wolves", "wolf": "Wolves",
	"départ": "Start", "depart": "Start", "premier": "First", "pertes": "Losses", "égalité": "Tie", "egalite": "Tie",
	"graine": "Seed", "résultat": "Result", "winner": "Result", "lamb": "LambName", "agneau": "LambName", "name": "LambName",
	"fen": "Position", "level": "WolvesMachine", "niveau": "WolvesMachine", "player1": "Player1Name", "player2": "Player2Name",
	"resignation": "Resigned", "abandon": "Resigned",
}

func capitalized(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

// tagNames lists the tags of every game.
func tagNames() []string {
	names := append([]string(nil), commonTags...)
	for _, game := range games.All() {
		names = append(names, game.Tags...)
		for _, option := range game.Options {
			names = append(names, capitalized(option.Name))
		}
		for _, side := range game.Sides {
			names = append(names, capitalized(side.Name)+"Name", capitalized(side.Name)+"Machine")
		}
	}
	return names
}

// likelyTag returns the tag that a name may have been meant for, or "".
func likelyTag(name string) string {
	if name == "" || isCustomary(name) {
		return ""
	}
	name = strings.ToLower(name)
	if meant, found := synonyms[name]; found {
		return meant
	}
	const longName = 6 // from this many letters on, a name is still recognized after two slips
	best, fewest := "", 3
	for _, known := range tagNames() {
		allowed := ints.Min(2, 1+len(known)/longName)
		if len(name) > len(known)+allowed || len(known) > len(name)+allowed {
			continue
		}
		if slips := slipsBetween(name, strings.ToLower(known), allowed); slips <= allowed && slips < fewest {
			best, fewest = known, slips
		}
	}
	return best
}

// slipsBetween counts the letters to add, drop, change or swap to make one word the other. It stops at limit+1.
func slipsBetween(a, b string, limit int) int {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" {
		return ints.Min(len(a)+len(b), limit+1)
	}
	if limit == 0 {
		return 1
	}
	fewest := ints.Min(slipsBetween(a[1:], b, limit-1), slipsBetween(a, b[1:], limit-1))
	fewest = ints.Min(fewest, slipsBetween(a[1:], b[1:], limit-1))
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		fewest = ints.Min(fewest, slipsBetween(a[2:], b[2:], limit-1))
	}
	return fewest + 1
}
