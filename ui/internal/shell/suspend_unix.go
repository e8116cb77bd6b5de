//go:build !windows

package shell

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// suspend does what Ctrl-Z does outside raw mode: it stops the process group.
func (s *Shell) suspend() {
	s.app.Suspend(func() {
		resumed := make(chan os.Signal, 1)
		signal.Notify(resumed, syscall.SIGCONT)
		defer signal.Stop(resumed)
		if syscall.Kill(0, syscall.SIGTSTP) != nil {
			return
		}
		select {
		case <-resumed:
		case <-time.After(time.Second): // with no job control, the stop never comes
		}
	})
	s.frame.Sync()
}
