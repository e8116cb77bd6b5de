package save

import (
	"errors"
	"io/fs"
	"syscall"

	"bergerie/board"
)

// Reasons that a caller may want to tell apart.
const (
	ErrExists board.Message = "there is already a file named %s"
	// ErrWarning names a file that was read all the same.
	ErrWarning      board.Message = "warning: %s: %v"
	ErrNoUnfinished board.Message = "there is no unfinished game"
)

const (
	errFile  board.Message = "%s: %v"
	errWrite board.Message = "cannot write in %s: %v"
	errName  board.Message = `a name has 1 to %d characters, does not start with a dot, and holds none of / \ : * ? " < > |`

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

// firstWarning names a file with the first of its warnings. It is nil if there is none.
func firstWarning(path string, warnings []error) error {
	if len(warnings) == 0 {
		return nil
	}
	return ErrWarning.With(path, warnings[0])
}

// isDamage tells the error of a file that could not be read from a warning.
func isDamage(err error) bool { return err != nil && !errors.Is(err, ErrWarning) }
