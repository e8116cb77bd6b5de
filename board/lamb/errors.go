package lamb

import "bergerie/board"

// Reasons why a setup or a position cannot be played.
const (
	ErrBoardSize  board.Message = "the board cannot be %s: width and height go from %d to %d"
	ErrWolfCount  board.Message = "a board of %s takes 1 to %d wolves, not %d"
	ErrWolfNumber board.Message = "%q is not a number of wolves"
	ErrStart      board.Message = "the lamb cannot start on %s: choose a dark square of the bottom row, from a1 to %s"
	ErrSide       board.Message = "%q is not a side: write lamb or wolves"
	ErrPosition   board.Message = "%q is not a position: write it like 8x8:b8,d8,f8,h8:e1:lamb"
	ErrSquare     board.Message = "%q is not a square: write it like e1"
	ErrFinished   board.Message = "the game is over already in that position: %v"
)

// Reasons why a move is refused.
const (
	ErrNotation     board.Message = "%q is not a move: write it like e1-d2"
	ErrOffBoard     board.Message = "%s is off the board"
	ErrLightSquare  board.Message = "%s is a light square: play is on the dark ones"
	ErrNoPiece      board.Message = "there is no piece on %s"
	ErrLambsTurn    board.Message = "it is the lamb's turn"
	ErrWolvesTurn   board.Message = "it is the wolves' turn"
	ErrNotDiagonal  board.Message = "%s is not one diagonal step from %s"
	ErrWolfRetreats board.Message = "wolves only move down the board"
	ErrOccupied     board.Message = "%s is occupied"
)

// Reasons why a game ends.
const (
	LambEscaped board.Message = "the lamb has reached the top row"
	LambTrapped board.Message = "the lamb has no move left"
	WolvesStuck board.Message = "the wolves have no move left"
)
