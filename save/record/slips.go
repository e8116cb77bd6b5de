package record

// This file finds the slips that the grammar would let pass: a move or a setting
// in text that is only kept as a comment, and a tag with a misspelt name.

import (
	"regexp"
	"strings"
	"sync"

	"bergerie/board"
	"bergerie/board/games"
	"bergerie/board/ints"
)

const (
	warnMoveInText    board.Message = "%q looks like a move, but it is in a title or a remark, and is not played"
	warnSettingInText board.Message = `%q looks like a setting, but is kept as a comment: write a tag like [Size "8x8"]`
	warnOpenComment   board.Message = "the comment that opens here takes in %q and another {: is its } missing?"
	warnOpenVariation board.Message = "the variation that opens here takes in %q, and ends by chance: is its ) missing?"
	warnNotAMove      board.Message = "%q stands where a move should, and is kept as a comment: write the move with no parentheses"
)

// checkRemark returns a warning if a title, a remark or a signature may have been meant as more.
func (p *parser) checkRemark(text string) error {
	if looksLikeSetting(text) {
		return warnSettingInText.With(board.Excerpt(text))
	}
	if t := p.count(text); t.moves > 0 || t.mistyped > 0 && 2*t.mistyped >= t.words {
		return warnMoveInText.With(board.Excerpt(t.example))
	}
	return nil
}

// checkComment warns of a comment that was left open, and ran on to the end of the next one.
func (p *parser) checkComment(t token) {
	inner := t.text[1:]
	inner = inner[:ints.Max(0, strings.LastIndexByte(inner, '{'))]
	if move := p.count(inner).example; move != "" {
		p.file.Warn(t.line, warnOpenComment.With(board.Excerpt(move)))
	} else if inner != "" && (looksLikeSetting(inner) || !p.game.LooseNotation) {
		p.file.Warn(t.line, warnOpenComment.With(board.Excerpt(commentText(inner))))
	}
}

// strayBracket matches the end of a variation that a move's number or a smiley has closed.
var strayBracket = regexp.MustCompile(`(\s\d+|[:;]-?)\)$`)

// checkVariation warns of parentheses that may hold a part of the game, and not a variation on it.
func (p *parser) checkVariation(t token) {
	switch words := p.count(t.text); {
	case (p.previous == numberToken || p.previous == bareNumberToken) && strings.ContainsAny(t.text, "0123456789"):
		p.file.Warn(t.line, warnNotAMove.With(board.Excerpt(t.text)))
	case len(p.moves) == 0 && looksLikeSetting(t.text[1:len(t.text)-1]):
		p.file.Warn(t.line, warnSettingInText.With(board.Excerpt(t.text)))
	case p.line > t.line && words.moves > 0 && strayBracket.MatchString(t.text):
		p.file.Warn(t.line, warnOpenVariation.With(board.Excerpt(words.example)))
	}
}

var (
	bracketedName = regexp.MustCompile(`\[\s*(\pL+)`)
	settingWord   = regexp.MustCompile(`\d+(?:[xX×]\d+)?|(?i:player\d)|\pL+`)
)

// looksLikeSetting reports whether a text holds a piece of a tag, a position, or a name and a value that would make a tag.
func looksLikeSetting(text string) bool {
	if strings.Contains(text, `"]`) || strings.Contains(text, ":") && checkOpens([]board.Tag{{Name: "Position", Value: text}}) == nil {
		return true
	}
	for _, match := range bracketedName.FindAllStringSubmatch(text, maxTags) {
		if isKnown(match[1]) {
			return true
		}
	}
	// A slip may have put a mark anywhere in the name, even one of these.
	for _, end := range []int{strings.IndexAny(text, `:="`), strings.LastIndexAny(text, ":=")} {
		if end >= 0 && isNameAndValue(text[:end], strings.TrimSpace(text[end+1:])) {
			return true
		}
	}
	words := settingWord.FindAllString(text, maxTags)
	for i := 1; i < len(words); i++ {
		before, after := words[i-1], words[i]
		if isSetting(exactTag(before), after) || isSetting(exactTag(after), before) || i == 1 && isSetting(likelyTag(before), after) {
			return true
		}
	}
	if len(words) == 2 && strings.EqualFold(words[0], "Game") {
		return contains(games.Names(), words[1])
	}
	return len(words) == 1 && isSetupTag(words[0])
}

// isNameAndValue judges what stands on either side of a colon. A number or a side counts under any name but a mail's or PGN's.
func isNameAndValue(before, value string) bool {
	name := strings.Join(strings.FieldsFunc(before, isNotInWord), "")
	isForeign := strings.Contains(before, "-") || contains(customaryTags, name) || name != "" && isDigit(name[len(name)-1])
	_, err := board.ParseSize(value)
	return likelyTag(name) != "" || (err == nil || isSide(value)) && !isForeign
}

// isSetting reports whether a tag would set up or end a game.
func isSetting(name, value string) bool {
	if name == "Forfeit" || name == "Resigned" {
		return isSide(value)
	}
	for _, game := range games.All() {
		if game.HasOption(name) {
			_, err := game.Deal([]board.Tag{{Name: name, Value: value}}, 0)
			return err == nil || isDigit(value[0]) && name != "First" && name != "Start"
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

var (
	// commonTags are those that every game's records may hold.
	commonTags = strings.Fields("Format Plies Game Id Date Seed Assisted Result Forfeit Resigned")
	// customaryTags get no warning, however near to one of ours: PGN's, the archive's, and those of a clock and a match.
	customaryTags = strings.Fields("Event Site Round White Black Time Mode Annotator Opening ECO FirstResult Clock ClockSpent OutOfTime MatchGame Network")
	// synonyms holds the names that people give to a tag, in French or from memory.
	synonyms = map[string]string{
		"jeu": "Game", "taille": "Size", "damier": "Size", "board": "Size", "boardsize": "Size", "loups": "Wolves", "wolf": "Wolves",
		"départ": "Start", "depart": "Start", "premier": "First", "pertes": "Losses", "égalité": "Tie", "egalite": "Tie",
		"graine": "Seed", "résultat": "Result", "winner": "Result", "lamb": "LambName", "agneau": "LambName", "name": "LambName",
		"fen": "Position", "level": "WolvesMachine", "niveau": "WolvesMachine", "player1": "Player1Name", "player2": "Player2Name",
		"resignation": "Resigned", "resigns": "Resigned", "resign": "Resigned", "abandon": "Resigned", "forfeits": "Forfeit",
	}

	listTags   sync.Once
	tagsByGame = map[*games.Descriptor][]string{}
)

func contains(names []string, name string) bool {
	for _, each := range names {
		if len(each) == len(name) && strings.EqualFold(each, name) {
			return true
		}
	}
	return false
}

func capitalized(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

// tagsOf lists the tags that have a meaning in the records of a game or, given nil, of any.
// It makes its lists at the first call, since init functions may register games.
func tagsOf(game *games.Descriptor) []string {
	listTags.Do(func() {
		for _, each := range games.All() {
			names := append(append([]string(nil), commonTags...), each.Tags...)
			for _, option := range each.Options {
				names = append(names, capitalized(option.Name))
			}
			for _, side := range each.Sides {
				names = append(names, capitalized(side.Name)+"Name", capitalized(side.Name)+"Machine")
			}
			tagsByGame[each] = names
			tagsByGame[nil] = append(tagsByGame[nil], names...)
		}
	})
	return tagsByGame[game]
}

func isKnown(name string) bool { return contains(tagsOf(nil), name) }

// exactTag returns the tag that a word is the name or a synonym of, or "".
func exactTag(word string) string {
	word = strings.ToLower(word)
	if isKnown(word) {
		return capitalized(word)
	}
	return synonyms[word]
}

// likelyTag returns the tag that a name may have been meant for, or "".
func likelyTag(name string) string {
	const longName = 6 // From this many letters on, a name is still recognized after two slips.
	best := exactTag(name)
	if best != "" || name == "" || contains(customaryTags, name) {
		return best
	}
	name = strings.ToLower(name)
	fewest := 3
	for _, known := range tagsOf(nil) {
		allowed := ints.Min(2, 1+len(known)/longName)
		if ints.Abs(len(name)-len(known)) > allowed {
			continue
		}
		if slips := slipsBetween(name, strings.ToLower(known), allowed); slips <= allowed && slips < fewest {
			best, fewest = known, slips
		}
	}
	return best
}

// slipsBetween counts the letters to add, drop, change or swap to make one word the other. It may stop past a limit.
func slipsBetween(a, b string, limit int) int {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" || limit == 0 {
		return ints.Max(len(a), len(b))
	}
	fewest := ints.Min(slipsBetween(a[1:], b, limit-1), slipsBetween(a, b[1:], limit-1))
	fewest = ints.Min(fewest, slipsBetween(a[1:], b[1:], limit-1))
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		fewest = ints.Min(fewest, slipsBetween(a[2:], b[2:], limit-1))
	}
	return fewest + 1
}
