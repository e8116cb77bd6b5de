package lamb

import (
	"bergerie/board"
	"bergerie/board/ints"
)

// Move is one step of one piece.
type Move struct{ From, To board.Cell }

// diagonals lists the four steps. The two downward ones, which wolves may take, come first.
var diagonals = [4]board.Cell{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}}

// Moves lists the legal moves. There are none once the game is over.
func (p *Position) Moves() []Move {
	if p.turn == Lamb {
		return p.MovesFrom(p.lamb)
	}
	var moves []Move
	for _, wolf := range p.Wolves() {
		moves = p.appendMoves(moves, wolf)
	}
	return moves
}

// MovesFrom lists the legal moves that start on a square.
func (p *Position) MovesFrom(from board.Cell) []Move {
	if p.CheckPiece(from) != nil {
		return nil
	}
	return p.appendMoves(nil, from)
}

func (p *Position) appendMoves(moves []Move, from board.Cell) []Move {
	if p.lamb.Y == p.size.Height-1 {
		return moves
	}
	steps := diagonals[:]
	if p.turn == Wolves {
		steps = diagonals[:2]
	}
	for _, step := range steps {
		if to := from.Add(step); p.isFree(to) {
			moves = append(moves, Move{from, to})
		}
	}
	return moves
}

// CheckPiece returns nil if a piece of the side to move stands on c, and
// otherwise says what is there.
func (p *Position) CheckPiece(c board.Cell) error {
	switch {
	case !p.size.Contains(c):
		return ErrOffBoard.With(SquareName(c))
	case p.isFree(c):
		return ErrNoPiece.With(SquareName(c))
	case p.turn == Lamb && c != p.lamb:
		return ErrLambsTurn
	case p.turn == Wolves && c == p.lamb:
		return ErrWolvesTurn
	}
	return nil
}

// Check returns nil for a legal move, and otherwise the rule that it breaks.
func (p *Position) Check(m Move) error {
	if p.Outcome().Over {
		return board.ErrGameOver
	}
	if err := p.CheckPiece(m.From); err != nil {
		return err
	}
	step := m.To.Sub(m.From)
	switch {
	case !p.size.Contains(m.To):
		return ErrOffBoard.With(SquareName(m.To))
	case ints.Abs(step.X) != 1 || ints.Abs(step.Y) != 1:
		return ErrNotDiagonal.With(SquareName(m.To), SquareName(m.From))
	case p.turn == Wolves && step.Y > 0:
		return ErrWolfRetreats
	case !p.isFree(m.To):
		return ErrOccupied.With(SquareName(m.To))
	}
	return nil
}

// Apply plays a move that is known to be legal.
func (p *Position) Apply(m Move) {
	p.movePiece(p.turn, m.From, m.To)
	p.turn = p.turn.Other()
}

// Revert takes back m, which must be the move last applied.
func (p *Position) Revert(m Move) {
	p.turn = p.turn.Other()
	p.movePiece(p.turn, m.To, m.From)
}

func (p *Position) movePiece(side board.Side, from, to board.Cell) {
	if side == Lamb {
		p.lamb = to
		return
	}
	p.toggleWolf(from)
	p.toggleWolf(to)
}
