package record

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"bergerie/save/internal/textfile"
)

const warHead = "[Position \"1 1 4 1 7 4 4 2 3 4 5 9 7 4 7 10 5 1 14\"]\n"

// typed returns a text as it is, or the file in testdata/typed that it names.
func typed(t testing.TB, text string) string {
	if !strings.HasSuffix(text, ".txt") {
		return text
	}
	data, err := os.ReadFile("../testdata/typed/" + text)
	must(t, err)
	return string(data)
}

// typedCases gives what must come of each text: a refusal, or a game with some
// part of its saved form. It must have the warning given, and else none.
var typedCases = []struct {
	text, refusal  string
	plies          int
	saved, warning string
}{
	{text: "moves-then-tag.txt", plies: 8, saved: `[LambName "Zoe"]`},
	{text: "dashes-before-moves.txt", plies: 4},
	{text: "semicolon-between-moves.txt", plies: 4, saved: "{good} 2."},
	{text: "typo-then-tag.txt", refusal: `line 1, move 2 ("8d-c7")`},
	{text: "first-move-typo.txt", refusal: `line 1, move 1 ("el-f2")`},
	{text: "comment-left-open.txt", plies: 2, warning: `line 1: the comment that opens here takes in "d2-e3"`},
	{text: "bracket-missing.txt", plies: 1, saved: `[Losses "none"]`},
	{text: "tags-with-colons.txt", plies: 1, saved: "[Size \"10x10\"]\n[Wolves \"3\"]"},
	{text: "quote-missing.txt", refusal: `line 1, column 1: "[LambName`},
	{
		text: "tag-misspelt.txt", plies: 2, saved: `[Wolfs "2"]`,
		warning: "line 1: the tag Wolfs is unknown, and has no effect: did you mean Wolves?",
	},
	{text: "value-misspelt.txt", plies: 1, warning: `line 1: "wolf" is not a value for the tag Forfeit: choose one of lamb, wolves`},
	{text: "date-day-first.txt", plies: 1, saved: "2026-12-25T"},
	{text: "title-with-a-square.txt", plies: 2, saved: "{Game in room B12} 1."},
	{text: "war-move-with-spaces.txt", plies: 1, saved: "1. 1:4,7"},
	{text: "bracket-in-comment.txt", plies: 2, saved: "{[%clk 0:00:30]}"},
	{text: "annotation.txt", plies: 2, saved: "e1-d2 {$1} b8-a7"},
	{text: "semicolon-remark.txt", plies: 2, saved: "{a quiet start}"},
	{text: "variation.txt", plies: 4, saved: "b8-a7 {(1... d8-c7)} 2."},

	// Titles, remarks and signatures.
	{text: "I like e1-d2 best\n[Size 8]\ne1-d2", plies: 1, saved: "{I like e1-d2 best}", warning: `line 1: "e1-d2" looks like a move`},
	{text: "1. Friday's game (a draft\n[Size 8]\ne1-d2", plies: 1, saved: "{1. Friday's game (a draft}"},
	{text: "el f2\nb8-a7", plies: 1, warning: `line 1: "f2" looks like a move`},
	{text: "My 10x10 game\ne1-d2", plies: 1, warning: "line 1: the title says 10x10, but the board is 8x8"},
	{text: "[Size 8]\noops\ne1-d2", plies: 1, saved: "{oops}", warning: `line 2: "oops" is neither`},
	{text: "e1-d2\n# b8-a7", plies: 1, saved: "{b8-a7}", warning: `line 2: "b8-a7" looks like a move`},
	{text: "% [Wolves \"2\"]\ne1-d2", plies: 1, warning: "looks like a setting"},
	{text: "e1-d2\n--\nb8-a7", plies: 2},
	{text: "e1-d2\n-- \nA1 B2", plies: 1, warning: "looks like a move"},
	{text: "e1-d2\n-- \nZoe {\nRoom B12, Montreal (QC", plies: 1, saved: "{Zoe (} {Room B12, Montreal (QC}"},
	{text: "e1-d2\n-- \nZoe\nb8-a7", plies: 1, warning: `line 4: "b8-a7" looks like a move`},
	{
		text: "From: Zoe <z@example.org>\nDate: Fri, 25 Dec 2026 09:30:00 +0100\n\n> [Date \"2026-12-01\"]\n> e1 d2", plies: 1,
		saved: "2026-12-01T",
	},
	{text: "e1-d2 (e1-f2 {sad :(} (e1-d2)\nb8-a7) b8-a7!?", plies: 2, saved: "{(e1-f2 (sad :() (e1-d2) b8-a7)} b8-a7 {!?}"},
	{text: "e1-d2 {a {b} b8-a7", plies: 2},
	{text: "1. e1-d2 b8-a7\n4. d2-e3", plies: 3, warning: "line 2: the number 4 stands at move 2"},
	{text: "1... b8-a7 2. e1-d2 a7-b6", plies: 3},
	{text: "1;e1;d2\n2;b8;a7", plies: 2},

	{text: `[LambName « c:\»] [WolvesName “a\\b\u00e9”]`, saved: `[LambName "c:\\"]` + "\n" + `[WolvesName "a\\bé"]`},

	// Tags with no brackets.
	{
		text: "Game: Friday's final\nSize = 10\ne1-d2", plies: 1, saved: `[Size "10x10"]`,
		warning: `line 1: "Game: Friday's final" is kept as a comment`,
	},
	{text: "Size: 10\n[Size 8]\ne1-d2", plies: 1, saved: `[Size "8x8"]`, warning: "line 1: "},
	{text: "Result: I won!\nSeed: 3\ne1-d2", plies: 1, saved: "\n{Result: I won!} 1.", warning: "line 1: "},
	{text: "Content-Length: 12\nRound: 2\ne1-d2", plies: 1},
	{text: "Wolfs: 2\ne1-d2", plies: 1, warning: "looks like a setting"},
	{text: "Wolves 2\ne1-d2", plies: 1, warning: "looks like a setting"},
	{text: "Format: 2\ne1-d2", refusal: "later version"},

	// Tags that have no effect, or that the game contradicts.
	{
		text: "[Event x][Site y][Round 2][FirstResult lamb][Result *][Date ????.??.??][Assisted no] e1-d2", plies: 1,
		saved: `[FirstResult "lamb"]`,
	},
	{text: "[Site \"\"] e1-d2", plies: 1, saved: `{[Site ""]}`},
	{text: "e1-d2 [b8-a7 d2-e3]", plies: 1, warning: `"b8-a7" looks like a move`},
	{text: "[Taille 10] e1-d2", plies: 1, warning: "did you mean Size?"},
	{text: "[Wolves \"\"] e1-d2", plies: 1, warning: "Wolves has no value"},
	{text: "[Tie both] e1-d2", plies: 1, warning: "the tag Tie has no effect in the game lamb"},
	{text: "[Seed -1] e1-d2", plies: 1, warning: "not a seed"},
	{text: "[Plies few] e1-d2", plies: 1, warning: "the tag Plies"},
	{text: "[Assisted oui] e1-d2", plies: 1, warning: "yes, no"},
	{text: "[Result lamb] e1-d2", plies: 1, warning: "unfinished"},
	{text: "e1-d2 1-0", plies: 1, saved: "{1-0}", warning: "unfinished"},
	{text: "[Size 4][Result wolves] c1b2 b4a3 b2c3 a3b2 c3b4", plies: 5, warning: "the moves give lamb"},
	{text: "[Size 4][Forfeit lamb] c1b2 b4a3 b2c3 a3b2 c3b4 1-0", plies: 5, warning: "Forfeit has no effect"},
	{
		text: "[Size 4][Resigned lamb] c1b2 b4a3 b2c3 a3b2 c3b4", plies: 5, saved: "[Result \"lamb\"]\n\n",
		warning: "Resigned has no effect, since the moves",
	},
	{
		text: "[Resigned lamb]\n[Forfeit wolves] e1-d2", plies: 1, saved: "[Forfeit \"wolves\"]\n\n",
		warning: "line 1: the tag Resigned has no effect, since the tag Forfeit",
	},
	{text: "[Resigned yes] e1-d2", plies: 1, warning: `"yes" is not a value for the tag Resigned: choose one of lamb, wolves`},
	{text: "[Resigned lamb][Result lamb] e1-d2", plies: 1, saved: `[Result "wolves"]`, warning: "give wolves"},
	{text: "[resigned WOLVES] e1-d2 1-0", plies: 1, saved: `[Resigned "wolves"]`},
	{text: "Resigned: lamb\ne1-d2", plies: 1, saved: "[Resigned \"lamb\"]\n\n1."},
	{text: "e1-d2\nResigned: wolves", plies: 1, saved: `[Resigned "wolves"]`},
	{text: "Resigned: too soon\ne1-d2", plies: 1, saved: "{Resigned: too soon}", warning: "choose one of lamb, wolves"},
	{text: "Resigns: lamb\ne1-d2", plies: 1, warning: "looks like a setting"},
	{text: "Resigned lamb\ne1-d2", plies: 1, warning: "looks like a setting"},
	{text: "e1-d2 ; lamb resigns", plies: 1, warning: "looks like a setting"},
	{text: "Forfeit lamb\ne1-d2", plies: 1, warning: "looks like a setting"},
	{text: "A resigned little lamb\ne1-d2", plies: 1},
	{text: "[Resign lamb] e1-d2", plies: 1, warning: "did you mean Resigned?"},
	{text: "[Resigns lamb] e1-d2", plies: 1, warning: "did you mean Resigned?"},
	{text: "[Resignation lamb] e1-d2", plies: 1, warning: "did you mean Resigned?"},
	{text: "[Abandon lamb] e1-d2", plies: 1, warning: "did you mean Resigned?"},
	{text: "[Position 6x6:b6:c3:wolves][Size 6][Wolves 1][Start C3][First wolves]"},
	{text: "[Position 6x6:b6:c3:wolves]\n[Size 8]", warning: "line 2: the tag Size says"},
	{text: "[Position 6x6:b6:c3:wolves]\n[Wolves 2]", warning: "line 2: the tag Wolves says"},
	{text: "[Position 6x6:b6:c3:wolves]\n[Start a1]", warning: "line 2: the tag Start says"},
	{text: "[Position 6x6:b6:c3:wolves]\n[First lamb]", warning: "line 2: the tag First says"},
	{text: warHead + "[Size 8]", warning: "line 2: the tag Size says"},
	{text: "[Date 03/04/2026]", warning: "write 2026-04-03 or 2026-03-04"},
	{text: "[Date 25/12/26]", warning: "not a date"},
	{text: "[Date 12/25/2026 9:30 pm]", saved: "2026-12-25T21:30"},
	{text: "[Date 4.4.2026]", saved: "2026-04-04T"},
	{text: "[Date 25 December 2026]", saved: "2026-12-25T"},

	{text: "[Date 1er décembre 2026]", saved: "2026-12-01T"},
	{text: "[Assisted oui]", saved: `[Assisted "yes"]`, warning: "yes, no"},

	// Settings and moves in other guises.
	{text: "Partie avec 3 loups\ne1-d2", plies: 1, warning: "looks like a setting"},
	{text: "My 2 first games\ne1-d2", plies: 1},
	{text: "8x8:b8,d8:e1:lamb\ne1-d2", plies: 1, warning: "looks like a setting"},
	{text: "[FEN 8x8:b8,d8:e1:lamb] e1-d2", plies: 1, warning: "did you mean Position?"},
	{text: "[Black Marc] e1-d2", plies: 1, warning: "did you mean WolvesName?"},
	{text: "Game: war\nTie: x\nPosition: 1 1 2 1 7 4 4 9 7 4 7\n1 4 6", plies: 1, warning: `line 2: "Tie: x" is kept`},
	{text: "My first game, won in 3 moves\ne1-d2", plies: 1},
	{text: "[Black Marc][WolvesName Marc] e1-d2", plies: 1},
	{text: "(Wolves: 3)\ne1-d2", plies: 1, warning: "looks like a setting"},
	{text: "LambName: Zoe   WolvesName: Marc\ne1-d2", plies: 1, warning: "takes in WolvesName"},
	{text: `[LambName "Zoe" WolvesName "Marc"] e1-d2`, plies: 1, warning: "takes in WolvesName"},
	{text: "1) e1-d2 b8-a7\n2) d2-e3 (forced d8-c7\n3)", plies: 3, warning: `line 2: the variation that opens here takes in "d8-c7"`},
	{text: "e1-d2 b8-a7 (oops\n2. d2-e3 d8-c7 :)", plies: 2, warning: "is its ) missing?"},

	// The war game.
	{text: warHead + "1 (4,7)", warning: `line 2: "(4,7)" stands where a move should`},
	{text: warHead + "1. 1 4 6 10: 1, 13", plies: 2},
	{text: warHead + "1 1 4 6 10 1 13", plies: 2},
	{text: "Sent at 10:30:00\n1:4,7\n" + warHead, plies: 1},
	{text: warHead + "1:47", refusal: `line 2, move 1 ("1:47")`},

	// A game that is saved move by move.
	{text: "[Format \"1\"]\n      \n[Plies \"1\"]    \n1. e1-d2\n{sides changed}\nb8-a7\n2. d2-e3\n", plies: 3},
}

func TestTypedRecordsGiveTheirGameOrAMessage(t *testing.T) {
	for _, c := range typedCases {
		record, err := Parse([]byte(typed(t, c.text)))
		if err != nil || c.refusal != "" {
			if c.refusal == "" || !strings.Contains(fmt.Sprint(err), c.refusal) {
				t.Errorf("%q: got %v", c.text, err)
			}
			continue
		}
		if len(record.Moves) != c.plies || !strings.Contains(record.Text(), c.saved) {
			t.Errorf("%q is saved as\n%s", c.text, record.Text())
		}
		if got := record.Warnings; len(got) > 1 || (len(got) == 0) != (c.warning == "") || !strings.Contains(fmt.Sprint(got), c.warning) {
			t.Errorf("%q: got the warnings %v", c.text, got)
		}
		if again := mustParse(t, record.Text()); again.Text() != record.Text() || !reflect.DeepEqual(again.Comments, record.Comments) {
			t.Errorf("%q is saved again as\n%s", c.text, again.Text())
		}
	}
}

func TestWarningsAreFewAndInOrder(t *testing.T) {
	got := mustParse(t, "[Seed x]\n# e1-f2\ne1-d2").Warnings
	if len(got) != 2 || !strings.HasPrefix(got[0].Error(), "line 1") {
		t.Errorf("got %v", got)
	}
	got = mustParse(t, "e1-d2\n"+strings.Repeat("# b8-a7\n", 100)).Warnings
	if len(got) != textfile.MaxWarnings+1 || got[textfile.MaxWarnings].Error() != "line 22: more warnings from here on: 80" {
		t.Errorf("got %v", got)
	}
}

// BenchmarkHostile repeats each piece to two lengths. The speed of the two is the same if reading is linear.
func BenchmarkHostile(b *testing.B) {
	for _, piece := range []string{
		"(", "{", "{}", "()", ";", "; ", "1.", "1 ", "a ", "a\n", "[", "[a]", "[a “x”]", "#[", "> ", "--\n", "Size: 1\n", "e1;", ";{}",
		"a1 b\n", "Wolfs: 1\n",
	} {
		for _, size := range []int{1 << 16, 1 << 19} {
			b.Run(fmt.Sprintf("%q/%d", piece, size), func(b *testing.B) {
				body := strings.Repeat(piece, size/len(piece))
				b.SetBytes(3 * int64(size))
				for i := 0; i < b.N; i++ {
					for _, head := range []string{"", "e1-d2 ", warHead} {
						_, _ = Parse([]byte(head + body))
					}
				}
			})
		}
	}
}
