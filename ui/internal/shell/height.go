package shell

// ScreenHeight returns the rows of the terminal. Unlike the size of a widget, it is up to date when a view is asked for its panels.
func (s *Shell) ScreenHeight() int {
	_, _, _, height := s.Dialogs.Pages.GetRect()
	return height
}
