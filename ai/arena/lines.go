package arena

import (
	"bufio"
	"context"
	"errors"
	"io"
)

// maxLineLength is five times what the fullest board of wolf and lamb takes.
const maxLineLength = 128 << 10

// line is a line of input, or the error that ended the input.
type line struct {
	text string
	err  error
}

// readLines sends the lines of in, and closes the channel after the last. It
// reads on a goroutine of its own because a read cannot be interrupted.
func readLines(ctx context.Context, in io.Reader) <-chan line {
	lines := make(chan line)
	send := func(l line) bool {
		select {
		case lines <- l:
			return true
		case <-ctx.Done():
			return false
		}
	}
	go func() {
		defer close(lines)
		scanner := bufio.NewScanner(in)
		scanner.Buffer(nil, maxLineLength)
		for scanner.Scan() {
			if !send(line{text: scanner.Text()}) {
				return
			}
		}
		if err := scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
			send(line{err: ErrLineTooLong.With(maxLineLength)})
		} else if err != nil {
			send(line{err: err})
		}
	}()
	return lines
}
