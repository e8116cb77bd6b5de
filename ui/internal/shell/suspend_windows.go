package shell

// suspend does nothing: Windows has no job control.
func (s *Shell) suspend() {}
