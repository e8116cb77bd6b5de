package save

import (
	"errors"
	"strings"

	"bergerie/board"
	"bergerie/board/games"
)

// mailHeaders show that a line such as "Date: Fri, 25 Dec 2026" is the mail's, and not the game's.
var mailHeaders = map[string]bool{"from": true, "to": true, "subject": true, "de": true, "objet": true, "sujet": true}

// bareTag is a line such as "Size: 10x10". It stands as a comment until the whole
// file shows that it can be a tag, since a title may have the same form.
type bareTag struct {
	board.Tag
	line    int
	comment int // its place among the comments
}

// cutBareTag reads NAME: VALUE, NAME = VALUE, and a tag that has lost its first bracket or both.
func cutBareTag(line string) (tag board.Tag, ok bool) {
	name, rest := cutName(line)
	rest = strings.TrimSpace(rest)
	if name == "" || rest == "" || isDigit(name[0]) {
		return tag, false
	}
	if !strings.ContainsRune(":="+quotes, []rune(board.Excerpt(rest))[0]) {
		return tag, false
	}
	tag, rest, ok = cutTag(strings.TrimSuffix(strings.TrimSpace(line), "]") + "]")
	return tag, ok && rest == "" && tag.Value != ""
}

// scanBareTag takes the line if it is a known tag without brackets, or a mail's header.
func (s *scanner) scanBareTag(line string) (taken bool) {
	if !isLetter(line[0]) || len(s.moves) > 0 && !s.spelling().game.LooseNotation {
		return false
	}
	tag, ok := cutBareTag(line)
	switch {
	case !ok:
		return false
	case mailHeaders[strings.ToLower(tag.Name)] && len(s.moves) == 0 && s.tagCount == 0:
		s.isMail = true
		s.keepTitle(line)
		return true
	case !isKnown(tag.Name) || len(s.bareTags) == maxTags:
		return false
	case !strings.EqualFold(tag.Name, "Position") && s.spelling().count(tag.Value).moves > 0 && !strings.EqualFold(tag.Name, "Date"):
		return false // the moves have run on from it
	}
	s.bareTags = append(s.bareTags, bareTag{tag, s.line, len(s.comments)})
	s.keep(line)
	return true
}

// settleBareTags makes a tag of each that fits with the others, and leaves the rest as comments.
func (s *scanner) settleBareTags() {
	if len(s.bareTags) == 0 {
		return
	}
	var fitting []bareTag
	for _, tag := range s.bareTags {
		switch earlier := board.Lookup(s.tagsWith(fitting), tag.Name); {
		case s.isMail && strings.EqualFold(tag.Name, "Date"):
		case earlier == "":
			fitting = append(fitting, tag)
		case earlier != tag.Value:
			s.leaveAsComment(tag, errTagTwice.With(tag.Name))
		}
	}
	s.standIns = map[int]int{}
	for _, tag := range s.withoutMisfits(fitting) {
		s.tags, s.tagLines = append(s.tags, tag.Tag), append(s.tagLines, tag.line)
		s.standIns[tag.line] = tag.comment
	}
}

// keptComments leaves out the comments that stood in for tags which proved sound.
func (d *document) keptComments() (kept []Comment) {
	if len(d.standIns) == 0 {
		return d.comments
	}
	used := map[int]bool{}
	for _, place := range d.standIns {
		used[place] = true
	}
	for place, comment := range d.comments {
		if !used[place] {
			kept = append(kept, comment)
		}
	}
	return kept
}

// withoutMisfits leaves out the one tag, or else all those of the setup, that keep the game from opening.
func (s *scanner) withoutMisfits(bare []bareTag) []bareTag {
	cause := s.tryOpening(bare)
	if cause == nil {
		return bare
	}
	for i := len(bare) - 1; i >= 0; i-- {
		others := append(append([]bareTag(nil), bare[:i]...), bare[i+1:]...)
		if s.tryOpening(others) == nil {
			s.leaveAsComment(bare[i], cause)
			return others
		}
	}
	if s.tryOpening(nil) != nil {
		return bare // the fault lies elsewhere
	}
	var fitting []bareTag
	for _, tag := range bare {
		if err := s.tryOpening(append(fitting, tag)); err != nil {
			s.leaveAsComment(tag, err)
		} else {
			fitting = append(fitting, tag)
		}
	}
	return fitting
}

func (s *scanner) tryOpening(bare []bareTag) error {
	tags := s.tagsWith(bare)
	if err := checkFormat(board.Lookup(tags, "Format")); errors.Is(err, errTagValue) {
		return err
	}
	_, err := games.Open(tags, nil)
	return err
}

func (s *scanner) tagsWith(bare []bareTag) []board.Tag {
	tags := append([]board.Tag(nil), s.tags...)
	for _, tag := range bare {
		tags = append(tags, tag.Tag)
	}
	return tags
}

func (s *scanner) leaveAsComment(tag bareTag, cause error) {
	s.warnings.add(tag.line, warnTagUnused.With(board.Excerpt(s.comments[tag.comment].Text), cause))
}
