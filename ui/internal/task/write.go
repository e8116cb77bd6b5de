package task

import "bergerie/board"

// write is a job that puts something on the disk.
type write struct {
	done chan struct{}
	err  error
}

// Write starts work that must be finished, even if the loop ends. It runs after all earlier writes.
// Its error goes to report, on the loop; if the loop has ended, Close returns the error instead.
func (r *Runner) Write(work func() error, report func(error)) {
	before := r.Written()
	w := &write{done: make(chan struct{})}
	r.writes = append(r.writes, w)
	r.Start(func(job *Job) func() {
		defer close(w.done)
		<-before
		w.err = work()
		// This is posted before the next write can start, so that the reports too come in order.
		job.Post(func() {
			r.writes = r.writes[1:]
			report(w.err)
		})
		return func() {}
	})
}

// Written returns a channel that is closed when the writes so far are done. Any goroutine may wait on it.
func (r *Runner) Written() <-chan struct{} {
	if len(r.writes) > 0 {
		return r.writes[len(r.writes)-1].done
	}
	done := make(chan struct{})
	close(done)
	return done
}

// Read starts work that only reads the disk. It runs after all earlier writes. Close does not wait for it.
func (r *Runner) Read(work func() (finish func())) *Job {
	before := r.Written()
	job := r.newJob()
	go r.run(job, func(*Job) func() {
		<-before
		return work()
	})
	return job
}

// Join returns two errors as one, a line each. Either may be nil.
func Join(first, second error) error {
	switch {
	case first == nil:
		return second
	case second == nil:
		return first
	}
	return board.Message("%v\n%v").With(first, second)
}
