package interrupt

import (
	"os"
	"time"
)

const (
	// defaultGrace is the time that a command has to stop by itself. With wordsTime, it is well under a second.
	defaultGrace = 600 * time.Millisecond
	// wordsTime is short because standard error may be blocked.
	wordsTime = 150 * time.Millisecond
	// cleanupTime is long because leaving a bot behind is worse than being late.
	cleanupTime = 5 * time.Second
)

func exitAfterGrace(cleanup, lastWords func(), status int) {
	time.Sleep(grace())
	within(cleanupTime, cleanup)
	within(wordsTime, lastWords)
	os.Exit(status)
}

// grace can be lengthened, for a slow machine, or to see that work stops by itself.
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
