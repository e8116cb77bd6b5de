package lamb

import "bergerie/board"

// Reasons why a setup or a position cannot be played.
const (
	ErrBoardSize  board.Reason = "the board cannot be %s: width and height go from %d to %d"
	ErrWolfCount  board.Reason = "a board of %s takes 1 to %d wolves, not %d"
	ErrWolfNumber board.Reason = "%q is not a number of wolves"
	ErrStart      board.Reason = "the lamb cannot start on %s: choose a dark square of the bottom row, from a1 to %s"
	ErrSide       board.Reason = "%q is not a side: write lamb or wolves"
	ErrPosition   board.Reason = "%q is not a position: write it like 8x8:b8,d8,f8,h8:e1:lamb"
	ErrSquare     board.Reason = "%q is not a square: write it like e1"
)

// Reasons why a move is refused.
const (
	ErrNotation     board.Reason = "%q is not a move: write it like e1-d2"
	ErrOffBoard     board.Reason = "%s is off the board"
	ErrLightSquare  board.Reason = "%s is a light square: play is on the dark ones"
	ErrNoPiece      board.Reason = "there is no piece on %s"
	ErrLambsTurn    board.Reason = "it is the lamb's turn"
	ErrWolvesTurn   board.Reason = "it is the wolves' turn"
	ErrNotDiagonal  board.Reason = "%s is not one diagonal step from %s"
	ErrWolfRetreats board.Reason = "wolves only move down the board"
	ErrOccupied     board.Reason = "%s is occupied"
)

// Reasons why a game ends.
const (
	LambEscaped board.Reason = "the lamb has reached the top row"
	LambTrapped board.Reason = "the lamb has no move left"
	WolvesStuck board.Reason = "the wolves have no move left"
)
