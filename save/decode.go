package save

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"sort"
	"strings"
	"unicode/utf8"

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

// byMark reads UTF-8, unless a byte-order mark says UTF-16. UTF-8 passes as it is, since x/text's
// decoder would make a bad byte look like a U+FFFD that the file really holds.
func byMark() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

func asText(data []byte) (string, error) {
	if bytes.IndexByte(data, 0) >= 0 {
		return "", errZeroBytes
	}
	// Files that were joined keep their marks, and DOS ends a text with Ctrl-Z.
	return strings.TrimSuffix(strings.TrimLeft(string(data), "\ufeff"), "\x1a"), nil
}

// replacement stands for bytes that are not UTF-8.
const replacement = "\ufffd"

// badLines holds, in order, the numbers of the lines that had a byte that is not UTF-8.
type badLines []int

func findBadLines(text string) (bad badLines) {
	for number := 1; text != ""; number++ {
		var line string
		line, text, _ = strings.Cut(text, "\n")
		if !utf8.ValidString(line) {
			bad = append(bad, number)
		}
	}
	return bad
}

// spoil reports whether a bad byte stood in some words of a line.
func (b badLines) spoil(line int, words string) bool {
	if !strings.Contains(words, replacement) {
		return false
	}
	i := sort.SearchInts(b, line)
	return i < len(b) && b[i] == line
}

func (b badLines) addTo(w *warnings) {
	for _, line := range b {
		w.add(line, errNotUTF8)
	}
}

func (b badLines) warnings() []error {
	var w warnings
	b.addTo(&w)
	return w.list()
}

// explain adds the first bad line to an error, as its likely cause.
func (b badLines) explain(err error) error {
	if len(b) == 0 {
		return err
	}
	return errPerhaps.With(err, errLine.With(b[0], errNotUTF8))
}

// decode returns a file's text as valid UTF-8, with plain line ends.
func decode(data []byte) (string, badLines, error) {
	if len(data) > maxBytes {
		return "", nil, ErrTooLarge.With(maxBytes >> 20)
	}
	data, _, err := transform.Bytes(byMark(), data)
	if err != nil {
		return "", nil, errBinary
	}
	text, err := asText(data)
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	if utf8.ValidString(text) {
		return text, nil, err
	}
	return strings.ToValidUTF8(text, replacement), findBadLines(text), err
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
func (l *Lines) Text() (string, error) {
	text, err := asText(l.scanner.Bytes())
	if !utf8.ValidString(text) {
		return "", errNotUTF8
	}
	return text, err
}

// Err returns why Scan failed, or nil at the end of the stream.
func (l *Lines) Err() error {
	if errors.Is(l.scanner.Err(), bufio.ErrTooLong) {
		return errLongLine.With(maxLineBytes >> 20)
	}
	return plain(l.scanner.Err())
}
