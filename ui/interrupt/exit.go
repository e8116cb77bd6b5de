package interrupt

import (
	"os"
	"sync"
	"time"
)

const (
	// defaultGrace is the time that a command has to stop by itself. With wordsTime, it is well under a second.
	defaultGrace = 600 * time.Millisecond
	// workTime is long because work that is stopping has partial results to give, however slow the machine.
	workTime = 30 * time.Second
	// wordsTime is short because standard error may be blocked.
	wordsTime = 150 * time.Millisecond
	// repeatTime is how long a second signal is taken for a copy of the first.
	repeatTime = 100 * time.Millisecond
	// cleanupTime is long because leaving a bot behind is worse than being late.
	cleanupTime = 5 * time.Second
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
		within(workTime, func() { Finish(func() {}) })
		time.Sleep(grace())
	}()
	// timeout(1) sends its signal twice, to the command and to its group.
	time.Sleep(repeatTime)
	select {
	case <-signals:
	default:
	}
	select {
	case <-over:
	case <-signals:
	}
}

func exit(cleanup, lastWords func(), status int) {
	within(cleanupTime, cleanup)
	within(wordsTime, lastWords)
	os.Exit(status)
}

// grace can be lengthened, to see that work stops by itself.
func grace() time.Duration {
	if chosen, err := time.ParseDuration(os.Getenv("BERGERIE_GRACE")); err == nil && chosen > 0 {
		return chosen
	}
	return defaultGrace
}

// within calls f, and waits for it no longer than a limit.
func within(limit time.Duration, f func()) {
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
