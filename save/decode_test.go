package save

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestAStreamIsDecodedLikeAFile(t *testing.T) {
	for _, data := range []string{
		"8×8\n\nb\n", "\ufeff8×8\r\n\r\nb", "8\xd78\r\rb\r", "8×8\n\nb\x1a",
		"\xff\xfe8\x00\xd7\x008\x00\r\x00\n\x00\n\x00b\x00", "\xfe\xff\x008\x00\xd7\x008\x00\n\x00\n\x00b",
	} {
		var got []string
		for lines := NewLines(iotest.OneByteReader(strings.NewReader(data))); lines.Scan(); {
			line, err := lines.Text()
			must(t, err)
			got = append(got, line)
		}
		whole, err := decode([]byte(data))
		if want := "8×8\n\nb"; err != nil || strings.Join(got, "\n") != want || strings.TrimSpace(whole) != want {
			t.Errorf("%q: got %q and %q, %v", data, got, whole, err)
		}
	}
}

func TestALineIsGivenBeforeTheNextIsRead(t *testing.T) {
	for _, first := range []string{"one\n", "one\r"} {
		lines := NewLines(io.MultiReader(strings.NewReader(first), iotest.ErrReader(io.ErrNoProgress)))
		if !lines.Scan() || lines.Err() != nil {
			t.Errorf("%q: got %v", first, lines.Err())
		}
	}
}

func TestALineHasALimit(t *testing.T) {
	lines := NewLines(strings.NewReader(strings.Repeat("x", maxLineBytes+1)))
	if lines.Scan() || !errors.Is(lines.Err(), errLongLine) {
		t.Errorf("got %v", lines.Err())
	}
}
