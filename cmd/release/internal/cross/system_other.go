//go:build !linux && !darwin && !freebsd

package cross

import (
	"errors"
	"os"
	"os/exec"
)

func lock(string) (*os.File, error) {
	return nil, errors.New("the cross compiler cannot be built on this system: run this on Linux")
}

func isolate(*exec.Cmd) {}

func terminate(*os.Process) {}
