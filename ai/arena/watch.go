package arena

import (
	"sync"
	"time"

	"bergerie/ai/internal/group"
	"bergerie/ai/internal/sandbox"
	"bergerie/ai/internal/usage"
)

// pausedPeriod is how often a paused submission is looked at, since a process can have a timer wake it.
const pausedPeriod = 10 * usage.Tick

// watcher keeps a bot's time, pauses it while it waits, and holds it to its limits. It does so at each tick and
// not at each move, so that a game of quick moves costs almost nothing.
type watcher struct {
	command *sandbox.Command
	// faults receives the first reason for which the bot forfeits.
	faults chan error
	// continued wakes the watcher when a pause ends.
	continued chan struct{}

	mutex sync.Mutex
	meter *usage.Meter
	// allowed is the time for the request that the bot is answering, and late the fault of
	// passing it. late is nil while the bot waits.
	allowed time.Duration
	late    error
	// pausedIDs has the processes that were paused one by one, since they may have left the group.
	isPaused  bool
	pausedIDs []int
	// ponders is true of a bot that has been seen to compute while it waits. It is then paused as soon as it answers.
	ponders bool
	// isNearLimit is true of one whose memory is to be checked at each answer.
	isNearLimit bool
	isClosing   bool
}

// watch watches a process until it has exited. The threads of a submission share its time. Any other
// bot may think by the clock on the wall with several threads, as one that runs in a virtual machine does.
func watch(p *process, isSubmission bool) *watcher {
	w := &watcher{command: p.command, faults: make(chan error, 1), continued: make(chan struct{}, 1)}
	w.meter = usage.NewMeter(p.command.Process.Pid, p.usedBefore)
	w.meter.IsStrict = isSubmission
	go w.run(p.exited)
	return w
}

func (w *watcher) run(exited <-chan struct{}) {
	for period := usage.Tick; ; {
		timer := time.NewTimer(period)
		select {
		case <-timer.C:
			period = w.check()
		case <-w.continued:
			timer.Stop()
			period = usage.Tick
		case <-exited:
			timer.Stop()
			return
		}
	}
}

// check takes a sample, acts on it, and returns the time until the next.
func (w *watcher) check() time.Duration {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.isClosing {
		return time.Hour
	}
	sample := w.meter.Update()
	if fault := w.checkLimits(sample); fault != nil {
		w.fail(fault)
	}
	switch {
	case w.late == nil:
		w.ponders = w.ponders || sample.IsRunning()
		return w.pause(sample)
	case w.meter.Charged() > w.allowed+grace:
		w.fail(w.late)
	case w.meter.Asleep() > usage.SleepLimit(w.allowed):
		w.fail(ErrAsleep.With(w.late))
	}
	return usage.Tick
}

// fail ends the bot at once, since one that passes a limit during its rival's turn must not go on.
func (w *watcher) fail(fault error) {
	select {
	case w.faults <- fault:
	default:
	}
	w.command.Kill()
}

func (w *watcher) pause(sample usage.Sample) time.Duration {
	// What a bot computes from now on, by getting out of its pause, is charged to its next move.
	if !w.isPaused {
		w.meter.Reset()
	}
	w.isPaused, w.pausedIDs = true, nil
	if !w.meter.IsStrict {
		group.Pause(w.command.Process, nil)
		return time.Hour
	}
	for _, process := range sample {
		w.pausedIDs = append(w.pausedIDs, process.ID)
	}
	group.Pause(w.command.Process, w.pausedIDs)
	return pausedPeriod
}

// startClock lets the bot run for some time, after which it has the fault late.
func (w *watcher) startClock(allowed time.Duration, late error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.allowed, w.late = allowed, late
	if !w.isPaused {
		w.meter.Reset()
	}
	w.endPause()
}

func (w *watcher) stopClock() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.late = nil
	if w.ponders {
		w.pause(nil)
	}
}

// checkAnswer returns the limit that a bot has passed since the last tick, so that a leak is fatal at the same move each time.
func (w *watcher) checkAnswer() error {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if !w.command.IsConfined() || !w.isNearLimit && !w.meter.IsOverdue() {
		return nil
	}
	return w.checkLimits(w.meter.Update())
}

// checkLimits notes at every sample whether the bot is near its memory, since on a busy machine one may serve for several moves.
func (w *watcher) checkLimits(sample usage.Sample) error {
	w.isNearLimit = w.command.IsNearLimit(sample)
	return w.command.Check(sample)
}

// release lets the bot run until it is ended, so that it can quit.
func (w *watcher) release() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.isClosing = true
	w.endPause()
}

func (w *watcher) endPause() {
	if !w.isPaused {
		return
	}
	w.isPaused = false
	w.meter.Continue()
	group.Continue(w.command.Process, w.pausedIDs)
	select {
	case w.continued <- struct{}{}:
	default:
	}
}
