package save

import (
	"errors"
	"io/fs"
	"syscall"

	"bergerie/board"
)

// Reasons that a caller may want to tell apart.
const (
	ErrLaterFormat board.Message = "this file is in format %s, from a later version of Bergerie; this version reads format %d"
	ErrTooLarge    board.Message = "the file is larger than the limit of %d MiB"
	ErrExists      board.Message = "there is already a file named %s"
	// ErrWarning names a file that was read all the same.
	ErrWarning      board.Message = "warning: %s: %v"
	ErrNoUnfinished board.Message = "there is no unfinished game"
)

const (
	errFile      board.Message = "%s: %v"
	errWrite     board.Message = "cannot write in %s: %v"
	errLine      board.Message = "line %d: %v"
	errMove      board.Message = "line %d, move %d (%s): %v"
	errEmpty     board.Message = "the file holds no game"
	errBinary    board.Message = "this is not a text file"
	errZeroBytes board.Message = "this is not a text file, or it is UTF-16 with no byte-order mark: save it as UTF-8"
	errNotUTF8   board.Message = "a byte is not UTF-8: save the file as UTF-8"
	errLongLine  board.Message = "the line is longer than the limit of %d MiB"
	errManyWords board.Message = "there are more than %d moves and comments"
	errOpenRound board.Message = "a variation opens with ( and never closes"
	errPerhaps   board.Message = "%v; see also %v"
	errTag       board.Message = `%q is not a tag: write it like [Size "8x8"]`
	errTagTwice  board.Message = "the tag %s is given twice; a file holds one game"
	errTagValue  board.Message = "%q is not a value for the tag %s"
	errNoTag     board.Message = "the tag %s is missing"
	errManyTags  board.Message = "there are more than %d tags"
	errOpenBrace board.Message = "a comment opens with { and never closes"
	errCut       board.Message = "the file is cut short: its tag Plies says %d moves, and it holds %d"
	errName      board.Message = `a name has 1 to %d characters, does not start with a dot, and holds none of / \ : * ? " < > |`

	errMissing  board.Message = "no such file"
	errDenied   board.Message = "permission denied"
	errFull     board.Message = "the disk is full"
	errReadOnly board.Message = "the disk is read-only"
	errFolder   board.Message = "this is a folder, not a file"
	errNoFolder board.Message = "a file stands where a folder should be"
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
