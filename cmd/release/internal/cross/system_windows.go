package cross

import (
	"errors"
	"os"
)

func lock(string) (unlock func(), err error) {
	return nil, errors.New("GCC cannot be built on Windows: run this on Linux")
}

func terminate(process *os.Process) { _ = process.Kill() }
