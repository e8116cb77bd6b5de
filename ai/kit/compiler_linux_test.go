package kit

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// expiringContext is a context whose deadline passes when the test cancels it.
type expiringContext struct{ context.Context }

func (c expiringContext) Err() error {
	if c.Context.Err() != nil {
		return context.DeadlineExceeded
	}
	return nil
}

func TestTheTimeLimitAndCtrlCEndTheCompilersChildren(t *testing.T) {
	for _, want := range []error{context.Canceled, context.DeadlineExceeded} {
		// The compiler's child holds a named pipe open for as long as it lives.
		path := filepath.Join(t.TempDir(), "pipe")
		must(t, syscall.Mkfifo(path, 0o600))
		c := compiler(t)
		c.command = []string{"sh", "-c", `sleep 100 >"$0" & wait`, path}
		ctx, stop := context.WithCancel(context.Background())
		if want == context.DeadlineExceeded {
			ctx = expiringContext{ctx}
		}
		workDir, built := t.TempDir(), make(chan error)
		go func() {
			_, err := c.Build(ctx, Submission{"crash", "testdata/class/crash.cpp"}, workDir)
			built <- err
		}()
		pipe, err := os.Open(path) // This returns once the child has opened the other end.
		stop()
		must(t, err)
		if err := <-built; !errors.Is(err, want) || isFault(err) {
			t.Errorf("got %v, want %v", err, want)
		}
		must(t, pipe.SetReadDeadline(time.Now().Add(30*time.Second)))
		if _, err := io.ReadAll(pipe); err != nil {
			t.Errorf("after %v, a child outlived the compiler: %v", want, err)
		}
		must(t, pipe.Close())
	}
}
