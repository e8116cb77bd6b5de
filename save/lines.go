package save

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/transform"

	"bergerie/board"
	"bergerie/save/internal/textfile"
)

// maxLineBytes is the size of the longest line of a stream.
const maxLineBytes = 1 << 20

const errLongLine board.Message = "the line is longer than the limit of %d MiB"

// Lines reads a stream in the encodings and with the line ends of a record. It gives each line as it arrives.
type Lines struct {
	scanner     *bufio.Scanner
	afterReturn bool
}

// NewLines returns the lines of a stream.
func NewLines(stream io.Reader) *Lines {
	l := &Lines{scanner: bufio.NewScanner(transform.NewReader(stream, textfile.Decoder()))}
	l.scanner.Buffer(nil, maxLineBytes)
	l.scanner.Split(l.split)
	return l
}

// split ends a line at CR without waiting to see if LF follows.
func (l *Lines) split(data []byte, atEnd bool) (advance int, line []byte, err error) {
	start := 0
	if l.afterReturn && len(data) > 0 && data[0] == '\n' {
		start = 1
	}
	if length := bytes.IndexAny(data[start:], "\r\n"); length >= 0 {
		end := start + length
		l.afterReturn = data[end] == '\r'
		return end + 1, data[start:end], nil
	}
	if atEnd && len(data) > start {
		return len(data), data[start:], nil
	}
	return 0, nil, nil
}

// Scan waits for the next line, and reports whether there is one.
func (l *Lines) Scan() bool { return l.scanner.Scan() }

// Text returns the line, or why it is not text.
func (l *Lines) Text() (string, error) {
	line, err := textfile.Decode(l.scanner.Bytes())
	if err == nil && !utf8.Valid(l.scanner.Bytes()) {
		return "", textfile.ErrNotUTF8
	}
	return line.Text, err
}

// Err returns why Scan failed, or nil at the end of the stream.
func (l *Lines) Err() error {
	if errors.Is(l.scanner.Err(), bufio.ErrTooLong) {
		return errLongLine.With(maxLineBytes >> 20)
	}
	return plain(l.scanner.Err())
}
