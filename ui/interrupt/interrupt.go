// Package interrupt ends the process soon after Ctrl-C, whatever it is doing. Its state is
// global, as signals are: the commands and the screen both have a part in it.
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
	received   os.Signal // by Watch
	handedOver bool
}

// Notify relays the signals that ask the program to end, and some more. One that Watch has
// had already is relayed too, so signals must have room for it.
func Notify(signals chan<- os.Signal, more ...os.Signal) {
	wanted := append([]os.Signal{os.Interrupt, syscall.SIGTERM}, more...)
	// Asking for SIGHUP would undo nohup, for this program and for those that it starts.
	if signal.Ignored(syscall.SIGHUP) {
		signal.Ignore(syscall.SIGHUP) // Under qemu, children inherit this only if it is said again.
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
// Watch calls cleanup and lastWords, which may block, and exits with a status.
func Watch(cleanup, lastWords func(), status int) context.Context {
	ctx, cancel := context.WithCancel(context.Background())
	signals := make(chan os.Signal, 1)
	Notify(signals)
	go func() {
		if accept(<-signals, cancel) {
			awaitGrace(signals)
			exit(cleanup, lastWords, status)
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
