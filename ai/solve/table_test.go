package solve

import (
	"context"
	"testing"

	"bergerie/ai/internal/memory"
	"bergerie/ai/solve/internal/solvetest"
	"bergerie/ai/solve/internal/value"
	"bergerie/board"
	"bergerie/board/lamb"
)

var start = solvetest.Start

func newSolver(t testing.TB) *Solver {
	s := &Solver{}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func analyse(s *Solver, p lamb.Position) Analysis { return s.Analyse(context.Background(), p, nil) }

// minimax is the plain way, on the rules alone.
type minimax map[string]Value

func (m minimax) value(p *lamb.Position) Value {
	if outcome := p.Outcome(); outcome.Over {
		return value.WinIn(outcome.Winner, 0)
	}
	name, side := p.String(), p.Turn()
	best, known := m[name]
	if known {
		return best
	}
	for _, move := range p.Moves() {
		v := m.valueOfMove(p, move)
		wins := v.Winner == side
		if !best.Known || wins && (best.Winner != side || v.Plies < best.Plies) || !wins && best.Winner != side && v.Plies > best.Plies {
			best = v
		}
	}
	m[name] = best
	return best
}

func (m minimax) valueOfMove(p *lamb.Position, move lamb.Move) Value {
	p.Apply(move)
	defer p.Revert(move)
	v := m.value(p)
	return value.WinIn(v.Winner, v.Plies+1)
}

func (m minimax) check(t *testing.T, s *Solver, p lamb.Position) {
	t.Helper()
	got := analyse(s, p)
	if want := m.value(&p); got.Value != want {
		t.Fatalf("%s: got %+v, want %+v", &p, got.Value, want)
	}
	for _, move := range got.Moves {
		if want := m.valueOfMove(&p, move.Move); move.Value != want {
			t.Fatalf("%s, %s: got %+v, want %+v", &p, move.Move, move.Value, want)
		}
	}
}

func TestPublishedValues(t *testing.T) {
	for _, c := range []struct {
		width, height, wolves int
		first                 board.Side
		want                  Value
	}{
		{4, 4, 2, lamb.Lamb, value.WinIn(lamb.Wolves, 8)}, {4, 4, 2, lamb.Wolves, value.WinIn(lamb.Wolves, 7)},
		{6, 6, 3, lamb.Lamb, value.WinIn(lamb.Lamb, 25)}, {6, 6, 3, lamb.Wolves, value.WinIn(lamb.Wolves, 21)},
		{7, 7, 4, lamb.Lamb, value.WinIn(lamb.Wolves, 28)}, {7, 8, 3, lamb.Lamb, value.WinIn(lamb.Lamb, 13)},
		{8, 8, 3, lamb.Lamb, value.WinIn(lamb.Lamb, 13)}, {8, 12, 4, lamb.Lamb, value.WinIn(lamb.Wolves, 76)},
		{8, 8, 4, lamb.Lamb, value.WinIn(lamb.Wolves, 44)}, {8, 8, 4, lamb.Wolves, value.WinIn(lamb.Wolves, 43)},
		{10, 10, 5, lamb.Lamb, value.WinIn(lamb.Wolves, 72)}, {10, 10, 5, lamb.Wolves, value.WinIn(lamb.Wolves, 71)},
	} {
		if testing.Short() && c.height > 7 {
			continue
		}
		if got := analyse(newSolver(t), start(t, c.width, c.height, c.wolves, c.first)).Value; got != c.want {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}

func TestEveryReachablePositionOfSmallBoards(t *testing.T) {
	setups := [][3]int{{4, 4, 2}, {5, 4, 2}}
	if !testing.Short() {
		setups = append(setups, [][3]int{{4, 5, 4}, {5, 5, 3}, {6, 6, 3}, {7, 4, 4}, {5, 5, 7}, {17, 4, 2}, {4, 70, 1}, {35, 5, 1}}...)
	}
	forEachReachable(t, setups, func(m minimax, s *Solver, p lamb.Position) { m.check(t, s, p) })
}

// forEachReachable checks every position that some setups lead to, whichever side moves first.
func forEachReachable(t *testing.T, setups [][3]int, check func(minimax, *Solver, lamb.Position)) {
	for _, setup := range setups {
		for first := lamb.Lamb; first <= lamb.Wolves; first++ {
			m, s, p := minimax{}, newSolver(t), start(t, setup[0], setup[1], setup[2], first)
			m.value(&p)
			for name := range m {
				reached, err := lamb.ParsePosition(name)
				if err != nil {
					t.Fatal(err)
				}
				check(m, s, reached)
			}
		}
	}
}

// The plain way can only afford the later part of a game on a larger board.
func TestSeededSamplesOfLargerBoards(t *testing.T) {
	if testing.Short() {
		t.Skip("the plain minimax is slow")
	}
	for i, setup := range [][4]int{{8, 8, 4, 3}, {9, 9, 5, 2}, {10, 9, 5, 2}, {9, 10, 4, 2}, {10, 10, 5, 2}, {12, 14, 6, 2}} {
		size, wolves, rows := board.Size{Width: setup[0], Height: setup[1]}, setup[2], setup[3]
		m, s, dice := minimax{}, newSolver(t), board.NewDice(1, uint64(i))
		anyDark := func(rows int) board.Cell {
			row := lamb.DarkSquares(size, dice.Roll(rows))
			return row[dice.Roll(len(row))]
		}
		for samples := 0; samples < 20; {
			var pack []board.Cell
			for len(pack) < wolves {
				pack = append(pack, anyDark(rows+1))
			}
			if p, err := lamb.NewPosition(size, pack, anyDark(rows), board.Side(dice.Roll(2))); err == nil {
				m.check(t, s, p)
				samples++
			}
		}
	}
}

func TestItSaysUnknownRatherThanGuess(t *testing.T) {
	tiny := newSolver(t)
	tiny.Memory = memory.Reserved + 1000
	ended, cancel := context.WithCancel(context.Background())
	cancel()
	if got := newSolver(t).Analyse(ended, start(t, 90, 90, 0, lamb.Lamb), nil); got.Known {
		t.Errorf("with no time: got %+v", got.Value)
	}
	if got := analyse(tiny, start(t, 8, 8, 0, lamb.Lamb)); got.Known {
		t.Errorf("with no memory: got %+v", got.Value)
	}
	if got := analyse(newSolver(t), start(t, 30, 30, 400, lamb.Lamb)); got.Known {
		t.Errorf("with a full board: got %+v", got.Value)
	}
}
