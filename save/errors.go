package save

import (
	"errors"
	"io/fs"
	"syscall"

	"bergerie/board"
)

// Reasons that a caller may want to tell apart.
const (
	ErrLaterFormat board.Reason = "this file is in format %s, from a later version of Bergerie; this version reads format %d"
	ErrTooLarge    board.Reason = "the file is larger than the limit of %d MiB"
	ErrExists      board.Reason = "there is already a file named %s"
	// ErrWarning names a file that was read all the same.
	ErrWarning      board.Reason = "warning: %s: %v"
	ErrNoUnfinished board.Reason = "there is no unfinished game"
)

const (
	errFile      board.Reason = "%s: %v"
	errWrite     board.Reason = "cannot write in %s: %v"
	errLine      board.Reason = "line %d: %v"
	errMove      board.Reason = "line %d, move %d (%s): %v"
	errEmpty     board.Reason = "the file holds no game"
	errBinary    board.Reason = "this is not a text file"
	errZeroBytes board.Reason = "this is not a text file, or it is UTF-16 with no byte-order mark: save it as UTF-8"
	errNotUTF8   board.Reason = "a byte is not UTF-8: save the file as UTF-8"
	errLongLine  board.Reason = "the line is longer than the limit of %d MiB"
	errManyWords board.Reason = "there are more than %d moves and comments"
	errOpenRound board.Reason = "a variation opens with ( and never closes"
	errPerhaps   board.Reason = "%v; see also %v"
	errTag       board.Reason = `%q is not a tag: write it like [Size "8x8"]`
	errTagTwice  board.Reason = "the tag %s is given twice; a file holds one game"
	errTagValue  board.Reason = "%q is not a value for the tag %s"
	errNoTag     board.Reason = "the tag %s is missing"
	errManyTags  board.Reason = "there are more than %d tags"
	errOpenBrace board.Reason = "a comment opens with { and never closes"
	errCut       board.Reason = "the file is cut short: its tag Plies says %d moves, and it holds %d"
	errName      board.Reason = `a name has 1 to %d characters, does not start with a dot, and holds none of / \ : * ? " < > |`

	errMissing  board.Reason = "no such file"
	errDenied   board.Reason = "permission denied"
	errFull     board.Reason = "the disk is full"
	errReadOnly board.Reason = "the disk is read-only"
	errFolder   board.Reason = "this is a folder, not a file"
	errNoFolder board.Reason = "a file stands where a folder should be"
)

// plain returns the cause of a system error without its path, in words that can be translated.
func plain(err error) error {
	for _, known := range [][2]error{
		{fs.ErrNotExist, errMissing}, {fs.ErrPermission, errDenied}, {syscall.ENOSPC, errFull}, {syscall.EDQUOT, errFull},
		{syscall.EROFS, errReadOnly}, {syscall.EISDIR, errFolder}, {syscall.ENOTDIR, errNoFolder},
	} {
		if errors.Is(err, known[0]) {
			return known[1]
		}
	}
	var withPath *fs.PathError
	if errors.As(err, &withPath) {
		return withPath.Err
	}
	return err
}
