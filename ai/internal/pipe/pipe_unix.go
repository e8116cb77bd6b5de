//go:build !windows

package pipe

import (
	"errors"
	"io"
	"os"
	"syscall"
	"time"
)

// capacity is the most that a pipe holds. What comes after that much was written after End.
const capacity = 1 << 20

// End says that the program has ended. Read then returns what is in the pipe, however
// long its caller takes, and io.EOF. Any goroutine may call End.
func (r *Reader) End() { _ = r.file.SetReadDeadline(time.Now()) }

func (r *Reader) Read(buffer []byte) (int, error) {
	n, err := r.file.Read(buffer)
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return r.readWithoutWaiting(buffer)
	}
	return n, err
}

// readWithoutWaiting calls the system, since a file past its deadline reads nothing.
func (r *Reader) readWithoutWaiting(buffer []byte) (int, error) {
	if r.afterEnd >= capacity {
		return 0, io.EOF
	}
	raw, err := r.file.SyscallConn()
	if err != nil {
		return 0, err
	}
	n := 0
	// A file with deadlines does not block: the read fails if the pipe is empty.
	if err := raw.Control(func(fd uintptr) { n, _ = syscall.Read(int(fd), buffer) }); err != nil {
		return 0, err
	}
	if n <= 0 {
		return 0, io.EOF
	}
	r.afterEnd += n
	return n, nil
}
