// Package shell is the frame around the games: tabs, layout, common keys and
// the event loop. It knows no game. Unless its comment says otherwise, a
// function here belongs to the event loop.
package shell

import (
	"github.com/rivo/tview"

	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/locale"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/widget"
)

// View is a game as the shell sees it.
type View interface {
	// Board returns the scrolling window that Grid is drawn in.
	Board() *widget.Board
	Grid() widget.Grid
	// Info draws the inside of the info panel.
	Info(widget.Canvas)
	// Status tells the user what to do next.
	Status() string
	Keys() []keys.Binding
	Click(board.Cell)
	// Hide is called when the user goes to another game.
	Hide()
}

// Tab registers a game with the shell.
type Tab struct {
	Name  string
	Title lang.Text
	Rules []lang.Text // paragraphs of help
	// BoardColumns is the width that the board's window needs for the whole of a
	// usual game; the panels give way to it on a small terminal.
	BoardColumns int
	// KeyRows is the height of the panel of keys on a small terminal, if less than half will do.
	KeyRows int
	// Open makes the view, when its tab is first shown.
	Open func(*Shell) View
}

// Shell is the whole screen.
type Shell struct {
	widget.Look
	// Runner does the views' slow work.
	Runner task.Runner
	Store  save.Store

	tabs    []Tab
	views   []View
	current int
	dialogs []*dialog.Window
	spots   widget.Spots
	message message

	look   save.Look
	locale locale.Locale

	fullScreen, panning, tooSmall bool

	app     *tview.Application
	frame   *frame
	mailbox mailbox
	seed    uint64
	begin   func(*Shell)
	atExit  []func()
	failure error
}

// message is shown on the status line until the next key or click.
type message struct {
	text    string
	warning bool
}

// Say shows a message until the next key or click.
func (s *Shell) Say(text lang.Text, details ...any) { s.message = message{text: s.T(text, details...)} }

// Warn shows an error, if there is one, until the next key or click.
func (s *Shell) Warn(err error) {
	if err != nil {
		s.message = message{text: s.Sentence(err), warning: true}
	}
}

// Open shows a dialog over everything else.
func (s *Shell) Open(window *dialog.Window) { s.dialogs = append(s.dialogs, window) }

// FullScreen reports whether the panels are hidden, so that a board must speak for itself.
func (s *Shell) FullScreen() bool { return s.fullScreen }

// AtExit has f called once the event loop and all jobs have stopped.
func (s *Shell) AtExit(f func()) { s.atExit = append(s.atExit, f) }

// NextSeed returns a seed for a new game. The first is the program's own, so
// that a seed shown on the screen can be given to --seed.
func (s *Shell) NextSeed() uint64 {
	seed := s.seed
	dice := board.NewDice(seed, 0)
	s.seed = dice.Uint64() % board.ShortSeeds
	return seed
}

// Show brings a game to the front and returns its view.
func (s *Shell) Show(name string) View {
	for index, tab := range s.tabs {
		if tab.Name == name {
			s.showTab(index)
		}
	}
	return s.view()
}

// Title returns the title of the tab of a name, or nothing.
func (s *Shell) Title(name string) lang.Text {
	for _, tab := range s.tabs {
		if tab.Name == name {
			return tab.Title
		}
	}
	return ""
}

func (s *Shell) showTab(index int) {
	if leaving := s.views[s.current]; leaving != nil && index != s.current {
		leaving.Hide()
	}
	s.current, s.panning = index, false
	s.view()
}

func (s *Shell) view() View {
	if s.views[s.current] == nil {
		s.views[s.current] = s.tabs[s.current].Open(s)
	}
	return s.views[s.current]
}

// topDialog returns the dialog that takes the input, or nil.
func (s *Shell) topDialog() *dialog.Window {
	var top *dialog.Window
	open := s.dialogs[:0]
	for _, window := range s.dialogs {
		if !window.Closed() {
			open, top = append(open, window), window
		}
	}
	s.dialogs = open
	return top
}
