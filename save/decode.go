package save

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// maxBytes is the size of the largest file that is read.
const maxBytes = 16 << 20

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// decode returns a file's text with plain line ends, whether it is in UTF-8,
// UTF-16 or Windows-1252, which takes in Latin-1.
func decode(data []byte) (text string, err error) {
	if len(data) > maxBytes {
		return "", ErrTooLarge.With(maxBytes >> 20)
	}
	if order, wide := byteOrder(data); wide {
		data, err = unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder().Bytes(data)
	}
	data = bytes.TrimLeft(data, "\ufeff")
	if err == nil && !utf8.Valid(data) {
		data, err = charmap.Windows1252.NewDecoder().Bytes(data)
	}
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", errBinary
	}
	// DOS ends a text with Ctrl-Z.
	text = strings.TrimSuffix(string(data), "\x1a")
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	return text, nil
}

// byteOrder tells UTF-16 by its mark, or else by the zero half of its first character.
func byteOrder(data []byte) (order unicode.Endianness, wide bool) {
	switch {
	case len(data) < 2:
		return order, false
	case data[0] == 0xff && data[1] == 0xfe, data[0] != 0 && data[1] == 0:
		return unicode.LittleEndian, true
	}
	return unicode.BigEndian, data[0] == 0xfe && data[1] == 0xff || data[0] == 0 && data[1] != 0
}
