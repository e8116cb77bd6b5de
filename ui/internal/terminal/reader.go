package terminal

import (
	"sync"
	"time"
)

// reader feeds a parser, and calls its expire when its timeout passes. Any goroutine may use it.
type reader struct {
	mutex  sync.Mutex
	parser parser
	// timer is nil unless the parser waits for the rest of something.
	timer *time.Timer
}

// restart replaces the parser, and so drops any incomplete sequence.
func (r *reader) restart(fresh parser) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.parser = fresh
	r.setTimer()
}

func (r *reader) feed(input []byte) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.parser.feed(string(input))
	r.setTimer()
}

func (r *reader) setTimer() {
	if r.timer != nil {
		r.timer.Stop()
		r.timer = nil
	}
	timeout := r.parser.timeout()
	if timeout == 0 {
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(timeout, func() {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		// Input may have come while this waited for the lock.
		if r.timer == timer {
			r.parser.expire()
			r.setTimer()
		}
	})
	r.timer = timer
}
