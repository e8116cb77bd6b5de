package terminal

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/encoding/charmap"
)

// line is a parser on a clock of its own. It notes each event in a word.
type line struct {
	parser
	words []string
}

func newLine(t *testing.T, terminal string) *line {
	entry, err := findEntry(terminal)
	if err != nil {
		t.Fatal(err)
	}
	l := &line{}
	l.keys = newKeyTable(entry)
	l.post = func(event tcell.Event) { l.words = append(l.words, describe(event)) }
	return l
}

func describe(event tcell.Event) string {
	switch event := event.(type) {
	case *tcell.EventKey:
		return strings.NewReplacer("Rune[", "", "]", "").Replace(event.Name())
	case *tcell.EventPaste:
		return map[bool]string{true: "<", false: ">"}[event.Start()]
	case *tcell.EventMouse:
		x, y := event.Position()
		names := map[tcell.ButtonMask]string{
			0: "none", tcell.Button1: "left", tcell.Button2: "right", tcell.Button1 | tcell.Button2: "both", tcell.WheelUp: "up",
			tcell.Button1 | tcell.WheelDown: "left&down", tcell.WheelLeft: "west", tcell.WheelRight: "east",
		}
		modifier := map[tcell.ModMask]string{tcell.ModCtrl: "Ctrl+", tcell.ModShift: "Shift+"}[event.Modifiers()]
		return modifier + fmt.Sprintf("%s@%d,%d", names[event.Buttons()], x, y)
	}
	return "?"
}

// gets feeds some reads, each followed by a silence, and returns the events so far.
func (l *line) gets(silence time.Duration, reads ...string) string {
	for _, read := range reads {
		l.feed(read)
		for left := silence; l.timeout() > 0 && l.timeout() <= left; l.expire() {
			left -= l.timeout()
		}
	}
	return strings.Join(l.words, " ")
}

const slow = 80 * time.Millisecond

var sequences = map[string]string{
	"\x1bOA": "Up", "\x1b[A": "Up", "\x1b[1;2D": "Shift+Left", "\x1b[6~": "PgDn", "\x1bOy": "9", "\x1bOM": "Enter", "\x1b[Z": "Backtab",
	"\x1b[<0;12;7M": "left@11,6", "\x1b[M ,'": "left@11,6", "\x1b[200~qA\x1b[201~": "< q A >", "é": "é", "狼": "狼",
	"\x1b[99;9q": "", "\x1bOz": "", "\x1b[[q": "", "\x1b[7$": "", "\x1b[?1;2$y": "", "\x1b[I": "",
	"\x1b]11;rgb:19/q\a": "", "\x1b]0;q\x1b\\": "",
}

func TestASequenceMeansTheSameWhereverItIsSplit(t *testing.T) {
	for sequence, meaning := range sequences {
		want := strings.TrimSpace(meaning + " n")
		var bytes []string
		for at := range []byte(sequence) {
			bytes = append(bytes, sequence[at:at+1])
			if got := newLine(t, "xterm").gets(slow, "x"+sequence[:at], sequence[at:]+"n"); got != "x "+want {
				t.Errorf("%q split at %d: got %q", sequence, at, got)
			}
		}
		if got := newLine(t, "xterm").gets(slow, append(bytes, "n")...); got != want {
			t.Errorf("%q byte by byte: got %q", sequence, got)
		}
	}
}

func TestATailThatIsASecondLateIsNotTakenForKeys(t *testing.T) {
	for sequence, meaning := range sequences {
		for at := 1; at < len(sequence) && !strings.HasPrefix(sequence, "\x1b]"); at++ {
			want := meaning
			if sequence[:at] == escape {
				want = strings.TrimSpace("Esc " + meaning) // It has to act, or the key would be slow.
			}
			if got := newLine(t, "xterm").gets(time.Second, sequence[:at], sequence[at:]); got != want {
				t.Errorf("%q split at %d: got %q", sequence, at, got)
			}
		}
	}
}

func TestEscIsPromptAndLeavesTheNextKeyAlone(t *testing.T) {
	const prompt = 200 * time.Millisecond
	if got := newLine(t, "xterm").gets(prompt, escape); got != "Esc" {
		t.Errorf("alone: got %q", got)
	}
	for _, silence := range []time.Duration{time.Millisecond, slow, time.Second, time.Minute} {
		for typed, want := range map[string]string{
			"A": "A", "O": "O", "N": "N", "P": "P", "X": "X", "9": "9", "é": "é", escape: "Esc", "\x1bOA": "Up",
		} {
			l := newLine(t, "xterm")
			l.gets(silence, escape)
			if got := l.gets(prompt, typed); got != "Esc "+want {
				t.Errorf("%q after %v: got %q", typed, silence, got)
			}
		}
	}
}

func TestWhatComesInOneRead(t *testing.T) {
	for _, c := range [][3]string{
		{"xterm", "\x1bq\x1b\x1b[A", "Alt+q Alt+Up"},
		{"xterm", "\x1b\x1b", "Esc Esc"},
		{"xterm", "\x1b[1;\x03", "Ctrl+C"},
		{"xterm", "\r\t\x7f\xffa", "Enter Tab Backspace2 a"},
		{"xterm", "\x1b[200~\x1b[M\x1b[201~n", "< Esc [ M > n"},
		{"xterm", "\x1bP" + strings.Repeat("q", 500) + "\x1b\\n", "n"},
		{"screen", "\x1b[1;2A\x1b[1;2B\x1b[1;2C\x1b[d", "Shift+Up Shift+Down Shift+Right Shift+Left"},
		{"vt100", "\x1bOt\x1bOP", "4 F1"},
		{"linux", "\x1b[[A", "F1"},
		{"sun", "\x1b[216z", "PgUp"},
		{"vt52", "\x1bA", "Up"},
		{"wy60", "\v\x01@\r\b", "Up F1 Backspace"},
	} {
		if got := newLine(t, c[0]).gets(time.Minute, c[1]); got != c[2] {
			t.Errorf("%q on %s: got %q, want %q", c[1], c[0], got, c[2])
		}
	}
	l := newLine(t, "xterm")
	l.charset = charmap.ISO8859_15
	if got := l.gets(0, "\xe9\xbd"); got != "é œ" {
		t.Errorf("in Latin-9: got %q", got)
	}
}

func TestASequenceThatNeverEndsIsGivenUp(t *testing.T) {
	if got := newLine(t, "xterm").gets(time.Minute, "\x1b[", "7", "\x1b[<0;", "9", "\x1bP", "n", "\xc3", "a"); got != "7 9 n a" {
		t.Errorf("got %q", got)
	}
}

// The codes are those of xterm's "Control Sequences", under Mouse Tracking.
func TestMouseReports(t *testing.T) {
	for reports, want := range map[string]string{
		"<128;5;5M <160;6;5M <128;6;5m <129;5;5M <130;5;5M <131;5;5M": "",
		"<66;5;5M <67;5;5M <80;5;5M <70;5;5M":                         "west@4,4 east@4,4 Ctrl+up@4,4 Shift+west@4,4",
		"<0;1;1M <2;1;1M <2;1;1m <32;2;1M <0;2;1m":                    "left@0,0 both@0,0 left@0,0 left@1,0 none@1,0",
		"<0;1;1M <65;1;1M <128;1;1M <128;1;1m <32;2;1M":               "left@0,0 left&down@0,0 left@1,0",
		"<2;1;1M <34;2;1M <32;3;1M":                                   "right@0,0 none@1,0 none@2,0",
		"M$!! M@\"! M#\"! M`!! Mb!! M\xa0!!":                          "Shift+left@0,0 left@1,0 none@1,0 up@0,0 west@0,0",
		"<0;1M <;;M <0;1;1q":                                          "",
	} {
		if got := newLine(t, "xterm").gets(0, csi+strings.ReplaceAll(reports, " ", csi)); got != want {
			t.Errorf("%q: got %q, want %q", reports, got, want)
		}
	}
}
