package shell

import (
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/rivo/tview"

	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/terminal"
	"bergerie/ui/interrupt"
)

// exitTimeout is how long the program has to end by itself after a signal.
const exitTimeout = 5 * time.Second

// Config is what a shell starts from.
type Config struct {
	Tabs []Tab
	// First names the tab shown at the start.
	First string
	Seed  uint64
	Store save.Store
	// Look holds the choices that flags have made; the settings and then Locale make the others.
	Look   save.Look
	Locale lang.Locale
	// Keys returns more bindings for every tab.
	Keys func(*Shell) []keys.Binding
	// Begin is called before the first key.
	Begin func(*Shell)
}

// New returns a shell on a screen. The caller must go on to Run, which restores the terminal.
func New(screen *terminal.Screen, config Config) *Shell {
	s := &Shell{
		Store: config.Store, app: tview.NewApplication(), screen: screen, locale: config.Locale, seed: config.Seed,
		tabs: config.Tabs, views: make([]View, len(config.Tabs)), begin: config.Begin, signalled: make(chan struct{}),
	}
	s.Runner.Post, s.Runner.Crash = screen.Post, s.fail
	screen.OnPaste = s.onPaste
	s.sharedKeys = config.Keys
	s.loadLook(config.Look)
	s.loadPeople()
	for index, tab := range s.tabs {
		if tab.Name == config.First {
			s.current = index
		}
	}
	s.Dialogs = dialog.Stack{Look: &s.Look, App: s.app, Pages: s.newPages(), Press: s.press}
	s.app.SetScreen(screen).SetRoot(s.Dialogs.Pages, true)
	s.app.SetBeforeDrawFunc(s.arrange).SetInputCapture(s.onKey).SetMouseCapture(s.onMouse)
	return s
}

// Run is the event loop. It returns with the terminal restored and all work stopped.
func (s *Shell) Run() (err error) {
	ended := make(chan struct{})
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v\n%s", cause, debug.Stack())
		}
		s.screen.Fini()
		err = task.Join(err, s.Runner.Close())
		for _, f := range s.atExit {
			err = task.Join(err, f())
		}
		close(ended)
	}()
	signals := make(chan os.Signal, 1)
	interrupt.Notify(signals, syscall.SIGQUIT)
	go s.quitOnSignal(signals, ended)
	s.view()
	s.begin(s)
	if err := s.app.Run(); err != nil {
		return err
	}
	return s.failure
}

// Quit ends the event loop.
func (s *Shell) Quit() {
	s.stopped = true
	s.app.Stop()
}

func (s *Shell) fail(err error) {
	s.failure = err
	s.Quit()
}

// quitOnSignal ends the process even if the event loop is stuck, as it is on a terminal that takes no output.
func (s *Shell) quitOnSignal(signals chan os.Signal, ended <-chan struct{}) {
	defer signal.Stop(signals)
	select {
	case <-signals:
	case <-ended:
		return
	}
	close(s.signalled)
	go s.screen.Post(s.Quit)
	select {
	case <-ended:
	case <-time.After(exitTimeout):
		os.Exit(1)
	}
}

// isStopping reports whether input is to be ignored. tview delivers its queued events even after it is stopped.
func (s *Shell) isStopping() bool {
	select {
	case <-s.signalled:
		s.Quit()
	default:
	}
	return s.stopped
}
