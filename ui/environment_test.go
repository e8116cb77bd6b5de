//go:build linux && !gccgo

package ui

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mattn/go-runewidth"
)

// typesSlowly sends each part in a read of its own, as a slow link does.
func (r *pseudoTerminal) typesSlowly(parts ...string) *pseudoTerminal {
	for _, part := range parts {
		r.types(part).becomesIdle()
	}
	return r
}

func testSplitSequences(t *testing.T, program string) {
	r := launch(t, "", program, "--play", "both")
	r.awaits("quit")
	r.typesSlowly("9\x1b", "OA", "\x1b", "[<0;9", ";1m", "\x1b[20", "0~b8-a7\x1b", "[201~").awaits("b8-a7")
	r.types("S").awaits("Theme")
	r.types("\x1b").awaits("Moves")
	r.types("7").hasPlayed("e1-f2 b8-a7 f2-e3")
}

func testMouseButtons(t *testing.T, program string) {
	const e1, d2, f2 = ";29;18", ";24;16", ";34;16"
	report := func(texts ...string) string { return "\x1b[<" + strings.Join(texts, "\x1b[<") }
	r := launch(t, "", program, "--play", "both")
	r.awaits("quit")
	r.types(report("128"+d2+"M", "128"+d2+"m", "1"+d2+"M", "1"+d2+"m", "2"+d2+"M", "2"+d2+"m"))
	r.types(report("0"+e1+"M", "32"+d2+"M", "2"+d2+"M", "2"+d2+"m", "0"+d2+"m"))
	r.types(report("0"+e1+"M", "32"+d2+"M", "65"+d2+"M", "32"+f2+"M", "0"+f2+"m")).hasPlayed("e1-f2")
}

func testScrolling(t *testing.T, program string) {
	for terminal, input := range map[string]string{"xterm": "\x1b[<66;9;9M", "screen": "\x1b[1;2D", "screen-256color": "\x1b[1;2D"} {
		r := launch(t, "TERM="+terminal, program, "--play", "both", "--size", "100")
		r.awaits("quit")
		r.types(strings.Repeat(input, 20)).awaits("@→")
	}
}

func testModernTerminals(t *testing.T, program string) {
	for _, name := range []string{"wezterm", "rio", "contour", "foot-direct", "alacritty-direct", "next-years-terminal"} {
		r := launch(t, "TERM="+name, program, "--play", "both")
		r.awaits(";5;22")
		r.types("\x1bOy").hasPlayed("e1-f2")
	}
}

func firstPicture(t *testing.T, environment, program string) string {
	r := launch(t, environment, program, "--seed", "1")
	return r.awaits("play the machine")
}

func testTrueColor(t *testing.T, program string) {
	if got, want := firstPicture(t, "TERM=xterm COLORTERM=truecolor", program), firstPicture(t, "TERM=xterm", program); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func testWidths(t *testing.T, program string) {
	for _, locale := range []string{"ja_JP.UTF-8", "zh_CN.UTF-8", "en_IN"} {
		if got, want := firstPicture(t, "LANG="+locale, program), firstPicture(t, "", program); got != want {
			t.Errorf("%s: got %q, want %q", locale, got, want)
		}
	}
	picture := firstPicture(t, "RUNEWIDTH_EASTASIAN=1", program)
	if strings.IndexFunc(picture, runewidth.IsAmbiguousWidth) >= 0 || !strings.Contains(picture, "------") {
		t.Errorf("got %q", picture)
	}
	// tcell takes the heart for one column, and the layout for two.
	r := launch(t, "", program, "--play", "both")
	r.awaits("quit")
	r.types("s" + paste("❤️z")).awaits("❤️")
	if after := r.awaits("z"); !regexp.MustCompile(`^\x1b\[\d+;\d+H`).MatchString(after) {
		t.Errorf("the heart is followed by %q", after)
	}
}

func testEncodings(t *testing.T, program string) {
	for environment, words := range map[string][2]string{
		"LC_ALL=C": {"Resultat", "4 a 100"}, "LC_ALL=fr_FR.ISO8859-1": {"R\xe9sultat", "4 \xe0 100"},
	} {
		launch(t, environment, program, "solve", "--size", "4", "--lang", "fr").awaits(words[0])
		// The error goes to the terminal, and the result to a file.
		path := filepath.Join(t.TempDir(), "out")
		const script = `exec >"$1"; "$0" solve --size 4 --lang fr; "$0" --size 3x8 --lang fr`
		launch(t, environment, "sh", "-c", script, program, path).awaits(words[1])
		if text, err := os.ReadFile(path); err != nil || !strings.Contains(string(text), "Résultat") {
			t.Errorf("%s: the file holds %q: %v", environment, text, err)
		}
	}
}

func testHugeTerminal(t *testing.T, program string) {
	r := launch(t, "", "sh", "-c", `stty rows 24 cols 65535; exec "$0"`, program)
	output := r.awaits("quit")
	if len(output) > 5000 {
		t.Errorf("%d bytes for one row", len(output))
	}
}
