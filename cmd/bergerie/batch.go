package main

import (
	"io"
	"strings"

	"bergerie/ai/solve"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/ui/report"
)

const (
	errBatchLine board.Message = "line %d: %v"
	errBadLines  board.Message = "some lines were not positions, and were answered as unknown"
)

// solveLines answers even a bad line, so that answers stay in step with questions.
func (c *solveCommand) solveLines() (problem error) {
	input := save.NewLines(c.InOrStdin())
	number := 1
	for ; c.scan(input); number++ {
		text, err := input.Text()
		text = unwrapped(text)
		if err == nil && text == "" {
			continue
		}
		var position lamb.Position
		if err == nil {
			position, err = lamb.ParsePosition(text)
		}
		var value solve.Value
		if err == nil {
			value = c.analyse(position, func(err error) error { return errBatchLine.With(number, err) }).Value
		} else {
			complain(c.Command, errBatchLine.With(number, err))
			problem = errBadLines
		}
		if _, err := io.WriteString(c.OutOrStdout(), report.Value(value)); err != nil {
			return failed(err)
		}
	}
	if err := interruption(c.Command); err != nil {
		return err
	}
	if input.Err() != nil {
		return failed(errBatchLine.With(number, input.Err()))
	}
	return failed(problem)
}

// unwrapped drops the quotes and the empty cells that a spreadsheet puts around a position.
func unwrapped(line string) string { return strings.Trim(strings.TrimSpace(line), "\"“”,; \t") }

// scan gives way to Ctrl-C, which a read does not.
func (c *solveCommand) scan(input *save.Lines) bool {
	if c.Context().Err() != nil {
		return false
	}
	more := make(chan bool, 1)
	go func() { more <- input.Scan() }()
	select {
	case scanned := <-more:
		return scanned
	case <-c.Context().Done():
		return false
	}
}
