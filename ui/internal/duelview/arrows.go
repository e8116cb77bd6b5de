package duelview

import (
	"bergerie/board"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/widget"
)

// Arrows is a way for the arrow keys to serve a selected piece.
type Arrows int

const (
	// MoveCursor has them only move the cursor, and Enter play.
	MoveCursor Arrows = iota
	// StepPiece has two arrows at a right angle play a diagonal step. The same arrow twice frees the cursor.
	StepPiece
	// StepOrSelect is StepPiece, except that a step starts up or down: left and right select another piece.
	StepOrSelect
)

func (s *Selection) arrowKeys(disabled board.Message) []keys.Binding {
	arrows := keys.Binding{Keys: keys.Arrows, Disabled: disabled, IndexHandler: func(index int) { s.pressArrow(keys.Steps[index]) }}
	enter := keys.Binding{Keys: "Enter", Description: "pick up, put down", Disabled: disabled, Handler: s.pressEnter}
	arrows.Description = "two make a diagonal step; the same one twice frees the cursor"
	if s.pieces.Arrows() == MoveCursor {
		arrows.Description = "go from piece to piece; with one selected, move the cursor"
	}
	if s.arrowsStep() {
		arrows.Label = "move"
	} else {
		arrows.Label, enter.Label = "cursor", "move"
	}
	return []keys.Binding{arrows, enter}
}

// arrowsStep reports whether the arrows count from the selected piece, wherever a hint or a click has put the cursor.
func (s *Selection) arrowsStep() bool {
	return s.HasSelected && !s.isFree && s.pieces.Arrows() != MoveCursor
}

func (s *Selection) isMidStep() bool { return s.halfStep != board.Cell{} }

func (s *Selection) resetArrows() { s.halfStep, s.isFree = board.Cell{}, false }

// firstArrow returns the direction of the half step on the screen, where the board may have been turned since.
func (s *Selection) firstArrow() board.Cell { return s.view.board.Orientation().Step(s.halfStep) }

func (s *Selection) onBoard(step board.Cell) board.Cell { return s.view.board.Orientation().Step(step) }

func (s *Selection) pressArrow(arrow board.Cell) {
	s.isEarly = s.HasSelected && !s.view.Flow.IsHumansTurn()
	switch {
	case !s.arrowsStep():
		s.Point(s.pieces.NextCell(s.onBoard(arrow)))
	case s.isMidStep():
		s.endStep(arrow)
	case arrow.X != 0 && s.pieces.Arrows() == StepOrSelect:
		s.selectNext(arrow.X)
	default:
		s.beginStep(arrow)
	}
}

func (s *Selection) pressEnter() {
	if s.isMidStep() {
		s.askSecondArrow()
		return
	}
	s.Press(s.Cursor)
	s.release(s.Cursor)
}

func (s *Selection) beginStep(arrow board.Cell) {
	beside := s.Selected.Add(s.onBoard(arrow))
	if !s.pieces.Size().Contains(beside) {
		s.view.Shell.Say(leavesBoard)
		return
	}
	s.halfStep = s.onBoard(arrow)
	s.Point(beside)
	s.askSecondArrow()
}

func (s *Selection) askSecondArrow() {
	var arrows []string
	for _, arrow := range keys.Steps {
		if s.reaches(s.Selected, s.stepEnd(arrow)) {
			arrows = append(arrows, string(widget.Arrow(arrow)))
		}
	}
	shell, first := s.view.Shell, s.firstArrow()
	if len(arrows) == 0 {
		shell.Say("No move goes that way. %c goes back.", widget.Arrow(board.Cell{}.Sub(first)))
		return
	}
	choice := arrows[0]
	if len(arrows) > 1 {
		choice = shell.T("%s or %s", arrows[0], arrows[1])
	}
	if s.view.Flow.IsAnalysing() {
		shell.Say("Now %s explains the move, and Enter then plays it.", choice)
	} else {
		shell.Say("Now %s plays the move. %c again frees the cursor.", choice, widget.Arrow(first))
	}
}

// stepEnd returns the cell that the first arrow and a second one lead to.
func (s *Selection) stepEnd(arrow board.Cell) board.Cell {
	return s.Selected.Add(s.halfStep).Add(s.onBoard(arrow))
}

func (s *Selection) endStep(arrow board.Cell) {
	first, end := s.firstArrow(), s.stepEnd(arrow)
	s.cancelStep()
	switch {
	case end == s.Selected:
	case arrow == first:
		s.isFree = true
		s.Point(end)
		s.view.Shell.Say("The cursor is free: Enter moves to its square, or picks the piece there.")
	case s.view.Flow.IsAnalysing():
		// Analysis explains the mark under the cursor, which must be possible without playing it.
		s.isFree = true
		s.Point(end)
	default:
		s.Step(first.Add(arrow))
	}
}

func (s *Selection) cancelStep() {
	s.resetArrows()
	s.Point(s.Selected)
}

// SecondArrow returns the arrow that would end, on a cell, the step that the user has begun. It reports whether there is one.
func (s *Selection) SecondArrow(cell board.Cell) (rune, bool) {
	for _, arrow := range keys.Steps {
		if s.isMidStep() && s.stepEnd(arrow) == cell {
			return widget.Arrow(arrow), true
		}
	}
	return 0, false
}
