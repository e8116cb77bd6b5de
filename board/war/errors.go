package war

import "bergerie/board"

// Reasons why a game or a position cannot be played.
const (
	ErrLosses     board.Message = "%q is not a rule for losses: write half or none"
	ErrTie        board.Message = "%q is not a rule for ties: write attacker, defender or both"
	ErrNoPosition board.Message = "a war game needs the tag Position"
	ErrPosition   board.Message = "%q is not a position: write TURN PLAYER COUNT, then UNIT SOLDIERS Y X for each unit"
	ErrUnitTwice  board.Message = "unit %d is given twice, or shares its cell"
	ErrSoldiers   board.Message = "unit %d cannot have %d soldiers: a unit has at least 1, and an army at most %d"
)

// Reasons why a move is refused.
const (
	ErrNotation board.Message = "%q is not a move: write the unit, the row and the column, like 3 4 5"
	ErrNoUnit   board.Message = "there is no unit %d"
	ErrEmpty    board.Message = "there is no unit on row %d, column %d"
	ErrEnemy    board.Message = "unit %d belongs to the other side"
	ErrOffBoard board.Message = "row %d, column %d is off the board"
	ErrReach    board.Message = "unit %d cannot go there: a unit moves 1, 2 or 3 cells straight, or exactly 2 diagonally"
)

// Reasons why a game ends.
const (
	WipedOut    board.Message = "the other army has no unit left"
	Outnumbered board.Message = "it has more soldiers after turn 100"
	Level       board.Message = "both armies have as many soldiers"
)
