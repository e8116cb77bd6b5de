// Package solvetest holds what the tests of the solvers share.
package solvetest

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"bergerie/board"
	"bergerie/board/lamb"
)

// Start returns the default start of a board. 0 stands for the default number of wolves.
func Start(t testing.TB, width, height, wolves int, first board.Side) lamb.Position {
	setup := lamb.DefaultSetup(board.Size{Width: width, Height: height})
	setup.First = first
	if wolves > 0 {
		setup.Wolves = wolves
	}
	p, err := setup.Position()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// Countdown returns a context that ends once it has been looked at some number of times.
func Countdown(looks int) context.Context { return &countdown{context.Background(), int32(looks)} }

type countdown struct {
	context.Context
	left int32
}

func (c *countdown) Err() error {
	if atomic.AddInt32(&c.left, -1) < 0 {
		return context.Canceled
	}
	return nil
}

// Await waits for an event, and fails the test instead of hanging. Its limit is far beyond any honest wait.
func Await(t *testing.T, what string, event <-chan struct{}) {
	t.Helper()
	select {
	case <-event:
	case <-time.After(time.Minute):
		t.Fatalf("gave up waiting for %s", what)
	}
}

// Call is a call on a goroutine of its own. It is also the call's context, which tells the test when the call has begun to wait.
type Call struct {
	context.Context
	GiveUp context.CancelFunc
	Ended  chan struct{}

	once    sync.Once
	waiting chan struct{}
}

// Done notes that the call is waiting.
func (c *Call) Done() <-chan struct{} {
	c.once.Do(func() { close(c.waiting) })
	return c.Context.Done()
}

// Begin returns once a call is waiting or has ended, so that calls arrive in a known order.
func Begin(t *testing.T, run func(context.Context)) *Call {
	t.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	t.Cleanup(cancel)
	c := &Call{Context: ctx, GiveUp: cancel, Ended: make(chan struct{}), waiting: make(chan struct{})}
	go func() {
		defer close(c.Ended)
		defer c.Done()
		run(c)
	}()
	Await(t, "a call to begin", c.waiting)
	return c
}
