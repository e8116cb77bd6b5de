package shell

import (
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/board"
	"bergerie/ui/internal/keys"
)

const errNoPaste board.Message = "the paste is refused: this game has no moves to type"

// onKey returns the event if it is for the dialog on top, to which tview then hands it.
func (s *Shell) onKey(event *tcell.EventKey) *tcell.EventKey {
	if s.isStopping() || s.screen.RunPosted(event) {
		return nil
	}
	switch name := keys.Name(event); {
	case event.Key() == tcell.KeyCtrlC, s.tooSmall && name == "q":
		s.Quit()
	case event.Key() == tcell.KeyCtrlZ:
		if err := s.screen.Background(s.signalled); err != nil {
			s.fail(err)
		}
		s.isStopping()
	case event.Key() == tcell.KeyCtrlL:
		s.screen.Sync()
	case !s.tooSmall:
		return s.dispatch(event)
	}
	return nil
}

func (s *Shell) dispatch(event *tcell.EventKey) *tcell.EventKey {
	s.recordInput()
	name := keys.Name(event)
	if window := s.Dialogs.Top(); window != nil {
		if !window.TakesText() {
			s.explainUnbound(window.Bindings(), name)
		}
		return event
	}
	if name == "Esc" && s.view().Board().CancelDrag() {
		return nil
	}
	// A key that stops autoplay has no other effect, since it may not have been meant as a move.
	// The keys beside the tabs, such as q, still act.
	if handler, _ := keys.Find(s.keysActingAtOnce(), name); s.interrupt() && handler == nil {
		return nil
	}
	bindings := s.bindings()
	switch handler, disabled := keys.Find(bindings, name); {
	case handler != nil:
		handler()
	case disabled != "":
		s.Say(disabled)
	default:
		s.explainUnbound(bindings, name)
	}
	return nil
}

func (s *Shell) keysActingAtOnce() []keys.Binding {
	bindings := s.programKeys()
	for _, binding := range s.view().Keys() {
		if binding.ActsAtOnce {
			bindings = append(bindings, binding)
		}
	}
	return bindings
}

func (s *Shell) interrupt() bool {
	interrupter, ok := s.view().(Interrupter)
	return ok && interrupter.Interrupt()
}

func (s *Shell) recordInput() {
	s.message = message{}
	s.hasHadInput = true
}

// explainUnbound tells the user when a letter is not bound, and suggests the likely cause.
func (s *Shell) explainUnbound(bindings []keys.Binding, key string) {
	isBound := func(key string) bool {
		handler, disabled := keys.Find(bindings, key)
		return handler != nil || disabled != ""
	}
	switch letters := []rune(key); {
	case len(letters) != 1 || !unicode.IsLetter(letters[0]) || isBound(key):
	case !unicode.Is(unicode.Latin, letters[0]):
		s.Say("%s does nothing. Is the keyboard on a layout without Latin letters?", key)
	case strings.Contains(keys.Capitals, key):
		s.Say("%s does nothing here.", key)
	case strings.ToLower(key) != key && isBound(strings.ToLower(key)):
		s.Say("%s does nothing. Is Caps Lock on?", key)
	default:
		s.Say("%s does nothing here.", key)
	}
}

// press handles a key as if it were typed.
func (s *Shell) press(key string) {
	if event := s.dispatch(keys.Event(key)); event != nil {
		s.Dialogs.Pages.InputHandler()(event, func(p tview.Primitive) { s.app.SetFocus(p) })
	}
}

func (s *Shell) onPaste(text string, err error) {
	s.recordInput()
	paster, takesPaste := s.view().(Paster)
	switch window := s.Dialogs.Top(); {
	case err != nil || s.tooSmall:
		s.Warn(err)
	case window != nil:
		s.Warn(window.Paste(text))
	case takesPaste:
		s.Warn(paster.Paste(text))
	default:
		s.Warn(errNoPaste)
	}
}

// onMouse turns an action that no widget should see into MouseConsumed. Dropping
// the event instead would drop the other actions that tview derives from it.
func (s *Shell) onMouse(event *tcell.EventMouse, action tview.MouseAction) (*tcell.EventMouse, tview.MouseAction) {
	// A board keeps the mouse during a drag, even if a key has put something else in front.
	if s.pressedBoard != nil && (s.tooSmall || s.Dialogs.Top() != nil || s.pressedBoard != s.view().Board()) {
		s.pressedBoard.CancelDrag()
	}
	if s.isStopping() || s.tooSmall {
		return event, tview.MouseConsumed
	}
	switch action {
	case tview.MouseLeftDown:
		s.recordInput()
		s.pressedOn, s.pressedBoard, s.isPressCancelled = s.Dialogs.Top(), s.view().Board(), false
		if s.pressedOn == nil && s.interrupt() {
			return event, tview.MouseConsumed
		}
	case tview.MouseRightDown:
		s.isPressCancelled = true
	case tview.MouseLeftClick, tview.MouseLeftDoubleClick:
		// A press that opened a dialog must not click in it when it is released.
		if s.pressedOn != s.Dialogs.Top() || s.isPressCancelled {
			return event, tview.MouseConsumed
		}
		// tview takes any quick second click for a double one, even on another button.
		return event, tview.MouseLeftClick
	}
	return event, action
}
