package query

import (
	"context"
	"io"
	"strings"

	"bergerie/ai/solve"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/save"
)

const (
	errBatchLine board.Message = "line %d: %v"
	errBadLines  board.Message = "some lines were not positions, and were answered as unknown"
)

// Batch reads one position a line until the input or ctx ends, and passes each value to answer as soon as it is known. It
// skips blank lines. It answers a bad line too, so that answers stay in step with questions, and then ends with an error.
func (r *Runner) Batch(ctx context.Context, lines io.Reader, answer func(solve.Value) error) (problem error) {
	input := save.NewLines(lines)
	number := 1
	for ; scan(ctx, input); number++ {
		text, err := input.Text()
		text = trimCells(text)
		if err == nil && text == "" {
			continue
		}
		var position lamb.Position
		if err == nil {
			position, err = lamb.ParsePosition(text)
		}
		warn := func(err error) { r.Warn(errBatchLine.With(number, err)) }
		var analysis solve.Analysis
		if err == nil {
			analysis, _ = r.analyseInTime(ctx, position, warn)
		} else {
			warn(err)
			problem = errBadLines
		}
		if err := answer(analysis.Value); err != nil {
			return err
		}
	}
	// Once ctx has ended, a read may still be using the input.
	if err := ctx.Err(); err != nil {
		return err
	}
	if input.Err() != nil {
		return errBatchLine.With(number, input.Err())
	}
	return problem
}

// trimCells drops the quotes and the empty cells that a spreadsheet puts around a position.
func trimCells(line string) string { return strings.Trim(strings.TrimSpace(line), "\"“”,; \t") }

// scan reads a line, but returns false as soon as ctx ends, which a read alone does not.
func scan(ctx context.Context, input *save.Lines) bool {
	if ctx.Err() != nil {
		return false
	}
	more := make(chan bool, 1)
	go func() { more <- input.Scan() }()
	select {
	case scanned := <-more:
		return scanned
	case <-ctx.Done():
		return false
	}
}
