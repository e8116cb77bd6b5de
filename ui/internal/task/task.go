// Package task runs slow work on goroutines, so that the event loop never waits, and brings the results
// back to the loop. A cancelled job's result is dropped. Writes to the disk are never dropped: they run
// in order, and are finished even at the exit (write.go).
package task

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"
)

// Runner starts jobs for one event loop. Its methods, and those of its jobs
// other than Context and Post, belong to that loop.
type Runner struct {
	// Post has the loop call a function. Any goroutine may call it.
	Post func(func())
	// Crash is called on the loop when a job panics.
	Crash func(error)
	// Hasten divides every delay; tests set it so as not to wait.
	Hasten time.Duration

	jobs    map[*Job]bool
	running sync.WaitGroup
	// writes holds the writes whose results have not been reported yet, in order.
	writes []*write
}

// Job is a piece of work in progress. Hurry and Cancel accept a nil Job.
type Job struct {
	runner *Runner
	ctx    context.Context
	stop   context.CancelFunc
}

// Start runs work on a goroutine of its own, and then, on the loop, the
// function that it returns, unless the job was cancelled meanwhile.
func (r *Runner) Start(work func(*Job) (finish func())) *Job {
	job := r.newJob()
	r.running.Add(1)
	go func() {
		defer r.running.Done()
		r.run(job, work)
	}()
	return job
}

func (r *Runner) newJob() *Job {
	job := &Job{runner: r}
	job.ctx, job.stop = context.WithCancel(context.Background())
	if r.jobs == nil {
		r.jobs = map[*Job]bool{}
	}
	r.jobs[job] = true
	return job
}

func (r *Runner) run(job *Job, work func(*Job) func()) {
	defer r.catchPanic()
	finish := work(job)
	job.Post(func() {
		job.Cancel()
		finish()
	})
}

func (r *Runner) catchPanic() {
	if cause := recover(); cause != nil {
		err := fmt.Errorf("internal error: %v\n%s", cause, debug.Stack())
		r.Post(func() { r.Crash(err) })
	}
}

// After calls f on the loop once the delay has passed.
func (r *Runner) After(delay time.Duration, f func()) *Job {
	if r.Hasten > 0 {
		delay /= r.Hasten
	}
	return r.Start(func(job *Job) func() {
		timer := time.NewTimer(delay)
		defer timer.Stop()
		select {
		case <-timer.C:
		case <-job.ctx.Done():
		}
		return f
	})
}

// Busy reports whether any job has still to finish.
func (r *Runner) Busy() bool { return len(r.jobs) > 0 }

// Close cancels every job and waits for its goroutine. Post must no longer block.
// It returns the error of a write that could not be reported.
func (r *Runner) Close() error {
	for job := range r.jobs {
		job.Cancel()
	}
	r.running.Wait()
	for _, w := range r.writes {
		if w.err != nil {
			return w.err
		}
	}
	return nil
}

// Context ends when the job is hurried or cancelled.
func (j *Job) Context() context.Context { return j.ctx }

// Post has the loop call f, unless the job has been cancelled by then.
func (j *Job) Post(f func()) {
	j.runner.Post(func() {
		if j.Active() {
			f()
		}
	})
}

// Active reports whether the job has neither finished nor been cancelled.
func (j *Job) Active() bool { return j != nil && j.runner.jobs[j] }

// Hurry asks the job to finish now with what it has.
func (j *Job) Hurry() {
	if j != nil {
		j.stop()
	}
}

// Cancel stops the job and drops its result.
func (j *Job) Cancel() {
	if j != nil {
		j.stop()
		delete(j.runner.jobs, j)
	}
}
