package record

import (
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/save/internal/textfile"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sample(t testing.TB, name string) string {
	data, err := os.ReadFile("../testdata/format1/saves/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func mustParse(t testing.TB, text string) Record {
	t.Helper()
	record, err := Parse([]byte(text))
	if err != nil {
		t.Fatalf("%v, in:\n%s", err, board.Excerpt(text))
	}
	return record
}

func TestFormat1OpensWhole(t *testing.T) {
	got := mustParse(t, sample(t, "lamb"))
	want := Record{
		ID: "00c0ffee00c0ffee", Game: got.Game, Moves: strings.Fields("c1-b2 b4-a3 b2-c3 a3-b2 c3-b4"),
		Seats:    [2]Seat{{Name: `Zoé "la louve"`}, {Name: "Player 2", Machine: "level1"}},
		Comments: []Comment{{2, "sides changed"}}, Date: time.Date(2026, 12, 25, 9, 30, 0, 0, time.UTC), Seed: 7, Assisted: true,
		Outcome: board.Outcome{Over: true, Winner: lamb.Lamb, Why: lamb.LambEscaped},
		Extra:   []board.Tag{{Name: "Event", Value: "Friday club"}},
	}
	if !reflect.DeepEqual(got, want) || got.Game.Start().String() != "4x4:b4,d4:c1:lamb" || got.Text() != sample(t, "lamb") {
		t.Errorf("got %+v, written as\n%s", got, got.Text())
	}
}

const clean = "[Size \"8x8\"]\n[LambName \"Zoé\"]\n\n1. c1-d2 b8-a7 2. d2-e3 d8-c7\n"

func TestARecordReadsTheSameHoweverItWasSaved(t *testing.T) {
	with := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	in := func(e encoding.Encoding, text string) string {
		encoded, err := e.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	for name, text := range map[string]string{
		"CRLF":              with("\n", "\r\n"),
		"CR":                with("\n", "\r"),
		"byte-order mark":   "\ufeff" + clean,
		"UTF-16":            in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), with("\n", "\r\n")),
		"UTF-16, big":       in(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"times sign":        with("8x8", "8×8"),
		"word processor":    with("-", "–", ` "`, " “", `"]`, "”]"),
		"upper case":        strings.Replace(strings.ToUpper(clean), "ZOÉ", "Zoé", 1),
		"no dash":           with("-", ""),
		"spaced dash":       with("-", " — "),
		"space for dash":    with("-", " "),
		"no numbers":        with("1. ", "", "2. ", ""),
		"tight numbers":     with(". ", "."),
		"other numbers":     with("1. ", "1) ", " b8", " 1... b8", "2. ", "2 "),
		"one to a line":     with(" b8", "\n\nb8", " 2", "\n2", " d8", "\n\td8"),
		"commas":            with(" b8", ",b8", " 2", "; 2"),
		"French quotes":     with(` "`, " «\u00a0", `"]`, "\u00a0»]"),
		"no quotes":         with(`"`, ""),
		"tags on one line":  with("]\n", "] "),
		"title":             "A4 sheet: my game, from c1\n======\n\n" + clean,
		"mail":              "Subject: [club] game\n\n[club] news\n> " + with("\n", "\n> ") + "\n-- \nSent by phone\n",
		"remarks":           "# mine\n" + with("c7", "c7!? * # to go on"),
		"tags after moves":  "c1-d2 b8-a7 d2-e3 d8-c7\n[LambName \"Zoé\"]",
		"end of a DOS file": clean + "\x1a",
	} {
		record, err := Parse([]byte(text))
		record.Comments = nil // titles and remarks
		if err != nil || len(record.Warnings) > 0 || record.Text() != mustParse(t, clean).Text() {
			t.Errorf("%s: got %+v, %v", name, record, err)
		}
	}
}

func TestMovesAloneAreARecord(t *testing.T) {
	for text, start := range map[string]string{
		"a1-b2":                                 "8x8:b8,d8,f8,h8:a1:lamb",
		"My game\nb8-a7 g1h2":                   "8x8:b8,d8,f8,h8:g1:wolves",
		"[Position \"6x6:b6:c3:wolves\"] b6-c5": "6x6:b6:c3:wolves",
	} {
		if got := mustParse(t, text).Game.Start().String(); got != start {
			t.Errorf("%q starts at %s", text, got)
		}
	}
}

func TestABadRecordNamesItsCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                           "holds no game",
		"\x7fELF\x00\x00":            "not a text file",
		"e\x001\x00d\x002\x00":       "UTF-16 with no byte-order mark",
		"e1-d2 (e1-f2\nb8-a7":        "line 1, column 7: a variation opens",
		"e1-d2 b8-a7 )":              `")" is not a move`,
		"\n[LambName Zoe [Wolves 2]": "line 2, column 1: ",
		"[Wol ves \"2\"] e1-d2":      "is not a tag",
		"[Id 1]\n[Wolves many]":      "line 2: ",
		"[Sise 10x10]\ne1-d2 b10-a9": "did you mean Size?",
		"e1-d2" + strings.Repeat(" $1", maxWords+1): "moves and comments",
		"hello":                                  `line 1, move 1 ("hello")`,
		"1. hello\n2. e1-d2":                     `line 1, move 1 ("hello")`,
		clean + "\n3. e3-d4\n a7-b8":             `line 7, move 3 ("a7-b8"): wolves only move down`,
		clean + "3 4 5":                          `"4" is not a move`,
		clean + "{oops":                          "line 5, column 1: a comment opens",
		clean + clean:                            "given twice",
		"[Size \"8x":                             "line 1, column 1: ",
		"> [LambName Zoé] [Size":                 "line 1, column 18: ",
		"[Size \"3x3\"]":                         "from 4 to 100",
		"[Game \"chess\"]":                       "not a game",
		"[Format \"2\"]\n<new syntax [[{":        "format 2, from a later version",
		"[Format \"one\"]":                       "tag Format",
		strings.Repeat("[A \"b\"]", 2000):        "more than 1000 tags",
		strings.Repeat(" ", textfile.MaxBytes+1): "16 MiB",
	} {
		if _, err := Parse([]byte(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v", board.Excerpt(text), err)
		}
	}
}

func TestAFileCutAnywhereIsKnownToBeCut(t *testing.T) {
	whole := strings.TrimSpace(sample(t, "lamb"))
	for length := len("[Format \"1\"]\n["); length < len(whole); length++ {
		if _, err := Parse([]byte(whole[:length])); err == nil {
			t.Errorf("this passes for whole:\n%s", whole[:length])
		}
	}
}

func TestNamesComeBackAsTyped(t *testing.T) {
	for _, name := range []string{"[red]", "[:::a/b]x", "=1+1", `a"] [Size "4x4`, "狼", "a\x1b[2J", `c:\new\u0041`, "“x”]", "{x}", "a\nb"} {
		record := mustParse(t, clean)
		record.Seats[1].Name = name
		if got := mustParse(t, record.Text()); got.Seats != record.Seats {
			t.Errorf("%q came back as %q", name, got.Seats[1].Name)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		sample(f, "lamb"), clean, "title\ne1 d2 {x}", "\xff\xfee\x001\x00d\x002\x00", `[Position "4x4:b4:a1:lamb"][Forfeit lamb]`,
	} {
		f.Add([]byte(seed))
	}
	for _, record := range validRecords(f) {
		f.Add([]byte(record))
	}
	for _, c := range typedCases {
		f.Add([]byte(typed(f, c.text)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		record, err := Parse(data)
		if err != nil {
			if !errors.As(err, new(*board.Error)) && !errors.As(err, new(board.Message)) {
				t.Fatalf("%v has no reason", err)
			}
			return
		}
		if len(record.Warnings) > textfile.MaxWarnings+1 {
			t.Fatalf("there are %d warnings", len(record.Warnings))
		}
		again := mustParse(t, record.Text())
		// What is saved as it was typed, an unknown tag or a doubtful name, is warned of again.
		for _, warning := range again.Warnings {
			if len(record.Extra) == 0 && !errors.Is(warning, warnTagInValue) {
				t.Fatalf("%s\nis read back with %v", record.Text(), again.Warnings)
			}
		}
		if again.Text() != record.Text() || !reflect.DeepEqual(again.Comments, record.Comments) ||
			!reflect.DeepEqual(again.Moves, record.Moves) {
			t.Fatalf("%s\nis read back as\n%s", record.Text(), again.Text())
		}
	})
}

// BenchmarkLongestGame reads a 100×100 game in which 2,500 wolves come all the
// way down. The baseline plays the same moves with no text to read.
func BenchmarkLongestGame(b *testing.B) {
	record := mustParse(b, `[Size "100x100"] [Wolves "2500"] [Start "a1"]`)
	state := record.Game.Start().(*lamb.State)
	for position := state.Position(); !position.Outcome().Over; {
		move := lamb.Move{From: position.Lamb(), To: board.Cell{X: 1 - position.Lamb().X, Y: 1 - position.Lamb().Y}}
		if position.Turn() == lamb.Wolves {
			moves := position.Moves()
			for move = moves[0]; len(moves) > 1 && move.To == (board.Cell{X: 1, Y: 1}) || move.To == (board.Cell{}); move = moves[0] {
				moves = moves[1:]
			}
		}
		if position.Check(move) != nil {
			break
		}
		position.Apply(move)
		record.Moves = append(record.Moves, move.String())
	}
	text := record.Text()
	b.Run("read", func(b *testing.B) {
		for i := 0; i < b.N; i++ {
			b.ReportMetric(float64(len(mustParse(b, text).Moves)), "plies")
		}
	})
	b.Run("baseline", func(b *testing.B) {
		for i := 0; i < b.N; i++ {
			state := record.Game.Start()
			for _, move := range record.Moves {
				if _, err := state.Play(move); err != nil {
					b.Fatal(err)
				}
			}
		}
	})
}
