package lamb

import (
	"errors"
	"strings"
	"testing"

	"bergerie/board"
)

func size(width, height int) board.Size { return board.Size{Width: width, Height: height} }

func mustParse(t *testing.T, text string) Position {
	t.Helper()
	p, err := ParsePosition(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestReachablePositions(t *testing.T) {
	for _, c := range []struct {
		size board.Size
		want int
	}{{size(4, 4), 114}, {size(6, 6), 10357}, {size(7, 7), 231711}, {size(7, 8), 73824}, {size(8, 8), 895280}} {
		if testing.Short() && c.want > 20000 {
			continue
		}
		p, err := DefaultSetup(c.size).Position()
		if err != nil {
			t.Fatal(err)
		}
		seen := map[uint64]bool{}
		var visit func()
		visit = func() {
			key := uint64(p.lamb.X<<4 | p.lamb.Y<<1 | int(p.turn))
			for _, row := range p.rows[:8] {
				key = key<<4 | row
			}
			if seen[key] {
				return
			}
			seen[key] = true
			for _, move := range p.Moves() {
				p.Apply(move)
				visit()
				p.Revert(move)
			}
		}
		visit()
		if len(seen) != c.want {
			t.Errorf("%v has %d positions, want %d", c.size, len(seen), c.want)
		}
	}
}

func TestStartingPositions(t *testing.T) {
	for want, wolves := range map[string]int{
		"8x8:b8,d8,f8,h8:e1:lamb":       4,
		"8x8:b8,d8,f8,h8,e7:e1:lamb":    5,
		"8x8:d8,f8:e1:lamb":             2,
		"6x6:b6,d6,f6:c1:lamb":          3,
		"7x7:a7,c7,e7,g7:c1:lamb":       4,
		"7x7:c7:c1:lamb":                1,
		"10x10:b10,d10,f10,h10:e1:lamb": 4,
		"4x4:b4,d4,a3,c3:c1:lamb":       4,
		"5x5:a5,c5,e5,b4,d4,c3:c1:lamb": 6,
		"7x8:b8,d8,f8:c1:lamb":          3,
		"100x100:ax100,az100:ay1:lamb":  2,
	} {
		p := mustParse(t, want)
		setup := DefaultSetup(p.size)
		setup.Wolves = wolves
		if got, err := setup.Position(); err != nil || got.String() != want {
			t.Errorf("got %s, %v; want %s", &got, err, want)
		}
	}
}

func TestBadSetupsGiveTheRange(t *testing.T) {
	for want, change := range map[string]func(*Setup){
		"from 4 to 100":         func(s *Setup) { s.Size.Width = 3 },
		"cannot be 8x101":       func(s *Setup) { s.Size.Height = 101 },
		"1 to 24 wolves, not 0": func(s *Setup) { s.Wolves = 0 },
		"wolves, not 25":        func(s *Setup) { s.Wolves = 25 },
		"from a1 to g1":         func(s *Setup) { s.Start.X = 1 },
		"cannot start on e3":    func(s *Setup) { s.Start.Y = 2 },
	} {
		setup := DefaultSetup(size(8, 8))
		change(&setup)
		if _, err := NewGame(setup); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestRefusedMovesNameTheRule(t *testing.T) {
	const lambs, wolves = "8x8:b8,d4,f8,h8:e3:lamb", "8x8:b8,d4,f8,h8:e3:wolves"
	for _, c := range []struct {
		position, move string
		want           board.Message
	}{
		{lambs, "e3-d4", ErrOccupied},
		{lambs, "e3-e4", ErrNotDiagonal},
		{lambs, "e3-c5", ErrNotDiagonal},
		{lambs, "a1-b2", ErrNoPiece},
		{lambs, "b8-a7", ErrLambsTurn},
		{lambs, "e3", ErrNotation},
		{wolves, "e3-f4", ErrWolvesTurn},
		{wolves, "d4-e5", ErrWolfRetreats},
		{wolves, "d4-e3", ErrOccupied},
		{wolves, "h8-i7", ErrOffBoard},
		{"8x8:b8:d8:wolves", "b8-a7", board.ErrGameOver},
	} {
		state := NewState(mustParse(t, c.position))
		before := state.String()
		if _, err := state.Play(c.move); !errors.Is(err, c.want) || state.String() != before {
			t.Errorf("%s in %s: got %v, want %v", c.move, c.position, err, c.want)
		}
	}
}

func TestOutcomes(t *testing.T) {
	for position, want := range map[string]board.Outcome{
		"8x8:b8:d8:wolves":    {Over: true, Winner: Lamb, Why: LambEscaped},
		"8x8:b2:a1:lamb":      {Over: true, Winner: Wolves, Why: LambTrapped},
		"8x8:a1,h2:g1:wolves": {Over: true, Winner: Lamb, Why: WolvesStuck},
		"8x8:b2:a1:wolves":    {},
	} {
		p := mustParse(t, position)
		if got := p.Outcome(); got != want {
			t.Errorf("%s: got %+v, want %+v", position, got, want)
		}
	}
}

func TestMovesAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{"aa10-z9", "AA10Z9", " aa10 z9 ", "aa10–z9", "aa10 - z9"} {
		if move, err := ParseMove(text); err != nil || move != (Move{board.Cell{X: 26, Y: 9}, board.Cell{X: 25, Y: 8}}) {
			t.Errorf("%q: got %v, %v", text, move, err)
		}
	}
}

func TestBadPositions(t *testing.T) {
	for text, want := range map[string]board.Message{
		"":                   ErrPosition,
		"8y8:b8:e1:lamb":     board.ErrSize,
		"8x8::e1:lamb":       ErrWolfCount,
		"8x8:b8,b8:e1:lamb":  ErrOccupied,
		"8x8:e1:e1:lamb":     ErrOccupied,
		"8x8:a8:e1:lamb":     ErrLightSquare,
		"8x8:b10:e1:lamb":    ErrOffBoard,
		"8x8:b8:e1:sheep":    ErrSide,
		"8x8:b8:1e:lamb":     ErrSquare,
		"800x8:b8:e1:wolves": ErrBoardSize,
	} {
		if _, err := ParsePosition(text); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", text, err, want)
		}
	}
}
