package duelview

import (
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
)

// Pieces is what a Selection needs to know of a position. Cells count from the top left of the screen.
type Pieces interface {
	Size() board.Size
	// Movable lists the pieces that can move now.
	Movable() []board.Cell
	// CheckPiece returns nil if the side to move has a piece on a cell.
	CheckPiece(board.Cell) error
	// Targets lists where a piece may go.
	Targets(from board.Cell) []board.Cell
	// Notation writes a move, whether or not it is legal.
	Notation(from, to board.Cell) string
}

// Selection is a human's cursor and selected piece, in a game where pieces go from cell to cell.
type Selection struct {
	Cursor, Selected board.Cell
	HasSelected      bool

	view        *View
	pieces      Pieces
	hideTargets bool
}

// NewSelection returns a selection with nothing selected.
func NewSelection(view *View, pieces Pieces) *Selection {
	return &Selection{view: view, pieces: pieces}
}

// Clear drops the selected piece.
func (s *Selection) Clear() { s.HasSelected = false }

// IsSelected reports whether the selected piece is on a cell.
func (s *Selection) IsSelected(cell board.Cell) bool { return s.HasSelected && cell == s.Selected }

// ShownTargets returns the allowed moves of the selected piece, unless the user has hidden them.
func (s *Selection) ShownTargets() map[board.Cell]bool {
	if s.hideTargets {
		return nil
	}
	return s.targets()
}

func (s *Selection) targets() map[board.Cell]bool {
	targets := map[board.Cell]bool{}
	if s.HasSelected {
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

// Select points at the piece on a cell, and selects it.
func (s *Selection) Select(cell board.Cell) {
	s.Point(cell)
	s.Selected, s.HasSelected = cell, true
}

// Click selects a piece, or moves the one that is selected.
func (s *Selection) Click(cell board.Cell) {
	if !s.checkTurn() {
		return
	}
	// The view stays put, or a second click would land on another square.
	s.view.board.Stay()
	s.Cursor = cell
	switch err := s.pieces.CheckPiece(cell); {
	case s.HasSelected && (err != nil || s.targets()[cell]):
		s.moveTo(cell)
	case err != nil:
		s.view.Shell.Warn(err)
	default:
		s.Selected, s.HasSelected = cell, true
	}
}

// Step moves the selected piece.
func (s *Selection) Step(step board.Cell) {
	switch {
	case !s.checkTurn():
	case !s.HasSelected:
		s.view.Shell.Say("Select a piece first, with o or Enter.")
	case !s.pieces.Size().Contains(s.Selected.Add(step)):
		s.view.Shell.Say("That step leaves the board.")
	default:
		s.moveTo(s.Selected.Add(step))
	}
}

func (s *Selection) moveTo(cell board.Cell) {
	s.view.Shell.Warn(s.view.Flow.Play(s.pieces.Notation(s.Selected, cell)))
}

// checkTurn reports whether a human is to move, and otherwise says why not.
func (s *Selection) checkTurn() bool {
	c := s.view.Flow
	if !c.IsHumansTurn() {
		s.view.Shell.Warn(keys.First(c.Refusal(flow.Move), flow.ErrMachinesTurn))
	}
	return c.IsHumansTurn()
}

// selectNext selects the next piece that can move, or the previous one.
func (s *Selection) selectNext(direction int) {
	if !s.checkTurn() {
		return
	}
	pieces, next := s.pieces.Movable(), ints.Min(0, direction)
	for i, piece := range pieces {
		if s.IsSelected(piece) {
			next = i + direction
		}
	}
	s.Select(pieces[ints.Wrap(next, len(pieces))])
}

// Keys returns the bindings with which a human moves. They stay enabled during
// a machine's answer, so that the panel of keys does not flicker.
func (s *Selection) Keys() []keys.Binding {
	disabled := s.view.Flow.Refusal(flow.Move)
	return keys.Grouped(keys.Play,
		keys.Binding{
			Keys: keys.Arrows, Label: "cursor", Description: "move the cursor", Disabled: disabled,
			IndexHandler: func(arrow int) { s.Point(s.Cursor.Add(keys.Steps[arrow])) },
		},
		keys.Binding{Keys: "Enter", Label: "move", Description: "pick up, put down", Disabled: disabled, Handler: func() { s.Click(s.Cursor) }},
		keys.Binding{
			Keys: "o i", Label: "select", Description: "select the next, the previous piece that can move", Disabled: disabled,
			IndexHandler: func(index int) { s.selectNext(1 - 2*index) },
		},
		s.view.TypeKey(disabled, s.view.Flow.Play),
		keys.Binding{Keys: "d", Label: "show moves", Description: "show or hide the allowed moves", Disabled: disabled, Handler: s.toggleTargets},
		keys.Binding{Keys: "Esc", Description: "drop the selection", Disabled: keys.Unless(s.HasSelected, keys.Hidden), Handler: s.Clear},
	)
}

func (s *Selection) toggleTargets() {
	s.hideTargets = !s.hideTargets
	if s.hideTargets {
		s.view.Shell.Say("Allowed moves are hidden.")
	} else {
		s.view.Shell.Say("Allowed moves are shown.")
	}
}
