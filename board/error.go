package board

import "fmt"

// Reason is a kind of rule error. Its text is the English format of the
// message, and also the key under which a screen finds a translation.
type Reason string

// Reasons that more than one game gives.
const (
	ErrGameOver Reason = "the game is over"
	Forfeit     Reason = "the opponent forfeits"
	ErrSeed     Reason = "%q is not a seed: write a whole number, 0 or more, of at most 19 digits"
	ErrSize     Reason = "%q is not a size: write the width, then the height, as in 8x8"
)

func (r Reason) Error() string { return string(r) }

// With returns an error that fills the format with details and matches r
// under errors.Is.
func (r Reason) With(details ...any) error { return &Error{Reason: r, Details: details} }

// Error is a Reason with the details of one case.
type Error struct {
	Reason  Reason
	Details []any
}

func (e *Error) Error() string { return fmt.Sprintf(string(e.Reason), e.Details...) }

// Is reports whether target is the error's Reason.
func (e *Error) Is(target error) bool { return target == e.Reason }

// Unwrap returns the first detail that is itself an error.
func (e *Error) Unwrap() error {
	for _, detail := range e.Details {
		if cause, ok := detail.(error); ok {
			return cause
		}
	}
	return nil
}

// Excerpt shortens a user's text so that an error can quote it.
func Excerpt(text string) string {
	const longest = 40
	count := 0
	for at := range text {
		if count++; count > longest {
			return text[:at] + "..."
		}
	}
	return text
}
