package shell

import (
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
)

// mailbox carries functions to the event loop, each behind a key that no
// keyboard has. tview's own QueueUpdate blocks for good once the loop has stopped.
type mailbox struct {
	screen  tcell.Screen
	letters sync.Map // from *tcell.EventKey to func()
	closed  chan struct{}
}

func (m *mailbox) post(f func()) {
	event := tcell.NewEventKey(tcell.KeyF64, 0, 0)
	m.letters.Store(event, f)
	for m.screen.PostEvent(event) != nil {
		select {
		case <-m.closed:
			return
		case <-time.After(time.Millisecond):
		}
	}
}

// deliver runs the function that an event stands for, and reports whether there was one.
func (m *mailbox) deliver(event *tcell.EventKey) bool {
	letter, found := m.letters.LoadAndDelete(event)
	if found {
		letter.(func())()
	}
	return found
}
