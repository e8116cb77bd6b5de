package shell

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/board"
	"bergerie/ui/internal/keys"
)

// wheelSquares is how far one notch of the wheel scrolls a board.
const wheelSquares = 3

func (s *Shell) onKey(event *tcell.EventKey) *tcell.EventKey {
	if s.mailbox.deliver(event) {
		return nil
	}
	switch name, window := keys.Name(event), s.topDialog(); {
	case event.Key() == tcell.KeyCtrlC, s.tooSmall && name == "q":
		s.Quit()
	case event.Key() == tcell.KeyCtrlZ:
		s.suspend()
	case event.Key() == tcell.KeyCtrlL:
		s.frame.Sync()
	case s.tooSmall:
	case window != nil:
		s.message = message{}
		window.Key(event)
	default:
		s.message = message{}
		if _, why := keys.Press(s.bindings(), name); why != "" {
			s.Say(why)
		}
	}
	return nil
}

// onMouse returns nil for what it handles, which makes tview redraw.
func (s *Shell) onMouse(event *tcell.EventMouse, action tview.MouseAction) (*tcell.EventMouse, tview.MouseAction) {
	if event == nil || s.tooSmall {
		return event, action
	}
	x, y := event.Position()
	switch action {
	case tview.MouseLeftDown:
		// Not MouseLeftClick: a quick second click is a double click, even on another square.
		s.press(x, y)
	case tview.MouseLeftUp:
		s.view().Board().Release()
	case tview.MouseMove:
		// The same event may yet be a press, so it has to go on.
		if event.Buttons()&tcell.Button1 == 0 || !s.view().Board().Drag(x, y) {
			return event, action
		}
	case tview.MouseScrollLeft, tview.MouseScrollRight, tview.MouseScrollUp, tview.MouseScrollDown:
		s.wheel(action, event.Modifiers())
	default:
		return event, action
	}
	return nil, action
}

func (s *Shell) press(x, y int) {
	s.message = message{}
	if s.spots.Click(x, y) || s.topDialog() != nil {
		return
	}
	if cell, ok := s.view().Board().Press(x, y); ok {
		s.view().Click(cell)
	}
}

func (s *Shell) wheel(action tview.MouseAction, modifiers tcell.ModMask) {
	step := map[tview.MouseAction]board.Cell{
		tview.MouseScrollLeft: {X: -wheelSquares}, tview.MouseScrollRight: {X: wheelSquares},
		tview.MouseScrollUp: {Y: -wheelSquares}, tview.MouseScrollDown: {Y: wheelSquares},
	}[action]
	switch window := s.topDialog(); {
	case window == nil && modifiers&tcell.ModShift != 0:
		s.view().Board().Scroll(board.Cell{X: step.Y, Y: step.X})
	case window == nil:
		s.view().Board().Scroll(step)
	case step.Y < 0:
		window.Key(tcell.NewEventKey(tcell.KeyUp, 0, 0))
	case step.Y > 0:
		window.Key(tcell.NewEventKey(tcell.KeyDown, 0, 0))
	}
}
