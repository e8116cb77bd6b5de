package kit

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"bergerie/ai/internal/pipe"
	"bergerie/ai/internal/sandbox"
	"bergerie/ai/internal/usage"
	"bergerie/board"
)

const (
	errSlow  board.Message = "it takes more than %v to compile"
	errLimit board.Message = "its compilation was stopped: %v"
	// errRefused is what run returns when the compiler ends with an error.
	errRefused board.Message = "the compiler refuses it"
)

// maxOutput is the most bytes that are kept of what one call prints.
const maxOutput = 256 << 10

// runner calls the compiler for one submission, whose calls share one limit of processor time.
type runner struct {
	sandbox *sandbox.Sandbox
	// folder is the absolute path of the one folder that the compiler sees.
	folder       string
	limit, spent time.Duration
}

// run calls a program in a part of the folder, and returns the start of what it prints. Its error is errRefused, a
// *BuildError for a limit that was passed, or else the machine's or the context's. No process is left running.
func (r *runner) run(ctx context.Context, dir string, words []string) (output string, err error) {
	if err := ctx.Err(); err != nil {
		return "", err
	}
	// Errors are picked out by their English words.
	job := sandbox.Job{Role: sandbox.Compiler, Words: words, Folder: r.folder, Dir: dir, Variables: []string{"LC_ALL=C"}}
	command := r.sandbox.Command(job)
	// With a pipe of its own, exec would wait for any child that outlives the compiler.
	file, writer, err := os.Pipe()
	if err != nil {
		return "", err
	}
	reader := pipe.NewReader(file)
	defer func() { _ = reader.Close() }()
	command.Stdout, command.Stderr = writer, writer
	err = command.Start()
	_ = writer.Close()
	if err != nil {
		return "", err
	}
	printed := make(chan string, 1)
	go func() {
		start, _ := io.ReadAll(io.LimitReader(reader, maxOutput))
		printed <- string(start)
		_, _ = io.Copy(io.Discard, reader)
	}()
	err = r.await(ctx, command)
	reader.End()
	output = <-printed
	var exit *exec.ExitError
	if errors.As(err, &exit) {
		return output, r.whyRefused(command, output)
	}
	if err == nil {
		err = limitFault(command.CheckFolder())
	}
	return output, err
}

// await waits for a command, and ends it if it passes a limit or the context ends.
func (r *runner) await(ctx context.Context, command *sandbox.Command) (err error) {
	exited := make(chan error, 1)
	go func() { exited <- command.Wait() }()
	meter, ticker := usage.NewMeter(command.Process.Pid, nil), time.NewTicker(2*usage.Tick)
	defer ticker.Stop()
	for err == nil {
		select {
		case err = <-exited:
			r.spent += meter.Charged()
			return err
		case <-ctx.Done():
			err = ctx.Err()
		case <-ticker.C:
			err = limitFault(command.Check(meter.Update()))
		}
		if err == nil && (r.spent+meter.Charged() > r.limit || meter.Asleep() > usage.SleepLimit(r.limit)) {
			err = &BuildError{Reason: errSlow.With(r.limit), isFinal: true}
		}
	}
	command.Kill()
	<-exited //nolint:errcheck // it only says that the command was killed
	return err
}

func (r *runner) whyRefused(command *sandbox.Command, output string) error {
	if command.FailedToSetUp() {
		return sandbox.ErrSetUp.With(tidy(output))
	}
	// A line of the source that a warning quotes may hold any words.
	if limit := command.LimitIn(quotedLine.ReplaceAllString(output, "")); limit != nil {
		return limitFault(limit)
	}
	// A disk that is full is not the submission's fault.
	trial := filepath.Join(r.folder, "room")
	if err := os.WriteFile(trial, make([]byte, 1<<20), 0o600); err != nil {
		return err
	}
	if err := os.Remove(trial); err != nil {
		return err
	}
	return errRefused
}

func limitFault(limit error) error {
	if limit == nil {
		return nil
	}
	return &BuildError{Reason: errLimit.With(limit), isFinal: true}
}
