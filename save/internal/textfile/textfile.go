// Package textfile turns the bytes of a user's file into text, and collects the warnings about its lines.
// Records, settings, scenarios and worlds all go through it.
package textfile

import (
	"errors"
	"sort"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"bergerie/board"
)

// The limits of a file. The one on warnings keeps a file that is wrong throughout from flooding the screen.
const (
	MaxBytes    = 16 << 20
	MaxWarnings = 20
)

// The messages that every reader of a file gives.
const (
	ErrLine    board.Message = "line %d: %v"
	ErrBinary  board.Message = "this is not a text file"
	ErrNotUTF8 board.Message = "a byte is not UTF-8: save the file as UTF-8"

	errTooLarge  board.Message = "the file is larger than the limit of %d MiB"
	errZeroBytes board.Message = "this is not a text file, or it is UTF-16 with no byte-order mark: save it as UTF-8"
	errSeeAlso   board.Message = "%v; see also %v"
	warnMore     board.Message = "more warnings from here on: %d"
)

// Replacement stands for bytes that are not UTF-8.
const Replacement = "\ufffd"

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// File is a decoded file.
type File struct {
	// Text is valid UTF-8, and its lines end in LF.
	Text string

	badLines []int // These lines, in order, had a byte that is not UTF-8.
	warnings []warning
	// more counts the warnings past the limit, and moreLine is the first of their lines.
	more, moreLine int
}

type warning struct {
	line  int
	cause error
}

// Decoder reads UTF-8, unless a byte-order mark says UTF-16. UTF-8 passes as it is, since x/text's
// decoder would make a bad byte look like a U+FFFD that the file really holds.
func Decoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// Decode reads the bytes of a file. Each line that is not UTF-8 gets a warning.
func Decode(data []byte) (File, error) {
	if len(data) > MaxBytes {
		return File{}, errTooLarge.With(MaxBytes >> 20)
	}
	data, _, err := transform.Bytes(Decoder(), data)
	if err != nil {
		return File{}, ErrBinary
	}
	// Files that were joined keep their marks, and DOS ends a text with Ctrl-Z.
	f := File{Text: strings.TrimSuffix(strings.TrimLeft(string(data), "\ufeff"), "\x1a")}
	if strings.Contains(f.Text, "\x00") {
		return File{}, errZeroBytes
	}
	if strings.Contains(f.Text, "\r") {
		f.Text = lineEnds.Replace(f.Text)
	}
	if utf8.ValidString(f.Text) {
		return f, nil
	}
	for i, line := range strings.Split(f.Text, "\n") {
		if !utf8.ValidString(line) {
			f.badLines = append(f.badLines, i+1)
			f.Warn(i+1, ErrNotUTF8)
		}
	}
	f.Text = strings.ToValidUTF8(f.Text, Replacement)
	return f, nil
}

// HasBadByte reports whether a byte that is not UTF-8 stood in some words of a line.
func (f *File) HasBadByte(line int, words string) bool {
	i := sort.SearchInts(f.badLines, line)
	return i < len(f.badLines) && f.badLines[i] == line && strings.Contains(words, Replacement)
}

// Warn notes what is doubtful on a line of a file that can still be read.
func (f *File) Warn(line int, cause error) {
	if len(f.warnings) < MaxWarnings {
		f.warnings = append(f.warnings, warning{line, cause})
		return
	}
	if f.more == 0 || line < f.moreLine {
		f.moreLine = line
	}
	f.more++
}

// Warnings returns the warnings in the order of their lines.
func (f *File) Warnings() (list []error) {
	sorted := append([]warning(nil), f.warnings...)
	sort.SliceStable(sorted, func(i, j int) bool { return sorted[i].line < sorted[j].line })
	for _, each := range sorted {
		list = append(list, ErrLine.With(each.line, each.cause))
	}
	if f.more > 0 {
		list = append(list, ErrLine.With(f.moreLine, warnMore.With(f.more)))
	}
	return list
}

// Explain adds the first of some warnings to an error, since what went unread is its likely cause.
func Explain(err error, warnings []error) error {
	if len(warnings) == 0 || errors.Is(err, ErrNotUTF8) {
		return err
	}
	return errSeeAlso.With(err, warnings[0])
}
