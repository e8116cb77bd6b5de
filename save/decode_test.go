package save

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"bergerie/save/internal/textfile"
	"bergerie/save/record"
)

func TestAStreamIsDecodedLikeAFile(t *testing.T) {
	for _, data := range []string{
		"8×8\n\nb\n", "\ufeff8×8\r\n\r\nb", "8×8\r\rb\r", "8×8\n\nb\x1a",
		"\xff\xfe8\x00\xd7\x008\x00\r\x00\n\x00\n\x00b\x00", "\xfe\xff\x008\x00\xd7\x008\x00\n\x00\n\x00b",
	} {
		var got []string
		for lines := NewLines(iotest.OneByteReader(strings.NewReader(data))); lines.Scan(); {
			line, err := lines.Text()
			must(t, err)
			got = append(got, line)
		}
		whole, err := textfile.Decode([]byte(data))
		if want := "8×8\n\nb"; err != nil || strings.Join(got, "\n") != want || strings.TrimSpace(whole.Text) != want {
			t.Errorf("%q: got %q and %q, %v", data, got, whole.Text, err)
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

func TestOnlyUTF8IsWritten(t *testing.T) {
	played := game(t, "a", "c1-b2")
	played.Seats[0].Name = "Zo\xe9"
	played.Comments = []record.Comment{{Ply: 1, Text: "Zo\xe9 forfeits"}}
	for _, text := range []string{played.Text(), journalHeader(played, 1) + string(journalBody(played))} {
		if !utf8.ValidString(text) || len(parse(t, text).Warnings) > 0 {
			t.Errorf("got %q", text)
		}
	}
}

func TestSettingsWithAStrayByteAreUsedWithAWarning(t *testing.T) {
	store := Store{t.TempDir()}
	put(t, store.settingsPath("look"), "[Theme dark]\n# th\xe8me")
	put(t, store.settingsPath("coach"), "[WarnOfMistakes yes]\n# \xe9")
	put(t, store.settingsPath("lamb"), "[LambName Zoé]\n# \xe9")
	look, errLook := store.Look()
	warns, errCoach := store.WarnsOfMistakes()
	setup, errSetup := store.LastSetup("lamb")
	if look.Theme != "dark" || !warns || setup.Seats[0].Name != "Zoé" {
		t.Errorf("got %+v, %v, %+v", look, warns, setup)
	}
	for _, err := range []error{errLook, errCoach, errSetup} {
		if !strings.Contains(fmt.Sprint(err), "line 2: a byte is not UTF-8") {
			t.Errorf("got %v", err)
		}
	}
	must(t, store.RememberLook(look))
	must(t, store.RememberWarnsOfMistakes(false))
	must(t, store.RememberSetup(record.Record{Game: setup.Game, Seats: setup.Seats}))
}
