package flow

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"bergerie/board"
	"bergerie/save/record"
)

const warPosition = "[Position \"1 1 4 1 7 4 4 2 3 4 5 9 7 4 7 10 5 1 14\"]\n"

// stateAfter returns the state that a record comes to.
func stateAfter(t *testing.T, text string) board.State {
	t.Helper()
	parsed, err := record.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	state := parsed.Game.Start()
	for _, move := range parsed.Moves {
		if _, err := state.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return state
}

func TestAPasteTakesWhatAFileTakes(t *testing.T) {
	texts := []string{
		"e1 d2 b8 a7", "e1d2,b8a7", "1) e1–d2!? b8 - a7.", "1.e1-d2 {good\nstart} $1 (1. e1-f2) b8-a7 1-0", "1 e1-d2 ; quiet\nb8-a7 *",
		"Friday's game\n> [LambName Zoé]\n> e1-d2\n-- \nZoé", "Size: 10x10\r\ne1-d2", warPosition + "1. 1 4 6 10: 1, 13",
	}
	written := len(texts)
	files, _ := filepath.Glob("../../../save/testdata/*/*.txt")
	saves, _ := filepath.Glob("../../../save/testdata/*/saves/*.txt")
	for _, file := range append(files, saves...) {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		// A sample that is refused, or has a warning, is a mistake on purpose.
		if parsed, err := record.Parse(data); err == nil && len(parsed.Warnings) == 0 {
			texts = append(texts, string(data))
		}
	}
	if len(texts) == written {
		t.Fatal("no sample was found")
	}
	for _, text := range texts {
		file, err := record.Parse([]byte(text))
		if err != nil {
			t.Fatalf("%q: %v", text, err)
		}
		if pasted, err := readMoves(file.Game.Start(), text); err != nil || !reflect.DeepEqual(pasted, file.Moves) {
			t.Errorf("%q: got %q, %v, and the file gives %q", text, pasted, err, file.Moves)
		}
	}
}

func TestAPasteGoesOnFromTheGameInHandOrIsRefused(t *testing.T) {
	const opening = "e1-d2 b8-a7"
	for _, c := range []struct{ inHand, text, moves, refusal string }{
		{inHand: opening, text: "12) d2 e3 12... d8c7", moves: "d2-e3 d8-c7"},
		{inHand: opening, text: "12 d2-e3", moves: "d2-e3"},
		{inHand: opening, text: " \n"},
		{inHand: opening, text: "[Size 8x8] e1-d2 b8-a7 d2-c3", moves: "d2-c3"},
		{inHand: opening, text: "[Size 8x8] e1-d2 b8-a7", refusal: "no move after the position in hand"},
		{inHand: opening, text: "[Size 8x8] e1-f2 b8-a7 f2-e3", refusal: "another game"},
		{inHand: opening, text: "[Size 10x10] e1-d2", refusal: "another game"},
		{inHand: opening, text: warPosition + "1:4,6", refusal: "another game"},
		{inHand: opening, text: "[Size 8x8] e1-d2 b8-b7", refusal: `line 1, move 1 ("b8-b7")`},
		{inHand: opening, text: "d2-e3 oops", refusal: `no move is played, because "oops"`},
		{inHand: opening, text: "d2-e3 {oops", refusal: "line 1, column 7: a comment opens"},
		{inHand: opening, text: "d2-e3\n# d8-c7", refusal: `no move is played: line 2: "d8-c7" looks like a move`},
		{inHand: opening, text: "hello", refusal: `"hello" is not a move`},
		{inHand: opening, text: "12.", refusal: `"12." is not a move`},
		{inHand: warPosition, text: "1 4 6", moves: "1:4,6"},
		{inHand: warPosition, text: "7. 1 4 6\n10 1 13", moves: "1:4,6 10:1,13"},
		{inHand: warPosition, text: "2 1 4 6", refusal: "no move is played"},
		{inHand: warPosition, text: "[Losses none]" + warPosition + "1:4,6", refusal: "another game"},
	} {
		moves, err := readMoves(stateAfter(t, c.inHand), c.text)
		if strings.Join(moves, " ") != c.moves || (err == nil) != (c.refusal == "") || !strings.Contains(fmt.Sprint(err), c.refusal) {
			t.Errorf("%q: got %q, %v", c.text, moves, err)
		}
	}
}
