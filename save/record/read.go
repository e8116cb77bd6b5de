package record

import (
	"regexp"
	"strconv"
	"strings"

	"bergerie/board"
	"bergerie/board/games"
	"bergerie/save/internal/textfile"
)

const (
	errEmpty       board.Message = "the file holds no game"
	errMove        board.Message = "line %d, move %d (%s): %v"
	errCut         board.Message = "the file is cut short: its tag Plies says %d moves, and it holds %d"
	errLaterFormat board.Message = "this file is in format %s, from a later version of Bergerie; this version reads format %d"
	errTagValue    board.Message = "%q is not a value for the tag %s"
	errChoice      board.Message = "%q is not a value for the tag %s: choose one of %s"

	warnTagInValue  board.Message = "the value of the tag %s takes in %s: give each tag its own brackets or line"
	warnMisspelt    board.Message = "the tag %s is unknown, and has no effect: did you mean %s?"
	warnOtherGame   board.Message = "the tag %s has no effect in the game %s"
	warnOverridden  board.Message = "the tag %s says %q, which the position contradicts; the position decides"
	warnResult      board.Message = "the result is given as %q, but the moves give %s; the moves decide"
	warnUnfinished  board.Message = "the result is given as %q, but the moves leave the game unfinished"
	warnLateEnding  board.Message = "the tag %s has no effect, since the moves end the game"
	warnTwoEndings  board.Message = "the tag %s has no effect, since the tag Forfeit ends the game"
	warnSizeInTitle board.Message = "the title says %s, but the board is %s: only a tag sets the size"
)

// Parse reads a record and checks it whole: every move of the result is legal. Each word
// of the text is used, or kept as a comment, or named in the error or in a warning.
func Parse(data []byte) (Record, error) {
	p, err := parse(data, games.All()[0], false)
	if err != nil {
		return Record{}, err
	}
	extra := p.extraTags()
	r, err := p.play()
	if err != nil {
		return Record{}, textfile.Explain(err, p.file.Warnings())
	}
	r.Extra = extra
	p.readTags(&r)
	p.checkSetup(r.Game)
	r.Comments = p.keptComments()
	r.readTimes()
	r.Warnings = p.file.Warnings()
	return r, nil
}

// secondName matches WolvesName in the value "Zoe WolvesName: Marc".
var secondName = regexp.MustCompile(`[\s",;](\w+) *[:="]`)

// extraTags returns the tags that mean nothing to the game, and warns of those that seem meant to.
func (p *parser) extraTags() (extra []board.Tag) {
	own := tagsOf(p.game)
	for i, tag := range p.tags {
		if strings.ContainsAny(tag.Value, `:="`) && strings.ContainsAny(tag.Value, " \t,;") {
			if match := secondName.FindStringSubmatch(tag.Value); match != nil && isKnown(match[1]) {
				p.file.Warn(p.tagLines[i], warnTagInValue.With(tag.Name, match[1]))
			}
		}
		if contains(own, tag.Name) {
			continue
		}
		extra = append(extra, tag)
		if isKnown(tag.Name) {
			p.file.Warn(p.tagLines[i], warnOtherGame.With(tag.Name, p.game.Name))
		} else if meant := p.tagMeant(tag.Name); meant != "" {
			p.file.Warn(p.tagLines[i], warnMisspelt.With(tag.Name, meant))
		}
	}
	return extra
}

// tagMeant is likelyTag, but also knows the players of PGN while the record names none of its own.
func (p *parser) tagMeant(name string) string {
	for side, colour := range []string{"White", "Black"} {
		own := capitalized(p.game.Sides[side].Name)
		if strings.EqualFold(name, colour) && p.find(own+"Name") < 0 && p.find(own+"Machine") < 0 {
			return own + "Name"
		}
	}
	return likelyTag(name)
}

func (p *parser) hasTag(matches func(name string) bool) bool {
	for _, tag := range p.tags {
		if matches(tag.Name) {
			return true
		}
	}
	return false
}

// play opens the game that the tags describe, and plays its moves.
func (p *parser) play() (Record, error) {
	if len(p.moves) == 0 && !p.hasTag(isKnown) {
		if len(p.titles) == 0 {
			return Record{}, errEmpty
		}
		p.addMove(p.titles[0]) // A title alone is more likely a first move gone wrong.
	}
	if err := CheckFormat(board.Lookup(p.tags, "Format")); err != nil {
		return Record{}, err
	}
	game, err := games.Open(p.tags, p.moves)
	if err != nil {
		return Record{}, p.blameTag(err)
	}
	state := game.Start()
	for ply, move := range p.moves {
		p.moves[ply], err = state.Play(move)
		if err != nil {
			if p.file.HasBadByte(p.lines[ply], move) {
				err = textfile.ErrNotUTF8
			}
			return Record{}, errMove.With(p.lines[ply], ply/2+1, strconv.Quote(board.Excerpt(move)), err)
		}
	}
	if plies, _ := strconv.Atoi(board.Lookup(p.tags, "Plies")); plies > len(p.moves) {
		return Record{}, errCut.With(plies, len(p.moves))
	}
	return Record{Game: game, Moves: p.moves, Outcome: state.Outcome()}, nil
}

// blameTag adds a line to the reason why a game did not open: that of the first tag with which the reason holds.
func (p *parser) blameTag(err error) error {
	for i, line := range p.tagLines {
		if _, sooner := games.Open(p.tags[:i+1], p.moves); sooner != nil && sooner.Error() == err.Error() {
			return textfile.ErrLine.With(line, err)
		}
	}
	return err
}

// readTags fills in what does not bear on the moves. A value that cannot be read is left out, with a warning.
func (p *parser) readTags(r *Record) {
	r.ID = board.Lookup(p.tags, "Id")
	for side, name := range r.Game.Sides() {
		machine, _ := p.game.BuiltIn(board.Lookup(p.tags, name+"Machine"))
		r.Seats[side] = Seat{Name: board.Lookup(p.tags, name+"Name"), Machine: machine}
	}
	r.readMatchTag()
	if warning := r.readClockTags(); warning != nil {
		p.file.Warn(p.tagLines[p.find(clockTag)], warning)
	}
	// Forfeit and Resigned come before Result, which they change.
	for _, name := range []string{"Plies", "Date", "Seed", "Assisted", "Forfeit", "Resigned", "Result"} {
		if i := p.find(name); i >= 0 {
			p.warnOfValue(p.tagLines[i], r.readValue(name, p.tags[i].Value))
		}
	}
	if p.result.text != "" {
		p.warnOfValue(p.result.line, r.checkResult(p.result.text))
	}
}

func (p *parser) find(name string) int {
	for i, tag := range p.tags {
		if len(tag.Name) == len(name) && strings.EqualFold(tag.Name, name) {
			return i
		}
	}
	return -1
}

// warnOfValue leaves a setting among the comments, if its value is wrong.
func (p *parser) warnOfValue(line int, warning error) {
	if warning == nil {
		return
	}
	p.file.Warn(line, warning)
	for i, s := range p.settings {
		p.settings[i].isUsed = s.isUsed && s.line != line
	}
}

// keptComments leaves out the settings that proved sound.
func (p *parser) keptComments() (kept []Comment) {
	for _, s := range p.settings {
		if s.isUsed {
			p.comments[s.comment].Text = ""
		}
	}
	for _, comment := range p.comments {
		if comment.Text != "" {
			kept = append(kept, comment)
		}
	}
	return kept
}

var sizeInText = regexp.MustCompile(`\b\d{1,3}[xX×]\d{1,3}\b`)

// checkSetup warns of what the tags and the titles say of the setup, and is not so.
func (p *parser) checkSetup(game board.Game) {
	for i, tag := range p.tags {
		if p.game.Contradicts != nil && p.game.HasTag(tag.Name) && p.find(tag.Name) == i && p.game.Contradicts(tag, p.tags) {
			p.file.Warn(p.tagLines[i], warnOverridden.With(tag.Name, board.Excerpt(tag.Value)))
		}
	}
	for _, title := range p.titles {
		if word := sizeInText.FindString(title.text); word != "" && !looksLikeSetting(title.text) {
			size, _ := board.ParseSize(word)
			if actual := games.Size(game); actual != "" && actual != size.String() {
				p.file.Warn(title.line, warnSizeInTitle.With(word, actual))
			}
			return
		}
	}
}

func (r *Record) readValue(name, value string) (err error) {
	switch name {
	case "Plies":
		if plies, err := strconv.Atoi(value); err != nil || plies < 0 {
			return errTagValue.With(board.Excerpt(value), name)
		}
	case "Date":
		r.Date, err = parseDate(value)
	case "Seed":
		r.Seed, err = board.ParseSeed(value)
	case "Assisted":
		r.Assisted = !strings.EqualFold(value, "no") // In doubt the game counts as assisted, so that it earns no level.
		if r.Assisted && !strings.EqualFold(value, "yes") {
			return errChoice.With(board.Excerpt(value), name, "yes, no")
		}
	case "Forfeit":
		return r.readLoser(name, value, board.Forfeit)
	case "Resigned":
		return r.readLoser(name, value, board.Resignation)
	case "Result":
		return r.checkResult(value)
	}
	return err
}

// readLoser ends a game that its moves leave unfinished, against the side that a tag names.
func (r *Record) readLoser(tag, value string, why board.Message) error {
	sides := r.Game.Sides()
	switch {
	case !contains(sides[:], value):
		return errChoice.With(board.Excerpt(value), tag, strings.Join(sides[:], ", "))
	case r.Outcome.Why == board.Forfeit:
		return warnTwoEndings.With(tag)
	case r.Outcome.Over:
		return warnLateEnding.With(tag)
	}
	r.Outcome = board.Outcome{Over: true, Why: why}
	if strings.EqualFold(value, sides[0]) {
		r.Outcome.Winner = 1
	}
	return nil
}

// checkResult takes 1-0 for a win by the side that moved first.
func (r *Record) checkResult(value string) error {
	agrees := strings.EqualFold(value, r.Result())
	switch value {
	case "*":
		agrees = !r.Outcome.Over
	case "1-0":
		agrees = r.Outcome.WonBy(r.Game.Start().Turn())
	case "0-1":
		agrees = r.Outcome.WonBy(r.Game.Start().Turn().Other())
	case "1/2-1/2", "½-½":
		agrees = r.Outcome.Draw
	}
	switch {
	case agrees:
		return nil
	case !r.Outcome.Over:
		return warnUnfinished.With(board.Excerpt(value))
	}
	return warnResult.With(board.Excerpt(value), r.Result())
}

// CheckFormat returns an error unless a file of some format can be read. A file that names none can.
func CheckFormat(value string) error {
	version, err := strconv.ParseFloat(value, 64)
	switch {
	case version > formatVersion:
		return errLaterFormat.With(board.Excerpt(value), formatVersion)
	case value != "" && (err != nil || version != formatVersion):
		return errTagValue.With(board.Excerpt(value), "Format")
	}
	return nil
}
