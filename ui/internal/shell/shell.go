// Package shell is the tview application around the games: its pages and panels,
// the tabs, the menu, the help and the settings. It knows no game. Unless its
// comment says otherwise, a function here belongs to the event loop.
package shell

import (
	"github.com/rivo/tview"

	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/terminal"
	"bergerie/ui/internal/widget"
)

// View is a game as the shell sees it. The shell asks for all of it again at each draw.
type View interface {
	Board() *widget.Board
	// Panels returns the panels that are shown beside the board, above the keys.
	Panels() []*widget.Panel
	// Status tells the user what to do next.
	Status() string
	Keys() []keys.Binding
	// Hide is called when the user goes to another game.
	Hide()
}

// Paster is a View that takes pasted text.
type Paster interface{ Paste(text string) error }

// Saver is a View that saves its game as it is played.
type Saver interface {
	// SaveError says why the game is not on the disk. The shell shows that on every tab, until a save succeeds.
	SaveError() error
	// Kept tells a user who quits that the game is kept. It is empty if there is none to keep.
	Kept() board.Message
}

// Announcer is a View that can show a text, such as the result of a game, in the panel of keys. The text then
// names the keys that matter, and the panel shows no other.
type Announcer interface {
	// Announcement returns the panel's title and its first lines, or nil.
	Announcement() (title string, write func(*widget.Writer))
}

// Legender is a View whose help lists its pieces, since users can register new kinds.
type Legender interface {
	// Legend returns a paragraph of the help that names them.
	Legend() string
}

// Interrupter is a View that may play on by itself until the next key or click.
type Interrupter interface {
	// Interrupt stops that, and reports whether there was anything to stop.
	Interrupt() bool
}

// Tab registers a game with the shell.
type Tab struct {
	Name  string
	Title board.Message
	// Rules and ScreenHelp hold the paragraphs of its help: the first are about the game, and the others about its screen.
	Rules, ScreenHelp []board.Message
	// BoardColumns is the width that the board needs for the whole of a default
	// game. On a small terminal, the panels are narrowed to leave it that width.
	BoardColumns int
	// KeyRows, unless 0, lowers the height of the panel of keys on a small terminal.
	KeyRows int
	// Open makes the view, when its tab is first shown.
	Open func(*Shell) View
}

// Shell is the whole screen.
type Shell struct {
	widget.Look
	Dialogs dialog.Stack
	// Runner does the views' slow work.
	Runner task.Runner
	Store  save.Store

	app    *tview.Application
	screen *terminal.Screen
	layout layout

	tabs    []Tab
	views   []View
	current int
	people  people
	// sharedKeys gives the bindings that Config adds to every tab.
	sharedKeys func(*Shell) []keys.Binding
	message    message
	// look holds the user's choices, and locale what applies where there are none.
	look   save.Look
	locale lang.Locale

	fullScreen, panning, tooSmall, hasHadInput bool
	// pressedOn is the dialog that was on top when the mouse button last went down.
	pressedOn *dialog.Window
	// pressedBoard is the board that was in front then.
	pressedBoard *widget.Board
	// isPressCancelled is true from a right click until the left button next goes down.
	isPressCancelled bool

	seed   uint64
	begin  func(*Shell)
	atExit []func() error
	// signalled is closed by a signal that ends the program.
	signalled chan struct{}
	stopped   bool
	failure   error
}

// message is shown on the status line until the next key or click.
type message struct {
	text    string
	warning bool
}

// Say shows a message until the next key or click.
func (s *Shell) Say(text board.Message, details ...any) {
	s.message = message{text: s.T(text, details...)}
}

// Warn shows an error, if there is one, until the next key or click.
func (s *Shell) Warn(err error) {
	if err != nil {
		s.message = message{text: s.Sentence(err), warning: true}
	}
}

// FullScreen reports whether the panels are hidden, in which case a view must put its news on the board.
func (s *Shell) FullScreen() bool { return s.fullScreen }

// HasHadInput reports whether the user has begun to type, paste or click.
func (s *Shell) HasHadInput() bool { return s.hasHadInput }

// AtExit has f called once the event loop and all jobs have stopped. Run returns its error.
func (s *Shell) AtExit(f func() error) { s.atExit = append(s.atExit, f) }

// WasSignalled reports whether a signal has ended the program.
func (s *Shell) WasSignalled() bool {
	select {
	case <-s.signalled:
		return true
	default:
		return false
	}
}

// Kept tells a user who has quit that a game is kept, the one in front before any other. It is empty if none is.
func (s *Shell) Kept() board.Message {
	for i := range s.views {
		if saver, ok := s.views[(s.current+i)%len(s.views)].(Saver); ok && saver.Kept() != "" {
			return saver.Kept()
		}
	}
	return ""
}

// NextSeed returns a seed for a new game. The first is the program's own, so
// that a seed shown on the screen can be given to --seed.
func (s *Shell) NextSeed() uint64 {
	seed := s.seed
	dice := board.NewDice(seed, 0)
	s.seed = dice.Uint64() % board.ShortSeeds
	return seed
}

// IsInFront reports whether a game is the one shown.
func (s *Shell) IsInFront(name string) bool { return s.tabs[s.current].Name == name }

// ViewOf returns a game's view, without bringing it to the front.
func (s *Shell) ViewOf(name string) View {
	for index, tab := range s.tabs {
		if tab.Name == name {
			return s.viewAt(index)
		}
	}
	return nil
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

func (s *Shell) showTab(index int) {
	if leaving := s.views[s.current]; leaving != nil && index != s.current {
		leaving.Hide()
	}
	s.current = index
	s.panning = false
	s.view()
}

func (s *Shell) view() View { return s.viewAt(s.current) }

func (s *Shell) viewAt(index int) View {
	if s.views[index] == nil {
		s.views[index] = s.tabs[index].Open(s)
	}
	return s.views[index]
}
