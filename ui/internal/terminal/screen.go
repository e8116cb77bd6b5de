// Package terminal stands between tview and tcell, and mends what tcell gets wrong
// for this program. It parses keys, the mouse and pastes, suspends and closes without
// hanging, and sends only the cells that changed.
//
// Input goes from the device (tty_unix.go) through a parser (parser.go) to a queue (screen.go). A
// sequence that arrives in parts acts once, and an unknown one does nothing. Only ESC, O and a letter,
// each typed or delayed by more than escapeTimeout, cannot be told apart. The keys of xterm and rxvt are
// understood under any TERM (keytable.go), and an unknown TERM gets the nearest description (entry.go).
//
// Output is gathered into a frame, which is the whole screen as one draw leaves it (frame.go), and
// compared with the frame before (send.go).
package terminal

import (
	"os"
	"runtime"
	"sync"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"
	"golang.org/x/text/encoding/charmap"

	"bergerie/board"
	"bergerie/ui/interrupt"
)

const (
	errInterrupted board.Message = "interrupted"
	errNotTerminal board.Message = "the game needs a terminal, and this is none: run it in one, or see bergerie --help for commands that need no screen"
	errNoTerminal  board.Message = "the terminal cannot be opened (%v): run the game in a terminal window, or with ssh -t"
	errTermUnset   board.Message = "TERM is not set: name your terminal, for example with export TERM=xterm"
	errTermUnfit   board.Message = "TERM=%s cannot draw a full screen: name your terminal, for example with export TERM=xterm"
)

// maxTypedAhead is the number of events that can wait. Like a terminal's driver, the queue drops keys beyond it.
const maxTypedAhead = 4096

// Screen is a tcell.Screen with an event queue and a frame of its own.
type Screen struct {
	frame
	// OnPaste is called on the event loop with a whole paste, or with the reason why it is refused.
	OnPaste func(text string, err error)

	decoder decoder
	events  chan tcell.Event
	// calls holds the function that each posted event stands for.
	calls   sync.Map
	closed  chan struct{}
	closing sync.Once
}

// Open takes over the user's terminal. Its error is one line, with the cause and the cure.
// The caller must go on to handle signals, with interrupt.Notify.
func Open() (*Screen, error) {
	if !term.IsTerminal(int(os.Stdin.Fd())) && !term.IsTerminal(int(os.Stdout.Fd())) {
		return nil, errNotTerminal
	}
	if os.Getenv("TERM") == "" && runtime.GOOS != "windows" {
		return nil, errTermUnset
	}
	// tcell refuses a locale whose encoding is not registered. Any other than these gets ASCII.
	for _, prefix := range []string{"iso8859-", "iso-8859-", "iso8859"} {
		tcell.RegisterEncoding(prefix+"1", charmap.ISO8859_1)
		tcell.RegisterEncoding(prefix+"15", charmap.ISO8859_15)
	}
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	// From here on, an exit that did not wait would leave the terminal raw and the game unsaved.
	if !interrupt.HandOver() {
		return nil, errInterrupted
	}
	s := newQueue()
	screen, err := newScreen(func(event tcell.Event) { _ = s.PostEvent(event) })
	if err != nil {
		return nil, err
	}
	return s, s.start(screen)
}

// Wrap takes over a screen that is not yet initialised. Fini releases it.
func Wrap(screen tcell.Screen) (*Screen, error) {
	s := newQueue()
	return s, s.start(screen)
}

// newQueue returns a screen that takes events, and cannot draw until start.
func newQueue() *Screen {
	return &Screen{events: make(chan tcell.Event, maxTypedAhead), closed: make(chan struct{})}
}

func (s *Screen) start(screen tcell.Screen) error {
	s.Screen = screen
	if err := screen.Init(); err != nil {
		return errNoTerminal.With(err)
	}
	// Motion with no button held is not asked for, since each report would cost a redraw.
	screen.EnableMouse(tcell.MouseButtonEvents, tcell.MouseDragEvents)
	screen.EnablePaste()
	// tcell cannot suspend or close while its own small queue is full, so that one is always kept empty.
	go func() {
		for event := screen.PollEvent(); event != nil; event = screen.PollEvent() {
			_ = s.PostEvent(event)
		}
	}()
	return nil
}

// Init does nothing, since Wrap has done it. tview would drop its error.
func (s *Screen) Init() error { return nil }

// Fini restores the terminal. It may be called again.
func (s *Screen) Fini() {
	s.closing.Do(func() {
		close(s.closed)
		s.Screen.Fini()
	})
}

// PostEvent decodes an event, and queues what it stands for. It never blocks.
func (s *Screen) PostEvent(event tcell.Event) error {
	event = s.decoder.decode(event)
	switch decoded := event.(type) {
	case nil:
		return nil
	case *tcell.EventResize:
		s.invalidate()
	case *paste:
		event = s.eventFor(func() { s.OnPaste(decoded.result()) })
	}
	select {
	case s.events <- event:
		return nil
	default:
	}
	if !mustNotDrop(event) {
		return tcell.ErrEventQFull
	}
	go s.enqueue(event)
	return nil
}

// mustNotDrop reports whether an event must not be dropped, however full the queue is.
func mustNotDrop(event tcell.Event) bool {
	key, isKey := event.(*tcell.EventKey)
	_, isError := event.(*tcell.EventError)
	return isError || isKey && (key.Key() == tcell.KeyCtrlC || key.Key() == tcell.KeyCtrlZ)
}

func (s *Screen) enqueue(event tcell.Event) {
	select {
	case s.events <- event:
	case <-s.closed:
	}
}

// PollEvent returns the next event, or nil once the screen is closed.
func (s *Screen) PollEvent() tcell.Event {
	select {
	case event := <-s.events:
		return event
	case <-s.closed:
		return nil
	}
}

// Post has the event loop call f, after the input so far. Any other goroutine may call it.
// It stands in for tview's QueueUpdate, which overtakes keys, and blocks for good once the loop has stopped.
func (s *Screen) Post(f func()) { s.enqueue(s.eventFor(f)) }

// eventFor returns a key event that stands for a function. It uses a key that no keyboard has,
// since tview passes on no other kind of event.
func (s *Screen) eventFor(f func()) tcell.Event {
	event := tcell.NewEventKey(tcell.KeyF64, 0, 0)
	s.calls.Store(event, f)
	return event
}

// RunPosted calls the function that an event stands for, and reports whether there was one.
func (s *Screen) RunPosted(event *tcell.EventKey) bool {
	f, found := s.calls.LoadAndDelete(event)
	if found {
		f.(func())()
	}
	return found
}
