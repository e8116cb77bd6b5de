package record

// The parser reads this grammar. The scanner gives it the items, and the parser decides what a whole line is.
//
//	record    = { title | setting | item } [ signature ]
//	item      = tag | move | number | comment | variation | remark | note
//	tag       = "[" NAME VALUE "]"                  the value in any quotes, or none
//	setting   = NAME (":" | "=") VALUE              a whole line, with the name of a tag
//	move      = e1-d2 | e1d2 | e1 d2 | 3:4,5 | 3 4 5
//	number    = 12. | 12... | 12) | 12: | 12
//	comment   = "{" any text but "}" "}"
//	variation = "(" any text ")"                    comments and variations may nest in it
//	remark    = ("#" | ";" | "%") the rest of the line
//	note      = $1 | !? | 1-0 | 0-1 | 1/2-1/2 | *
//	title     = a line before the first move, that is not a line of moves
//	signature = a line "--" after the first move, and all that follows
//
// Any other word is taken for a move, so that playing it names it.

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"bergerie/board"
	"bergerie/board/games"
	"bergerie/save/internal/textfile"
)

const (
	maxTags = 1000
	// maxWords is several times the plies of the longest game.
	maxWords = 1 << 20
)

const (
	errManyWords board.Message = "there are more than %d moves and comments"
	errManyTags  board.Message = "there are more than %d tags"
	errTagTwice  board.Message = "the tag %s is given twice; a file holds one game"

	warnNoValue    board.Message = "the tag %s has no value"
	warnNumber     board.Message = "the number %s stands at move %d: is a move missing, or one too many?"
	warnStrayText  board.Message = "%q is neither a tag nor a move, and is kept as a comment"
	warnTagNotUsed board.Message = "%q is kept as a comment: %v"
)

// parser takes a text apart, before any move is played.
type parser struct {
	scanner
	file textfile.File
	// isPaste is true if the text may start in the middle of a game.
	isPaste bool
	// mayStartAgain is true while the game is only assumed.
	mayStartAgain bool

	tags     []board.Tag
	tagLines []int
	moves    []string
	lines    []int // This is the line of each move.
	comments []Comment
	titles   []token
	result   token // This is the last note such as 1-0.
	// settings stand among the comments until they prove sound, since a title may have the same form.
	settings []setting

	firstTagLine, tagCount       int
	previous                     tokenKind
	isMail, isMisnumbered        bool
	isAfterDashes, isInSignature bool
}

type setting struct {
	board.Tag
	line, comment int
	isUsed        bool
}

// parse reads a text in the notation of a game, and again in that of another if its tags name one.
func parse(data []byte, game *games.Descriptor, isPaste bool) (*parser, error) {
	file, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	p := newParser(file, game, isPaste)
	p.mayStartAgain = true
	err = p.takeLines()
	if named, unknown := games.ForTags(p.tags); unknown == nil && named != game && (!isPaste || p.hasSetup()) {
		p = newParser(file, named, isPaste)
		err = p.takeLines()
	}
	if err != nil {
		return nil, textfile.Explain(err, file.Warnings())
	}
	return p, nil
}

func newParser(file textfile.File, game *games.Descriptor, isPaste bool) *parser {
	const typicalTags, typicalPlies = 16, 64
	return &parser{
		scanner: scanner{game: game, text: file.Text, tagQuoting: -1}, file: file, isPaste: isPaste, firstTagLine: firstTagLine(file.Text),
		tags: make([]board.Tag, 0, typicalTags), tagLines: make([]int, 0, typicalTags),
		moves: make([]string, 0, typicalPlies), lines: make([]int, 0, typicalPlies),
	}
}

func (p *parser) takeLines() (err error) {
	for err == nil && p.nextLine() {
		if p.rest != "" && !p.takeSignature() {
			p.takeSetting()
		}
		err = p.takeItems()
	}
	p.useSettings()
	return err
}

// takeItems reads the rest of a line.
func (p *parser) takeItems() error {
	for len(p.moves)+len(p.comments) <= maxWords {
		if len(p.moves) == 0 && len(p.words) == 0 && p.isTitle() {
			p.addTitle(p.takeLine())
		}
		t, err := p.next()
		if err != nil || t.kind == endOfLine {
			return err
		}
		switch t.kind {
		case tagToken:
			if err := p.addTag(t); err != nil {
				return textfile.ErrLine.With(t.line, err)
			}
		case commentToken:
			p.checkComment(t)
			p.addComment(t.text[1 : len(t.text)-1])
		case variationToken:
			p.checkVariation(t)
			p.addComment(t.text)
		case remarkToken:
			p.addRemark(t.text)
		case noteToken:
			p.addComment(t.text)
		case resultToken:
			if t.text != "*" {
				p.result = t
				p.addComment(t.text)
			}
		case numberToken, bareNumberToken:
			p.addNumber(t)
		default:
			p.addMove(t)
		}
	}
	return textfile.ErrLine.With(p.line, errManyWords.With(maxWords))
}

func (p *parser) warn(cause error) { p.file.Warn(p.line, cause) }

func (p *parser) addMove(t token) {
	p.moves = append(p.moves, t.text)
	p.lines = append(p.lines, t.line)
	p.previous = moveToken
	p.isAfterDashes = false
}

// addNumber lets the numbers count pairs of moves from either side, or single moves.
func (p *parser) addNumber(t token) {
	if t.kind == bareNumberToken && p.previous == bareNumberToken {
		p.addMove(t) // Two in a row are a mistyped move.
		return
	}
	p.previous = t.kind
	// A paste may start at any number, unless that can be a piece of its move, as in 3 4 5 6.
	if p.isPaste && (t.kind == numberToken || len(p.words) > 0 && !isDigit(p.words[0][0])) {
		return
	}
	ply := len(p.moves)
	number, _ := strconv.Atoi(t.text)
	if t.text != "" && !p.isMisnumbered && number != ply/2+1 && number != (ply+1)/2+1 && number != ply+1 {
		p.isMisnumbered = true // After one gap they are all wrong, and one warning is enough.
		p.warn(warnNumber.With(board.Excerpt(t.text), ply/2+1))
	}
}

func (p *parser) addComment(text string) {
	if text := commentText(text); text != "" {
		p.comments = append(p.comments, Comment{Ply: len(p.moves), Text: text})
	}
}

// addRemark keeps as a comment a text that is not in braces, and reports whether it got a warning.
func (p *parser) addRemark(text string) bool {
	p.addComment(text)
	warning := p.checkRemark(strings.TrimSpace(text))
	if warning != nil {
		p.warn(warning)
	}
	return warning != nil
}

func (p *parser) addTag(t token) error {
	tag := p.lastTag
	p.tagCount++
	switch earlier := board.Lookup(p.tags, tag.Name); {
	case p.tagCount > maxTags:
		return errManyTags.With(maxTags)
	case earlier != "" && isKnown(tag.Name) && (earlier != tag.Value || len(p.moves) > 0):
		return errTagTwice.With(board.Excerpt(tag.Name))
	case tag.Value == "" && isKnown(tag.Name):
		// An empty seat is how a form says that nobody is named.
		if name := strings.ToLower(tag.Name); !strings.HasSuffix(name, "name") && !strings.HasSuffix(name, "machine") {
			p.warn(warnNoValue.With(tag.Name))
		}
	case tag.Value == "" && contains(customaryTags, tag.Name):
		p.addComment(t.text)
	case tag.Value == "" || p.moveLength(tag.Name) > 0:
		p.addRemark(t.text)
	default:
		p.tags = append(p.tags, tag)
		p.tagLines = append(p.tagLines, t.line)
	}
	if strings.EqualFold(tag.Name, "Format") {
		return CheckFormat(tag.Value) // What follows in a later format may look like damage.
	}
	if p.mayStartAgain && strings.EqualFold(tag.Name, "Game") {
		if named, err := games.Find(tag.Value); err == nil && named != p.game {
			p.text = "" // Reading on is of no use, since parse starts again in that game's notation.
		}
	}
	return nil
}

// label tells the title "[club] Friday's game" from a tag.
var label = regexp.MustCompile(`^\[[` + space + `]*` + tagName + `[` + space + `]*\][` + space + `]*[^` + space + `]`)

func opensWithLabel(line string) bool {
	if inside, _, _ := strings.Cut(line, "]"); strings.Contains(inside, `"`) {
		return false // This spares most tags the pattern, which is slow.
	}
	match := label.FindStringSubmatch(line)
	return match != nil && !isKnown(match[1])
}

// firstTagLine returns the number of the first line that opens with a tag, or 0.
func firstTagLine(text string) int {
	for number := 1; text != ""; number++ {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		line = unquoted(line)
		if strings.HasPrefix(line, "[") && !opensWithLabel(line) {
			return number
		}
	}
	return 0
}

// isTitle decides on the rest of a line that comes before the first move.
func (p *parser) isTitle() bool {
	p.rest = trimIndent(p.rest)
	isAboveTags := p.line < p.firstTagLine
	switch {
	case p.rest == "" || strings.IndexByte("{#%", p.rest[0]) >= 0 || p.rest[0] == ';' && (p.isAtStart() || !p.partsMoves(p.rest)):
		return false
	case p.rest[0] == '[':
		return p.tagCount == 0 && opensWithLabel(p.rest)
	case p.rest[0] == '(':
		return isAboveTags
	case p.game.MoveLength == nil:
		return p.tagCount == 0 && !p.isPaste && !p.count(p.run()).opensAsMoves // Any word may be a move of this game.
	}
	switch run := p.count(p.run()); {
	case run.words == 0:
		return !run.opensAsMoves && p.rest[0] != ';' && !p.isPaste
	case isAboveTags:
		return run.moves == 0 || !run.isMostlyMoves()
	default:
		return !run.opensAsMoves && !run.isMostlyMoves()
	}
}

func (p *parser) addTitle(line string) {
	if strings.TrimFunc(line, isNotInWord) == "" {
		return // This is a rule under a title, or an empty row of a table.
	}
	p.titles = append(p.titles, token{text: strings.TrimSpace(line), line: p.line})
	// Below the tags, text is more often a slip than a title.
	if hasWarning := p.addRemark(line); !hasWarning && p.tagCount > 0 && !p.isAfterDashes {
		p.warn(warnStrayText.With(board.Excerpt(line)))
	}
}

// takeSignature takes the line if it is a signature or its dashes. Dashes are only a rule across
// the page if the game goes on under them, unless they have the space that mail adds.
func (p *parser) takeSignature() bool {
	if !p.isInSignature && strings.TrimSpace(p.rest) == "--" && (p.rest != "--" || p.game.LooseNotation) {
		p.isAfterDashes = true
		p.isInSignature = p.takeLine() == "-- " && len(p.moves) > 0
		return true
	}
	if p.isAfterDashes && len(p.moves) > 0 {
		p.isInSignature = p.isInSignature || !p.goesOn()
		p.isAfterDashes = false
	}
	if p.isInSignature {
		p.addRemark(p.takeLine())
	}
	return p.isInSignature
}

// goesOn reports whether the line is a line of moves, or opens with a new tag.
func (p *parser) goesOn() bool {
	if p.rest[0] == '[' {
		tag, _ := cutTag(p.rest)
		return isKnown(tag.Name) && board.Lookup(p.tags, tag.Name) == ""
	}
	run := p.count(p.run())
	return run.moves > 0 && run.isMostlyMoves()
}

var (
	// settingOpening also matches a tag that has lost its first bracket, or both.
	settingOpening = regexp.MustCompile(`^[A-Za-z]\w*[` + space + `]*[:=` + quotes + `]`)
	mailHeaders    = strings.Fields("From To Subject De Objet Sujet")
)

// takeSetting takes the line if it is a setting, or the header of a mail.
func (p *parser) takeSetting() {
	if p.rest[0] < 'A' || p.rest[0] == '[' || len(p.moves) > 0 && !p.game.LooseNotation || !settingOpening.MatchString(p.rest) {
		return
	}
	text := "[" + strings.TrimSuffix(strings.TrimSpace(p.rest), "]") + "]"
	switch tag, length := cutTag(text); {
	case length < len(text) || tag.Value == "":
	case contains(mailHeaders, tag.Name) && len(p.moves) == 0 && p.tagCount == 0:
		p.isMail = true
		p.addTitle(p.takeLine())
	case !isKnown(tag.Name) || len(p.settings) == maxTags:
	case p.count(tag.Value).moves == 0 || contains([]string{"Position", "Date"}, tag.Name): // Moves must not be lost in a value.
		p.settings = append(p.settings, setting{Tag: tag, line: p.line, comment: len(p.comments)})
		p.addComment(p.takeLine())
	}
}

// useSettings makes a tag of each setting that fits with the other tags.
func (p *parser) useSettings() {
	if len(p.settings) == 0 {
		return
	}
	// One setting may need a later one. So they are tried together, then without each one, and only then in turn.
	cause, culprit := checkOpens(p.tagsWithout(-1)), -1
	for i := len(p.settings) - 1; i >= 0 && cause != nil && culprit < 0; i-- {
		if checkOpens(p.tagsWithout(i)) == nil {
			culprit = i
		}
	}
	for i, s := range p.settings {
		var misfit error
		switch earlier := board.Lookup(p.tags, s.Name); {
		case earlier == s.Value || p.isMail && strings.EqualFold(s.Name, "Date"):
			continue
		case earlier != "":
			misfit = errTagTwice.With(s.Name)
		case i == culprit:
			misfit = cause
		case cause != nil && culprit < 0:
			misfit = checkOpens(append(p.tags, s.Tag))
		}
		if misfit != nil {
			p.file.Warn(s.line, warnTagNotUsed.With(board.Excerpt(p.comments[s.comment].Text), misfit))
			continue
		}
		p.tags = append(p.tags, s.Tag)
		p.tagLines = append(p.tagLines, s.line)
		p.settings[i].isUsed = true
	}
}

// tagsWithout returns the tags and all the settings but one.
func (p *parser) tagsWithout(omitted int) []board.Tag {
	tags := append([]board.Tag(nil), p.tags...)
	for i, s := range p.settings {
		if i != omitted {
			tags = append(tags, s.Tag)
		}
	}
	return tags
}

func checkOpens(tags []board.Tag) error {
	if err := CheckFormat(board.Lookup(tags, "Format")); errors.Is(err, errTagValue) {
		return err
	}
	_, err := games.Open(tags, nil)
	return err
}
