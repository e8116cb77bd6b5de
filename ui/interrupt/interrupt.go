// Package interrupt ends the process soon after Ctrl-C, whatever it is doing. A command gets a short
// time, the grace, to stop by itself, and is then ended (Watch). The screen must first restore the
// terminal and save the game, so it takes the signals over (HandOver). The state is global, as signals are.
package interrupt

import (
	"context"
	"os"
	"os/signal"
	"sync"
	"syscall"
)

var state struct {
	sync.Mutex
	// received is the signal that Watch has received, if any.
	received   os.Signal
	handedOver bool
}

// Notify relays the signals that ask the program to end, and any others that are given. A signal
// that Watch has already received is relayed too, so the channel must have a buffer.
func Notify(signals chan<- os.Signal, more ...os.Signal) {
	wanted := append([]os.Signal{os.Interrupt, syscall.SIGTERM}, more...)
	// Asking for SIGHUP would undo nohup, for this program and for those that it starts.
	if signal.Ignored(syscall.SIGHUP) {
		signal.Ignore(syscall.SIGHUP) // Under qemu, children inherit this only if it is set again.
	} else {
		wanted = append(wanted, syscall.SIGHUP)
	}
	signal.Notify(signals, wanted...)
	state.Lock()
	defer state.Unlock()
	if state.received != nil {
		select {
		case signals <- state.received:
		default:
		}
	}
}

// Watch returns a context that a signal ends. If the process is still there after a grace,
// Watch calls cleanup and printNotice, which may block, and exits with a status.
func Watch(cleanup, printNotice func(), status int) context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	signals := make(chan os.Signal, 1)
	Notify(signals)
	go func() {
		if accept(<-signals, cancel) {
			awaitGrace(signals)
			exit(cleanup, printNotice, status)
		}
	}()
	return ctx
}

// accept cancels the work and reports true, unless signals have been handed over.
func accept(received os.Signal, cancel func()) bool {
	state.Lock()
	defer state.Unlock()
	state.received = received
	if state.handedOver {
		return false
	}
	// Ctrl-C also ends the rest of a pipeline. Writing to it must not kill the process before it has cleaned up.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	cancel()
	return true
}

// HandOver leaves signals to the caller, which has work that must not be cut short: from now
// on Watch neither ends its context nor exits. It reports false if it is too late for that.
func HandOver() bool {
	state.Lock()
	defer state.Unlock()
	if state.received == nil {
		state.handedOver = true
	}
	return state.handedOver
}
