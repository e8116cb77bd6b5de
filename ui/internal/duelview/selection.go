package duelview

import (
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
)

// Pieces is what a Selection needs to know of a position. It speaks of the side whose moves the
// user enters, as if that side were to move.
type Pieces interface {
	Size() board.Size
	// Movable lists the pieces that can move.
	Movable() []board.Cell
	// CheckPiece returns nil if the side has a piece on a cell.
	CheckPiece(board.Cell) error
	// Targets lists where a piece may go.
	Targets(from board.Cell) []board.Cell
	// CheckStep returns nil if a piece could go from one cell to another, whatever stands there.
	CheckStep(from, to board.Cell) error
	// Notation writes a move, whether or not it is legal.
	Notation(from, to board.Cell) string
	// ParseCell reads a text that names a cell, and no more.
	ParseCell(text string) (board.Cell, bool)
	// ToNotation rewrites a move that is typed as the screen names it. It leaves any other text as it is.
	ToNotation(text string) (string, error)
	// CellName and PieceName name a cell, and the piece on it, for the user.
	CellName(board.Cell) string
	PieceName(board.Cell) string
	// Arrows says what the arrows do while a piece is selected.
	Arrows() Arrows
	// NextCell returns where a free cursor goes for a step on the board.
	NextCell(step board.Cell) board.Cell
}

// Selection is a human's cursor and selected piece, in a game where pieces go from cell to cell.
type Selection struct {
	Cursor, Selected board.Cell
	HasSelected      bool
	// Walk, if not nil, is offered a cell that no piece reaches in one move. It reports whether it takes it on.
	Walk func(to board.Cell) (bool, error)

	view        *View
	pieces      Pieces
	hideTargets bool
	// isChosen is true if the user selected the piece, and false if the view only offered it.
	isChosen bool
	// isEarly is true if the user did so while the machine was thinking.
	isEarly bool
	// held is the piece that the mouse holds, if any.
	held *board.Cell
	// queuedTo is where the last move entered goes.
	queuedTo board.Cell
	// halfStep is where the first arrow of a step points, on the board, or zero.
	halfStep board.Cell
	// isFree is true once the arrows have left the selected piece, and only move the cursor.
	isFree bool
}

// NewSelection returns a selection with nothing selected. It takes the drags on the view's board.
func NewSelection(view *View, pieces Pieces) *Selection {
	s := &Selection{view: view, pieces: pieces}
	view.board.OnDrag, view.board.OnRelease, view.board.OnCancel = s.drag, s.release, s.putBack
	return s
}

// Clear drops the selected piece.
func (s *Selection) Clear() {
	s.HasSelected, s.isChosen, s.isEarly = false, false, false
	s.held = nil
	s.resetArrows()
}

// Refresh follows a change of the game. It reports whether the selection stays, as
// it does if the user has begun a move while the machine was thinking.
func (s *Selection) Refresh() bool {
	isHumansTurn := s.view.Flow.IsHumansTurn()
	stays := s.isEarly && (isHumansTurn || s.isMidStep() && s.IsActive()) && s.pieces.CheckPiece(s.Selected) == nil
	if !stays {
		s.Clear()
	}
	s.isEarly = stays && !isHumansTurn
	return stays
}

// IsActive reports whether the user may enter a move: for now, or for when the machine has answered.
func (s *Selection) IsActive() bool {
	return s.view.Flow.Refusal(flow.Move) == "" && !s.view.Flow.IsAutoplaying()
}

// IsSelected reports whether the selected piece is on a cell.
func (s *Selection) IsSelected(cell board.Cell) bool { return s.HasSelected && cell == s.Selected }

// IsDraggedOver reports whether the mouse holds the selected piece over another cell.
func (s *Selection) IsDraggedOver(cell board.Cell) bool {
	return s.held != nil && cell == s.Cursor && cell != *s.held
}

// IsQueuedTo reports whether a move that waits for the machine's answer ends on a cell.
func (s *Selection) IsQueuedTo(cell board.Cell) bool {
	return cell == s.queuedTo && s.HasSelected && s.view.Flow.Queued() != "" && s.view.Flow.Queued() == s.pieces.Notation(s.Selected, cell)
}

// ShownTargets returns the allowed moves of the selected piece, unless the user has hidden them.
func (s *Selection) ShownTargets() map[board.Cell]bool {
	targets := map[board.Cell]bool{}
	if s.HasSelected && !s.hideTargets {
		for _, target := range s.pieces.Targets(s.Selected) {
			targets[target] = true
		}
	}
	return targets
}

// Point moves the cursor to a cell and scrolls to it.
func (s *Selection) Point(cell board.Cell) {
	size := s.pieces.Size()
	s.Cursor = board.Cell{X: ints.Clamp(cell.X, 0, size.Width-1), Y: ints.Clamp(cell.Y, 0, size.Height-1)}
	s.view.board.Follow(s.Cursor)
}

// Offer points at the piece on a cell, and selects it for the user.
func (s *Selection) Offer(cell board.Cell) {
	s.Point(cell)
	s.Selected, s.HasSelected, s.isChosen = cell, true, false
	s.resetArrows()
}

func (s *Selection) choose(cell board.Cell) {
	s.Selected, s.HasSelected, s.isChosen = cell, true, true
	s.resetArrows()
	s.isEarly = !s.view.Flow.IsHumansTurn()
}

// checkTurn reports whether the user may enter a move, and otherwise says why not.
func (s *Selection) checkTurn() bool {
	refusal := s.view.Flow.Refusal(flow.Move)
	if refusal != "" {
		s.view.Shell.Warn(refusal)
	}
	return refusal == ""
}

// selectNext selects the next piece that can move, or the previous one.
func (s *Selection) selectNext(direction int) {
	pieces, next := s.pieces.Movable(), ints.Min(0, direction)
	if len(pieces) == 0 {
		return
	}
	for i, piece := range pieces {
		if s.IsSelected(piece) {
			next = i + direction
		}
	}
	piece := pieces[ints.Wrap(next, len(pieces))]
	s.Point(piece)
	s.choose(piece)
}

// Keys returns the bindings with which a human moves.
func (s *Selection) Keys() []keys.Binding {
	c := s.view.Flow
	disabled := c.Refusal(flow.Move)
	return keys.Grouped(keys.Play, append(s.arrowKeys(disabled),
		keys.Binding{
			Keys: "o i", Description: "select the next, the previous piece that can move", Disabled: disabled,
			IndexHandler: func(index int) { s.selectNext(1 - 2*index) },
		},
		s.view.TypeKey(disabled, s.Play),
		keys.Binding{Keys: "d", Description: "show or hide the allowed moves", Disabled: disabled, Handler: s.toggleTargets},
		keys.Binding{Keys: "Esc", Disabled: keys.Unless(s.isMidStep(), keys.Hidden), Handler: s.cancelStep},
		keys.Binding{Keys: "Esc", Disabled: keys.Unless(c.Queued() != "", keys.Hidden), Handler: c.Unqueue},
		keys.Binding{
			Keys: "Esc", Description: "drop the selection, or a move that waits", Disabled: keys.Unless(s.HasSelected, keys.Hidden),
			Handler: s.Clear,
		},
	)...)
}

func (s *Selection) toggleTargets() {
	s.hideTargets = !s.hideTargets
	if s.hideTargets {
		s.view.Shell.Say("Allowed moves are hidden.")
	} else {
		s.view.Shell.Say("Allowed moves are shown.")
	}
}
