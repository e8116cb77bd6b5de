package terminal

import "github.com/gdamore/tcell/v2"

func newScreen() (tcell.Screen, error) {
	screen, err := tcell.NewScreen()
	if err != nil {
		return nil, errNoTerminal.With(err)
	}
	return screen, nil
}

// stopInput has nothing to do for a console.
func (s *Screen) stopInput() {}

// Background returns at once, since Windows has no job control.
func (s *Screen) Background(<-chan struct{}) error {
	s.decoder.resume()
	return nil
}
