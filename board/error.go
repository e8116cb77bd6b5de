package board

import "fmt"

// Message is a text for the user: a label, a sentence or a kind of error. It is
// written in English, as a format for package fmt, and that text is also the key
// under which a screen finds its translation.
type Message string

// Reason says why a robot acted as it did. It is translated as a Message is.
type Reason string

// Messages that more than one game gives.
const (
	ErrGameOver Message = "the game is over"
	Forfeit     Message = "the opponent forfeits"
	Resignation Message = "the opponent resigns"
	OutOfTime   Message = "the opponent runs out of time"
	ErrSeed     Message = "%q is not a seed: write a whole number, 0 or more, of at most 19 digits"
	ErrSize     Message = "%q is not a size: write the width, then the height, as in 8x8"
)

// Error lets a message serve as an error.
func (m Message) Error() string { return string(m) }

// With returns an error that fills the format with details and matches m
// under errors.Is.
func (m Message) With(details ...any) error { return &Error{Reason: m, Details: details} }

// Error is a Message with the details of one case.
type Error struct {
	Reason  Message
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
	const maxRunes = 40
	count := 0
	for at := range text {
		count++
		if count > maxRunes {
			return text[:at] + "..."
		}
	}
	return text
}
