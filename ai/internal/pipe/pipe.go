// Package pipe reads all that an outside program has written, without waiting for children that outlive it.
package pipe

import (
	"os"
	"time"
)

// Reader is the reading end of an os.Pipe.
type Reader struct {
	file     *os.File
	afterEnd int // bytes read since End
}

// NewReader takes over a file, which an earlier Reader may have read to its End.
func NewReader(file *os.File) *Reader {
	_ = file.SetReadDeadline(time.Time{}) // Where there are no deadlines, there is none to lift.
	return &Reader{file: file}
}

// Close closes the file.
func (r *Reader) Close() error { return r.file.Close() }
