package dialog

import (
	"strconv"

	"bergerie/board"
)

const errNumber board.Reason = "%v: %q is not a whole number"

// Number reads the field into n, which an empty field leaves alone.
func (e *Entry) Number(n *int) (err error) {
	if e.Value() == "" {
		return nil
	}
	if *n, err = strconv.Atoi(e.Value()); err != nil {
		return errNumber.With(e.name, board.Excerpt(e.Value()))
	}
	return nil
}

// Size reads the field into size, which an empty field leaves alone.
func (e *Entry) Size(size *board.Size) (err error) {
	if e.Value() != "" {
		*size, err = board.ParseSize(e.Value())
	}
	return err
}

// Seed reads the field into seed, which an empty field leaves alone.
func (e *Entry) Seed(seed *uint64) (err error) {
	if e.Value() != "" {
		*seed, err = board.ParseSeed(e.Value())
	}
	return err
}

// FirstError returns the first of some errors that is not nil.
func FirstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}
