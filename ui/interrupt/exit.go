package interrupt

import (
	"os"
	"sync"
	"time"
)

const (
	// defaultGrace is the time that a command has to stop by itself. With noticeTimeout, it is well under a second.
	defaultGrace = 600 * time.Millisecond
	// workTimeout limits the wait for partial results. It is long, so that a slow machine does not lose them.
	workTimeout = 30 * time.Second
	// noticeTimeout limits the time for saying "interrupted". It is short, because standard error may be blocked.
	noticeTimeout = 150 * time.Millisecond
	// duplicateSignalWindow is how long a second signal is taken for a copy of the first.
	duplicateSignalWindow = 100 * time.Millisecond
	// cleanupTimeout limits the time for ending the bots. It is long, because leaving one behind is worse than being late.
	cleanupTimeout = 5 * time.Second
)

// working is held during a call of Finish.
var working sync.Mutex

// Finish calls work that stops by itself after a signal, and has partial results to give.
// The grace does not begin until it has returned.
func Finish(work func()) {
	working.Lock()
	defer working.Unlock()
	work()
}

// awaitGrace returns when a command has had its time to stop, or at another signal.
func awaitGrace(signals <-chan os.Signal) {
	over := make(chan struct{})
	go func() {
		defer close(over)
		runWithTimeout(workTimeout, func() { Finish(func() {}) })
		time.Sleep(grace())
	}()
	// timeout(1) sends its signal twice, to the command and to its group.
	time.Sleep(duplicateSignalWindow)
	select {
	case <-signals:
	default:
	}
	select {
	case <-over:
	case <-signals:
	}
}

func exit(cleanup, printNotice func(), status int) {
	runWithTimeout(cleanupTimeout, cleanup)
	runWithTimeout(noticeTimeout, printNotice)
	os.Exit(status)
}

// grace returns the time that a command has to stop. Tests lengthen it, to see that work stops by itself.
func grace() time.Duration {
	if chosen, err := time.ParseDuration(os.Getenv("BERGERIE_GRACE")); err == nil && chosen > 0 {
		return chosen
	}
	return defaultGrace
}

// runWithTimeout calls f, and waits for it no longer than a limit.
func runWithTimeout(limit time.Duration, f func()) {
	done := make(chan struct{})
	go func() {
		defer close(done)
		f()
	}()
	select {
	case <-done:
	case <-time.After(limit):
	}
}
