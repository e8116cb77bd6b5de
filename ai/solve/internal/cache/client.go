package cache

import (
	"context"
	"runtime"
	"runtime/debug"
	"time"

	"bergerie/ai"
	"bergerie/ai/solve/internal/work"
)

// progressInterval is the time between two reports to a caller that waits.
const progressInterval = 200 * time.Millisecond

// Client is one solver's use of the cache. Any goroutine may use it.
//
// The cache refers to its owner and never to the client itself, so that a finalizer can close a client that nobody has closed.
type Client struct{ owner *owner }

// NewClient returns a client that owns nothing yet.
func NewClient() *Client {
	client := &Client{owner: &owner{closed: make(chan struct{})}}
	runtime.SetFinalizer(client, func(client *Client) { go client.Close() })
	return client
}

// Close ends the client's calls, drops the work and the results that only it has asked for, and returns once that work
// has stopped. The client can be used again.
func (client *Client) Close() {
	c := &shared
	c.Lock()
	o := client.owner
	client.owner = &owner{closed: make(chan struct{})}
	close(o.closed)
	for _, j := range c.jobs {
		delete(j.owners, o)
		if len(j.owners) == 0 {
			c.drop(j)
		}
	}
	c.disown(o, func(*entry) bool { return true })
	c.schedule()
	stopped, collect := c.lastDropped, c.mustCollect
	// While work is stopping or waiting, the next build must collect for itself.
	c.mustCollect = collect && (len(c.jobs) > 0 || stopped != nil && !isClosed(stopped))
	c.Unlock()

	if stopped != nil {
		<-stopped
	}
	if collect {
		debug.FreeOSMemory()
	}
}

// Call is one question to a solver, which may need several results in turn.
type Call struct {
	Limits Limits

	client   *Client // keeps the finalizer from closing the client during the call
	owner    *owner
	ctx      context.Context
	progress func(ai.Progress)
}

// Begin starts a call, which lasts until ctx ends or the client is closed. progress may be nil.
func (client *Client) Begin(ctx context.Context, limits Limits, progress func(ai.Progress)) *Call {
	shared.Lock()
	defer shared.Unlock()
	return &Call{Limits: limits, client: client, owner: client.owner, ctx: ctx, progress: progress}
}

// Stopped reports whether the call's context has ended, or its client has been closed.
func (call *Call) Stopped() bool { return call.ctx.Err() != nil || isClosed(call.owner.closed) }

// Use waits for the result of a recipe, and lends it to read. It returns without calling read if the call is stopped
// before the result is built. The next job may be waiting for the memory, so read must not keep the result or ask for a build.
func (call *Call) Use(r Recipe, read func(Result)) {
	defer runtime.KeepAlive(call.client)
	found, j := call.join(&r)
	if j != nil {
		found = call.wait(j)
	}
	if found != nil {
		defer shared.release(found)
		read(found.result)
	}
}

// Run does work that leaves no result. It waits for its turn and its memory like a build, but stops with the call.
func (call *Call) Run(maxBytes int64, do func(ctx context.Context, bytes int64, progress *work.Progress)) {
	build := func(ctx context.Context, bytes int64, progress *work.Progress) Result {
		do(ctx, bytes, progress)
		return nil
	}
	call.Use(Recipe{MaxBytes: maxBytes, Build: build}, nil)
}

// join returns either an entry, which the caller must release, or a job, which it must leave. It returns neither if the
// call should go without.
func (call *Call) join(r *Recipe) (*entry, *job) {
	c, expired := &shared, call.ctx.Err() != nil
	c.Lock()
	defer c.Unlock()
	if isClosed(call.owner.closed) {
		return nil, nil // A call that began before Close must not start work after it.
	}
	if found := c.find(call.owner, r); found != nil {
		found.readers++
		c.own(call.owner, found)
		return found, nil
	}
	j := c.findJob(r)
	if j == nil {
		if expired && len(c.jobs) > 0 {
			return nil, nil // A call with no time left must not replace the work of one that had some.
		}
		j = &job{Recipe: *r, first: call.owner, limits: call.Limits, done: make(chan struct{}), owners: map[*owner]bool{}}
		c.jobs = append(c.jobs, j)
	}
	j.owners[call.owner] = true
	j.waiters++
	c.schedule()
	return nil, j
}

// wait returns the entry of a job, which the caller must release, or nil.
func (call *Call) wait(j *job) *entry {
	ticker := time.NewTicker(progressInterval)
	defer ticker.Stop()
	waiting := true
	defer func() {
		// A caller whose progress function panics must not hold up the others.
		if !waiting {
			return
		}
		if unread := shared.leave(j); unread != nil {
			shared.release(unread)
		}
	}()
	for waiting {
		select {
		case <-j.done:
			waiting = false
			if j.failure != nil {
				panic(j.failure)
			}
		case <-call.ctx.Done():
			waiting = false
		case <-call.owner.closed:
			waiting = false
		case <-ticker.C:
			if call.progress != nil {
				call.progress(j.progress.Read())
			}
		}
	}
	return shared.leave(j)
}

// leave ends a wait. It returns the job's entry, which the caller must release, or nil. It takes the mutex.
func (c *cache) leave(j *job) *entry {
	c.Lock()
	defer c.Unlock()
	j.waiters--
	// No work is lost with a job that never started, or with one that leaves no result.
	if j.waiters == 0 && (j.cancel == nil || j.Key == Key{}) {
		c.drop(j)
	}
	c.schedule()
	return j.entry
}
