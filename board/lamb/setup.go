// Package lamb holds the rules of wolf and lamb, also known as Fox and Hounds.
//
// All pieces step diagonally on the dark squares, and the wolves only downwards. The lamb wins if
// it reaches the top row or the wolves cannot move, and loses if it cannot move itself. A Setup
// gives the starting Position, which lists, checks and applies moves. Game and State wrap these in
// the interfaces of package board. Cell {0, 0} is a1, at the bottom left.
package lamb

import (
	"sort"
	"strconv"

	"bergerie/board"
	"bergerie/board/ints"
)

// The two sides.
const (
	Lamb board.Side = iota
	Wolves
)

// The limits of a board's width and height.
const (
	MinSize = 4
	MaxSize = 100
)

// Setup describes the start of a game.
type Setup struct {
	Size   board.Size
	Wolves int
	Start  board.Cell // the lamb's square
	First  board.Side
}

// DefaultSetup returns the default start on a board: a top row full of wolves,
// and the lamb to move from the middle of the bottom row.
func DefaultSetup(size board.Size) Setup {
	setup := Setup{Size: size}
	if checkSize(size) == nil {
		setup.Wolves = len(DarkSquares(size, size.Height-1))
		setup.Start = fromMiddle(size, 0)[0]
	}
	return setup
}

// Position returns the starting position, or an error that gives the allowed range.
func (s Setup) Position() (Position, error) {
	if err := checkSize(s.Size); err != nil {
		return Position{}, err
	}
	if limit := maxWolves(s.Size); s.Wolves < 1 || s.Wolves > limit {
		return Position{}, ErrWolfCount.With(s.Size, limit, s.Wolves)
	}
	if s.Start.Y != 0 || checkSquare(s.Size, s.Start) != nil {
		starts := DarkSquares(s.Size, 0)
		return Position{}, ErrStart.With(SquareName(s.Start), SquareName(starts[len(starts)-1]))
	}
	var wolves []board.Cell
	for y := s.Size.Height - 1; len(wolves) < s.Wolves; y-- {
		wolves = append(wolves, fromMiddle(s.Size, y)...)
	}
	return NewPosition(s.Size, wolves[:s.Wolves], s.Start, s.First)
}

// IsDark reports whether c is one of the squares that play is on.
func IsDark(c board.Cell) bool { return (c.X+c.Y)%2 == 0 }

// DarkSquares lists the dark squares of row y from the left.
func DarkSquares(size board.Size, y int) []board.Cell {
	var squares []board.Cell
	for x := y % 2; x < size.Width; x += 2 {
		squares = append(squares, board.Cell{X: x, Y: y})
	}
	return squares
}

// fromMiddle lists a row's dark squares from its middle outwards, left before right.
func fromMiddle(size board.Size, y int) []board.Cell {
	squares := DarkSquares(size, y)
	offCentre := func(i int) int { return ints.Abs(2*squares[i].X - (size.Width - 1)) }
	sort.SliceStable(squares, func(i, j int) bool { return offCentre(i) < offCentre(j) })
	return squares
}

// maxWolves returns the number of dark squares above the two bottom rows, where wolves may start.
func maxWolves(size board.Size) int { return (size.Width*size.Height+1)/2 - size.Width }

func checkSize(size board.Size) error {
	if ints.Min(size.Width, size.Height) < MinSize || ints.Max(size.Width, size.Height) > MaxSize {
		return ErrBoardSize.With(size, MinSize, MaxSize)
	}
	return nil
}

func checkSquare(size board.Size, c board.Cell) error {
	switch {
	case !size.Contains(c):
		return ErrOffBoard.With(SquareName(c))
	case !IsDark(c):
		return ErrLightSquare.With(SquareName(c))
	}
	return nil
}

// FromTags is the reverse of Game.Tags. If the tag First or Start is missing, its
// value is inferred from the first moves.
func FromTags(tags []board.Tag, moves []string) (board.Game, error) {
	if text := board.Lookup(tags, "Position"); text != "" {
		start, err := ParsePosition(text)
		if err != nil {
			return nil, err
		}
		return GameFrom(start), nil
	}
	setup, err := setupFromTags(tags, moves)
	if err != nil {
		return nil, err
	}
	game, err := NewGame(setup)
	if err != nil {
		return nil, err
	}
	return game, nil
}

func setupFromTags(tags []board.Tag, moves []string) (setup Setup, err error) {
	size := board.Size{Width: 8, Height: 8}
	if text := board.Lookup(tags, "Size"); text != "" {
		size, err = board.ParseSize(text)
		if err != nil {
			return setup, err
		}
	}
	setup = DefaultSetup(size)
	if text := board.Lookup(tags, "Wolves"); text != "" {
		setup.Wolves, err = strconv.Atoi(text)
		if err != nil {
			return setup, ErrWolfNumber.With(board.Excerpt(text))
		}
	}
	setup.inferFromMoves(moves)
	if text := board.Lookup(tags, "First"); text != "" {
		setup.First, err = ParseSide(text)
		if err != nil {
			return setup, err
		}
	}
	if text := board.Lookup(tags, "Start"); text != "" {
		setup.Start, err = ParseSquare(text)
	}
	return setup, err
}

// inferFromMoves works out from the first two moves who starts, and where the lamb does. A move
// from the bottom row is the lamb's, since wolves never start there. A move that fits neither side
// is ignored here, and refused when it is played.
func (s *Setup) inferFromMoves(moves []string) {
	for ply := 0; ply < 2 && ply < len(moves); ply++ {
		move, err := ParseMove(moves[ply])
		if err != nil || checkSquare(s.Size, move.From) != nil {
			return
		}
		if move.From.Y == 0 {
			s.Start = move.From
			return
		}
		if start, err := s.Position(); ply == 0 && err == nil && start.HasWolf(move.From) {
			s.First = Wolves
		}
	}
}
