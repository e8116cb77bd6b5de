package main

import (
	"errors"
	"regexp"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"bergerie/board"
)

const (
	errNotDecimal board.Message = "--%s takes a whole number in decimal digits, such as 10, not %q"
	errNotNumber  board.Message = "--%s takes a number in decimal digits, such as 0.5, not %q"
	errNoUnit     board.Message = "--%s %s has no unit: write %ss for seconds, %sms for milliseconds or %sm for minutes"
	errNotTime    board.Message = "--%s takes a time with its unit, such as 500ms, 5s or 2m, not %q"
	errOutOfRange board.Message = "%s is out of range for --%s"
)

var (
	// wholeNumber leaves out of its groups the zeros that pflag would take as the mark of octal.
	wholeNumber   = regexp.MustCompile(`^(?:\+|(-))?0*([0-9]+)$`)
	decimalNumber = regexp.MustCompile(`^[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)$`)
)

// readNumbersPlainly has the numbers and times of a command, and of those under it, read as people
// write them. pflag reads them as Go does, so that 010 would be 8.
func readNumbersPlainly(root *cobra.Command) {
	wrapNumbers(root)
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		var refused numberError
		if errors.As(err, &refused) {
			return refused.error
		}
		return err
	})
}

func wrapNumbers(command *cobra.Command) {
	command.Flags().VisitAll(wrapNumber)
	command.PersistentFlags().VisitAll(wrapNumber)
	for _, sub := range command.Commands() {
		wrapNumbers(sub)
	}
}

func wrapNumber(flag *pflag.Flag) {
	if _, done := flag.Value.(numberFlag); done {
		return
	}
	switch strings.TrimRight(flag.Value.Type(), "0123456789") {
	case "int", "uint":
		flag.Value = numberFlag{flag.Value, flag.Name, setWhole}
	case "float":
		flag.Value = numberFlag{flag.Value, flag.Name, setFraction}
	case "duration":
		flag.Value = numberFlag{flag.Value, flag.Name, setTime}
	}
}

// numberFlag keeps the type and the text of the value that it wraps, and so its help.
type numberFlag struct {
	pflag.Value
	name string
	set  func(value pflag.Value, name, text string) error
}

// numberError needs none of the words that pflag puts around an error.
type numberError struct{ error }

func (f numberFlag) Set(text string) error {
	if err := f.set(f.Value, f.name, strings.TrimSpace(text)); err != nil {
		return numberError{err}
	}
	return nil
}

func setWhole(value pflag.Value, name, text string) error {
	parts := wholeNumber.FindStringSubmatch(text)
	if parts == nil {
		return errNotDecimal.With(name, board.Excerpt(text))
	}
	if err := value.Set(parts[1] + parts[2]); err != nil {
		return errOutOfRange.With(board.Excerpt(text), name)
	}
	return nil
}

func setFraction(value pflag.Value, name, text string) error {
	if !decimalNumber.MatchString(text) {
		return errNotNumber.With(name, board.Excerpt(text))
	}
	return value.Set(text)
}

func setTime(value pflag.Value, name, text string) error {
	err := value.Set(text)
	switch short := board.Excerpt(text); {
	case err == nil:
		return nil
	case decimalNumber.MatchString(text):
		return errNoUnit.With(name, short, short, short, short)
	default:
		return errNotTime.With(name, short)
	}
}
