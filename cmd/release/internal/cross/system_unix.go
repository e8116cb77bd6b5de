//go:build linux || darwin || freebsd

package cross

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"syscall"
)

// lock keeps two runs from building in one cache. It lasts until the file is closed, here and in every command that has inherited it.
func lock(path string) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o644)
	if err != nil {
		return nil, err
	}
	err = syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	if errors.Is(err, syscall.EWOULDBLOCK) {
		err = fmt.Errorf("another run, or a make that it has left running, holds %s: wait for it to end", path)
	}
	if err != nil {
		_ = file.Close()
		return nil, err
	}
	return file, nil
}

// isolate gives a command a process group, since make does not pass a signal on to all that it has started.
func isolate(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func terminate(leader *os.Process) { _ = syscall.Kill(-leader.Pid, syscall.SIGTERM) }
