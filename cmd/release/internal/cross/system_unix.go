//go:build !windows

package cross

import (
	"errors"
	"fmt"
	"io"
	"os"
	"syscall"
)

// lock keeps two runs from building in one cache. The system lifts it however this program ends.
func lock(path string) (unlock func(), err error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o644)
	if err != nil {
		return nil, err
	}
	unlock = func() { _ = file.Close() }
	err = syscall.FcntlFlock(file.Fd(), syscall.F_SETLK, &syscall.Flock_t{Type: syscall.F_WRLCK, Whence: io.SeekStart})
	if errors.Is(err, syscall.EAGAIN) || errors.Is(err, syscall.EACCES) {
		err = fmt.Errorf("another run holds %s: wait for it to end", path)
	}
	if err != nil {
		unlock()
		return nil, err
	}
	return unlock, nil
}

func terminate(process *os.Process) { _ = process.Signal(syscall.SIGTERM) }
