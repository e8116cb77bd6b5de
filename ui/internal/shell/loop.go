package shell

import (
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"bergerie/save"
	"bergerie/ui/internal/locale"
	"bergerie/ui/internal/widget"
)

// Config is what a shell starts from.
type Config struct {
	Tabs []Tab
	// First names the tab shown at the start.
	First string
	Seed  uint64
	Store save.Store
	// Look holds the choices that flags have made; the settings and then Locale make the others.
	Look   save.Look
	Locale locale.Locale
	// Begin, if not nil, is called before the first key.
	Begin func(*Shell)
}

// New takes over a screen. The caller must go on to Run, which gives it back.
func New(screen tcell.Screen, config Config) (*Shell, error) {
	s := &Shell{tabs: config.Tabs, views: make([]View, len(config.Tabs)), seed: config.Seed, Store: config.Store, begin: config.Begin, locale: config.Locale}
	s.frame = &frame{Screen: screen}
	s.app = tview.NewApplication().SetScreen(s.frame)
	if s.frame.initErr != nil {
		return nil, s.frame.initErr
	}
	// Reports of mere motion would cost a redraw each.
	screen.EnableMouse(tcell.MouseButtonEvents, tcell.MouseDragEvents)
	s.loadLook(config.Look)
	s.mailbox = mailbox{screen: screen, closed: make(chan struct{})}
	s.Runner.Post, s.Runner.Crash = s.Post, s.fail
	for index, tab := range s.tabs {
		if tab.Name == config.First {
			s.current = index
		}
	}
	s.app.SetRoot(root{tview.NewBox(), s}, true).SetInputCapture(s.onKey).SetMouseCapture(s.onMouse)
	return s, nil
}

// Run is the event loop. It returns with the terminal restored and all work stopped.
func (s *Shell) Run() (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v\n%s", cause, debug.Stack())
		}
		s.frame.Fini()
		close(s.mailbox.closed)
		s.Runner.Close()
		for _, f := range s.atExit {
			f()
		}
	}()
	s.quitOnSignals()
	s.view()
	if s.begin != nil {
		s.begin(s)
	}
	if err := s.app.Run(); err != nil {
		return err
	}
	return s.failure
}

// Post has the event loop call f and then redraw. Any other goroutine may call it.
func (s *Shell) Post(f func()) { s.mailbox.post(f) }

// Quit ends the event loop.
func (s *Shell) Quit() { s.app.Stop() }

func (s *Shell) fail(err error) {
	s.failure = err
	s.Quit()
}

func (s *Shell) quitOnSignals() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	go func() {
		defer signal.Stop(signals)
		select {
		case <-signals:
			s.Post(s.Quit)
		case <-s.mailbox.closed:
		}
	}()
}

// root is the one tview primitive; it hands the screen to the shell.
type root struct {
	*tview.Box
	shell *Shell
}

func (r root) Draw(screen tcell.Screen) {
	s := r.shell
	width, height := screen.Size()
	s.draw(widget.Canvas{Look: &s.Look, Rect: widget.Rect{Width: width, Height: height}, Screen: screen, Spots: &s.spots})
}
