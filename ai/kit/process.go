package kit

import (
	"context"
	"io"
	"os"
	"os/exec"

	"bergerie/ai/internal/group"
	"bergerie/ai/internal/pipe"
)

const maxOutput = 256 << 10

// run returns the start of what a command prints. When the context ends, so do the command and its children.
func run(ctx context.Context, command *exec.Cmd) (string, error) {
	if err := ctx.Err(); err != nil {
		return "", err
	}
	// With a pipe of its own, exec would wait for any child that outlives the compiler.
	file, writer, err := os.Pipe()
	if err != nil {
		return "", err
	}
	reader := pipe.NewReader(file)
	defer func() { _ = reader.Close() }()
	command.Stdout, command.Stderr = writer, writer
	group.Isolate(command)
	err = command.Start()
	_ = writer.Close()
	if err != nil {
		return "", err
	}
	printed, exited := make(chan string, 1), make(chan error, 1)
	go func() {
		start, _ := io.ReadAll(io.LimitReader(reader, maxOutput))
		printed <- string(start)
		_, _ = io.Copy(io.Discard, reader)
	}()
	go func() { exited <- command.Wait() }()
	select {
	case err = <-exited:
	case <-ctx.Done():
		group.Kill(command.Process)
		<-exited //nolint:errcheck // it only says that the command was killed
		return "", ctx.Err()
	}
	reader.End()
	return <-printed, err
}
