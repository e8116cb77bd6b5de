package main

import (
	"bufio"
	"io"
	"strings"

	"bergerie/ai/solve"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/ui/report"
)

const (
	errBatchLine board.Reason = "line %d: %v"
	errBadLines  board.Reason = "some lines were not positions, and were answered as unknown"
)

// solveLines answers even a bad line, so that answers stay in step with questions.
func (c *solveCommand) solveLines() (problem error) {
	input := bufio.NewScanner(c.InOrStdin())
	input.Buffer(nil, 1<<20)
	for number := 1; c.scan(input); number++ {
		text := strings.TrimSpace(strings.TrimPrefix(input.Text(), "\ufeff"))
		if text == "" {
			continue
		}
		var value solve.Value
		if position, err := lamb.ParsePosition(text); err == nil {
			value = c.analyse(position, false).Value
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
		return failed(input.Err())
	}
	return failed(problem)
}

// scan gives way to Ctrl-C, which a read does not.
func (c *solveCommand) scan(input *bufio.Scanner) bool {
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
