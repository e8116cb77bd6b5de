package duelview

import (
	"strings"

	"bergerie/board"
	"bergerie/ui/internal/flow"
)

const (
	errUnreached board.Message = "no piece of yours can go to %s"
	errAmbiguous board.Message = "more than one piece can go there (%s): pick one first"
	leavesBoard  board.Message = "That step leaves the board."
)

// Press picks up a piece, or moves to a cell.
func (s *Selection) Press(cell board.Cell) {
	if !s.checkTurn() {
		return
	}
	// The view stays put, or a second click would land on another square.
	s.view.board.Stay()
	s.Cursor, s.halfStep = cell, board.Cell{}
	if s.pieces.CheckPiece(cell) != nil {
		s.view.Shell.Warn(s.goTo(cell))
		return
	}
	s.held = &cell
	// If the selected piece may join this one, only the release tells a click from a drag.
	if !s.HasSelected || !s.reaches(s.Selected, cell) {
		s.choose(cell)
	}
}

func (s *Selection) drag(cell board.Cell) {
	if s.held != nil && cell != s.Cursor {
		s.choose(*s.held)
		s.Cursor = cell
	}
}

// putBack leaves the held piece where it stands.
func (s *Selection) putBack() {
	if s.held != nil {
		s.Cursor = *s.held
		s.held = nil
	}
}

// release plays one move or none. Unlike a click, it never walks the piece.
func (s *Selection) release(cell board.Cell) {
	if s.held == nil {
		return
	}
	s.drag(cell)
	s.held = nil
	if cell != s.Selected {
		s.view.Shell.Warn(s.move(s.Selected, cell))
	}
}

// Step moves the selected piece by a step on the screen.
func (s *Selection) Step(step board.Cell) {
	to := s.Selected.Add(s.view.board.Orientation().Step(step))
	switch {
	case !s.checkTurn():
	case !s.HasSelected:
		s.view.Shell.Say("Select a piece first, with o or Enter.")
	case !s.pieces.Size().Contains(to):
		s.view.Shell.Say(leavesBoard)
	default:
		s.view.Shell.Warn(s.move(s.Selected, to))
	}
}

// Play plays typed or pasted moves, or the one move that goes to a cell named alone.
func (s *Selection) Play(text string) error {
	c := s.view.Flow
	text, err := s.pieces.ToNotation(text)
	if err != nil {
		return err
	}
	to, isCell := s.pieces.ParseCell(text)
	if !isCell || c.Mode() != flow.Placing && c.Refusal(flow.Move) != "" {
		return c.Play(text)
	}
	if s.isChosen && s.reaches(s.Selected, to) {
		return s.move(s.Selected, to)
	}
	isSettled, err := s.moveAnyTo(to)
	if !isSettled {
		return errUnreached.With(s.pieces.CellName(to))
	}
	return err
}

// goTo moves the selected piece to a cell. Unless the user chose that piece, another may go in its place.
func (s *Selection) goTo(cell board.Cell) error {
	if s.HasSelected && s.reaches(s.Selected, cell) {
		return s.move(s.Selected, cell)
	}
	try := s.moveAnyTo
	if s.isChosen {
		try = s.walkTo
	}
	switch isSettled, err := try(cell); {
	case isSettled:
		return err
	case s.HasSelected:
		return s.move(s.Selected, cell) // The rules say why not.
	}
	return s.pieces.CheckPiece(cell)
}

// moveAnyTo moves the one piece that reaches a cell. It reports whether it has moved one, or found why it cannot.
func (s *Selection) moveAnyTo(cell board.Cell) (bool, error) {
	var pieces []board.Cell
	var names []string
	for _, piece := range s.pieces.Movable() {
		if s.reaches(piece, cell) {
			pieces = append(pieces, piece)
			names = append(names, s.pieces.PieceName(piece))
		}
	}
	switch len(pieces) {
	case 0:
		return s.walkTo(cell)
	case 1:
		return true, s.move(pieces[0], cell)
	}
	return true, errAmbiguous.With(strings.Join(names, ", "))
}

func (s *Selection) walkTo(cell board.Cell) (bool, error) {
	if s.Walk == nil {
		return false, nil
	}
	return s.Walk(cell)
}

func (s *Selection) reaches(from, to board.Cell) bool {
	for _, target := range s.pieces.Targets(from) {
		if target == to {
			return true
		}
	}
	return false
}

// move plays a move or, while the machine thinks, queues one that its answer could make legal.
func (s *Selection) move(from, to board.Cell) error {
	c := s.view.Flow
	if c.UserSide() != c.State().Turn() {
		if err := s.pieces.CheckStep(from, to); err != nil {
			return err
		}
		s.Selected, s.HasSelected, s.queuedTo = from, true, to
		s.isEarly = false
		s.resetArrows()
	}
	return c.Play(s.pieces.Notation(from, to))
}
