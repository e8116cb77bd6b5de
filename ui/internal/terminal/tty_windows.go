package terminal

import "github.com/gdamore/tcell/v2"

// newScreen returns the console, which gives whole events and no bytes to parse.
func newScreen(func(tcell.Event)) (tcell.Screen, error) {
	screen, err := tcell.NewScreen()
	if err != nil {
		return nil, errNoTerminal.With(err)
	}
	return screen, nil
}

// Background returns at once, since Windows has no job control.
func (s *Screen) Background(<-chan struct{}) error {
	s.decoder.resume()
	return nil
}
