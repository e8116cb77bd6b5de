package save

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// maxBytes is the size of the largest file that is read.
	maxBytes = 16 << 20
	// maxLineBytes is the size of the longest line of a stream.
	maxLineBytes = 1 << 20
)

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// byMark turns UTF-16 into UTF-8 if a byte-order mark says so, and leaves other bytes for asText.
func byMark() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

// asText reads UTF-8, or else Windows-1252, which takes in Latin-1.
func asText(data []byte) (text string, err error) {
	if !utf8.Valid(data) {
		data, err = charmap.Windows1252.NewDecoder().Bytes(data)
	}
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", errZeroBytes
	}
	// Files that were joined keep their marks, and DOS ends a text with Ctrl-Z.
	return strings.TrimSuffix(strings.TrimLeft(string(data), "\ufeff"), "\x1a"), nil
}

// decode returns a file's text with plain line ends.
func decode(data []byte) (string, error) {
	if len(data) > maxBytes {
		return "", ErrTooLarge.With(maxBytes >> 20)
	}
	data, _, err := transform.Bytes(byMark(), data)
	if err != nil {
		return "", errBinary
	}
	text, err := asText(data)
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	return text, err
}

// Lines reads a stream in the encodings and with the line ends of a record. It gives each line as it arrives.
type Lines struct {
	scanner     *bufio.Scanner
	afterReturn bool
}

// NewLines returns the lines of a stream.
func NewLines(stream io.Reader) *Lines {
	l := &Lines{scanner: bufio.NewScanner(transform.NewReader(stream, byMark()))}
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
func (l *Lines) Text() (string, error) { return asText(l.scanner.Bytes()) }

// Err returns why Scan failed, or nil at the end of the stream.
func (l *Lines) Err() error {
	if errors.Is(l.scanner.Err(), bufio.ErrTooLong) {
		return errLongLine.With(maxLineBytes >> 20)
	}
	return plain(l.scanner.Err())
}
