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

func TestTheTimeLimitAndCtrlCEndTheCompilersChildren(t *testing.T) {
	for _, want := range []error{context.Canceled, errSlow} {
		// The compiler's child holds a named pipe open for as long as it lives.
		folder := t.TempDir()
		path := filepath.Join(folder, "pipe")
		must(t, syscall.Mkfifo(path, 0o600))
		r := runner{sandbox: compiler(t).sandbox, folder: folder, limit: time.Hour}
		if want == errSlow {
			r.limit = time.Millisecond
		}
		ctx, stop := context.WithCancel(context.Background())
		defer stop()
		ended := make(chan error)
		go func() {
			_, err := r.run(ctx, ".", []string{"sh", "-c", "sleep 600 >pipe & wait"})
			ended <- err
		}()
		pipe, err := os.Open(path) // This returns once the child has opened the other end.
		must(t, err)
		if want == context.Canceled {
			stop()
		}
		if err := <-ended; !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
		must(t, pipe.SetReadDeadline(time.Now().Add(30*time.Second)))
		if _, err := io.ReadAll(pipe); err != nil {
			t.Errorf("after %v, a child outlived the compiler: %v", want, err)
		}
		must(t, pipe.Close())
	}
}
