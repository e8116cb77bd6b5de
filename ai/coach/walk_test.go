package coach

import (
	"strings"
	"testing"

	"bergerie/board"
	"bergerie/board/lamb"
)

// walk lists the squares on the lamb's way to a target, while the wolves stand still.
func walk(t *testing.T, p lamb.Position, target board.Cell) string {
	var squares []string
	for move, ok := StepTowards(p, target); ok && len(squares) < lamb.MaxSize; move, ok = StepTowards(p, target) {
		if err := p.Check(move); err != nil {
			t.Fatal(err)
		}
		squares = append(squares, lamb.SquareName(move.To))
		p, _ = lamb.NewPosition(p.Size(), p.Wolves(), move.To, lamb.Lamb)
	}
	return strings.Join(squares, " ")
}

func TestWalks(t *testing.T) {
	for _, test := range []struct {
		name, position string
		target         board.Cell
		want           string
	}{
		{"a zigzag", "8x8:h8:c1:lamb", board.Cell{X: 2, Y: 4}, "d2 c3 d4 c5"},
		{"round a wolf", "8x8:c3:a1:lamb", board.Cell{X: 3, Y: 3}, "b2 c1 d2 e3 d4"},
		{"not by the top row", "8x8:d6:c7:lamb", board.Cell{X: 4, Y: 6}, "b6 c5 d4 e5 f6 e7"},
		{"to the top row", "8x8:h8:c7:lamb", board.Cell{X: 3, Y: 7}, "d8"},
		{"up to a line in the way", "8x8:b4,d4,f4,h4:c1:lamb", board.Cell{X: 2, Y: 6}, "d2 c3"},
		{"there already", "8x8:h8:c1:lamb", board.Cell{X: 2}, ""},
		{"a light square", "8x8:h8:c1:lamb", board.Cell{X: 2, Y: 5}, ""},
		{"off the board", "8x8:h8:c1:lamb", board.Cell{X: 2, Y: 8}, ""},
		{"the wolves' turn", "8x8:h8:c1:wolves", board.Cell{X: 2, Y: 4}, ""},
	} {
		if got := walk(t, position(t, test.position), test.target); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestOnlyWolvesThatCanHinderTheLambAreNear(t *testing.T) {
	for wolf, want := range map[string]bool{"e7": true, "d8": false, "f4": true, "h4": false, "c3": true, "d2": false} {
		if got := IsWolfNear(position(t, "8x8:"+wolf+":d4:lamb")); got != want {
			t.Errorf("%s: got %v", wolf, got)
		}
	}
}

func BenchmarkStepTowards(b *testing.B) {
	p := start(b, lamb.MaxSize, lamb.MaxSize, lamb.Lamb)
	for i := 0; i < b.N; i++ {
		StepTowards(p, board.Cell{X: 0, Y: lamb.MaxSize - 2})
	}
}
