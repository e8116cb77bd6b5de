package lamb

import (
	"math/bits"

	"bergerie/board"
)

// Position is a board with its pieces and the side to move. It is a plain
// value: assignment copies it and == compares it.
type Position struct {
	size board.Size
	rows [MaxSize]uint64 // bit x/2 of rows[y] is set where a wolf stands
	lamb board.Cell
	turn board.Side
}

// NewPosition checks and builds any position, whether or not play can reach it.
func NewPosition(size board.Size, wolves []board.Cell, lamb board.Cell, turn board.Side) (Position, error) {
	if err := checkSize(size); err != nil {
		return Position{}, err
	}
	if len(wolves) == 0 {
		return Position{}, ErrWolfCount.With(size, maxWolves(size), 0)
	}
	if turn != Lamb && turn != Wolves {
		return Position{}, ErrSide.With("")
	}
	if err := checkSquare(size, lamb); err != nil {
		return Position{}, err
	}
	p := Position{size: size, lamb: lamb, turn: turn}
	for _, wolf := range wolves {
		if err := checkSquare(size, wolf); err != nil {
			return Position{}, err
		}
		if !p.isFree(wolf) {
			return Position{}, ErrOccupied.With(SquareName(wolf))
		}
		p.toggleWolf(wolf)
	}
	return p, nil
}

// Size returns the size of the board.
func (p *Position) Size() board.Size { return p.size }

// Turn returns the side to move.
func (p *Position) Turn() board.Side { return p.turn }

// Lamb returns the lamb's square.
func (p *Position) Lamb() board.Cell { return p.lamb }

// HasWolf reports whether a wolf stands on c, which may be any cell.
func (p *Position) HasWolf(c board.Cell) bool {
	return p.size.Contains(c) && IsDark(c) && p.rows[c.Y]>>(c.X/2)&1 != 0
}

// Wolves lists the wolves' squares in reading order, from the top left.
func (p *Position) Wolves() []board.Cell {
	var wolves []board.Cell
	for y := p.size.Height - 1; y >= 0; y-- {
		for row := p.rows[y]; row != 0; row &= row - 1 {
			wolves = append(wolves, board.Cell{X: 2*bits.TrailingZeros64(row) + y%2, Y: y})
		}
	}
	return wolves
}

// Outcome tells whether the game is over, who won and why.
func (p *Position) Outcome() board.Outcome {
	switch {
	case p.lamb.Y == p.size.Height-1:
		return board.Outcome{Over: true, Winner: Lamb, Why: LambEscaped}
	case p.turn == Lamb && !p.lambCanMove():
		return board.Outcome{Over: true, Winner: Wolves, Why: LambTrapped}
	case p.turn == Wolves && !p.wolvesCanMove():
		return board.Outcome{Over: true, Winner: Lamb, Why: WolvesStuck}
	}
	return board.Outcome{}
}

func (p *Position) lambCanMove() bool {
	for _, step := range diagonals {
		if p.isFree(p.lamb.Add(step)) {
			return true
		}
	}
	return false
}

// wolvesCanMove looks at whole rows, since a board can hold thousands of wolves.
func (p *Position) wolvesCanMove() bool {
	for y := p.size.Height - 1; y > 0; y-- {
		targets := p.rows[y] | p.rows[y]>>1
		if y%2 == 1 {
			targets = p.rows[y] | p.rows[y]<<1
		}
		targets &= 1<<((p.size.Width+y%2)/2) - 1
		if p.lamb.Y == y-1 {
			targets &^= 1 << (p.lamb.X / 2)
		}
		if targets&^p.rows[y-1] != 0 {
			return true
		}
	}
	return false
}

func (p *Position) isFree(c board.Cell) bool {
	return p.size.Contains(c) && c != p.lamb && !p.HasWolf(c)
}

func (p *Position) toggleWolf(c board.Cell) { p.rows[c.Y] ^= 1 << (c.X / 2) }
