package save

import (
	"errors"
	"sort"

	"bergerie/board"
)

// maxWarnings keeps a file that is wrong throughout from flooding the screen.
const maxWarnings = 20

const (
	warnMore        board.Message = "more warnings from here on: %d"
	warnMoveInText  board.Message = "%q looks like a move, but it is in a title or a remark, and is not played"
	warnTagInText   board.Message = `%q looks like a setting, but is kept as a comment: write a tag like [Size "8x8"]`
	warnTagUnused   board.Message = "%q is kept as a comment: %v"
	warnStrayText   board.Message = "%q is neither a tag nor a move, and is kept as a comment"
	warnInnerBrace  board.Message = "the comment that opens here takes in %q and another {: is its } missing?"
	warnOpenRound   board.Message = "the variation that opens here takes in %q, and ends by chance: is its ) missing?"
	warnNotAMove    board.Message = "%q stands where a move should, and is kept as a comment: write the move with no parentheses"
	warnTagInValue  board.Message = "the value of the tag %s takes in %s: give each tag its own brackets or line"
	warnNumber      board.Message = "the number %s stands at move %d: is a move missing, or one too many?"
	warnMisspelt    board.Message = "the tag %s is unknown, and has no effect: did you mean %s?"
	warnOtherGame   board.Message = "the tag %s has no effect in the game %s"
	warnNoValue     board.Message = "the tag %s has no value"
	warnChoice      board.Message = "%q is not a value for the tag %s: choose one of %s"
	warnOverridden  board.Message = "the tag %s says %q, which the position contradicts; the position decides"
	warnResult      board.Message = "the result is given as %q, but the moves give %s; the moves decide"
	warnUnfinished  board.Message = "the result is given as %q, but the moves leave the game unfinished"
	warnLateEnding  board.Message = "the tag %s has no effect, since the moves end the game"
	warnTwoEndings  board.Message = "the tag %s has no effect, since the tag Forfeit ends the game"
	warnSizeInTitle board.Message = "the title says %s, but the board is %s: only a tag sets the size"
	warnCut         board.Message = "the file is cut short, as after a power cut: the game goes on from its last whole move"
	warnDate        board.Message = "%q is not a date: write it like 2026-12-25"
	warnTwoDates    board.Message = "the date %q can be read in two ways: write %s or %s"
)

type warning struct {
	line  int
	cause error
}

// warnings collects what is doubtful in a file that can still be read.
type warnings struct {
	kept     []warning
	more     int
	moreLine int // the first line of those not kept
}

func (w *warnings) add(line int, cause error) {
	if len(w.kept) < maxWarnings {
		w.kept = append(w.kept, warning{line, cause})
		return
	}
	if w.more == 0 || line < w.moreLine {
		w.moreLine = line
	}
	w.more++
}

// list returns the warnings in the order of their lines.
func (w *warnings) list() []error {
	if len(w.kept) == 0 {
		return nil
	}
	sort.SliceStable(w.kept, func(i, j int) bool { return w.kept[i].line < w.kept[j].line })
	var list []error
	for _, each := range w.kept {
		list = append(list, errLine.With(each.line, each.cause))
	}
	if w.more > 0 {
		list = append(list, errLine.With(w.moreLine, warnMore.With(w.more)))
	}
	return list
}

// explain adds the first warning to an error, since a tag or a move that went unread is its likely cause.
func (w *warnings) explain(err error) error {
	if len(w.kept) == 0 || errors.Is(err, errNotUTF8) {
		return err
	}
	return errPerhaps.With(err, w.list()[0])
}

// firstWarning names a file with the first of its warnings. It is nil if there is none.
func firstWarning(path string, warnings []error) error {
	if len(warnings) == 0 {
		return nil
	}
	return ErrWarning.With(path, warnings[0])
}

// isDamage tells the error of a file that could not be read from a warning.
func isDamage(err error) bool { return err != nil && !errors.Is(err, ErrWarning) }
