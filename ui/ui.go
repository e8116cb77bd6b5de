// Package ui opens the program's screen.
package ui

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/save"
	"bergerie/ui/internal/buffyview"
	"bergerie/ui/internal/duel"
	"bergerie/ui/internal/lambview"
	"bergerie/ui/internal/shell"
)

// Options say what the screen opens on.
type Options struct {
	// Tab is the game to open: lamb, which is the default, war, buffy or robots.
	Tab   string
	Seed  uint64
	Store save.Store
	// Game, if not nil, starts at once, with Seats as its players.
	Game  board.Game
	Seats [2]save.Seat
	// Record, if not nil, is a game to go on with, or to replay. Path is its file.
	Record *save.Record
	Path   string
	Replay bool
	// Field and Strategy, unless that is empty, are Buffy's settings.
	Field    buffy.Setup
	Strategy string
}

// Run takes over the terminal until the user quits.
func Run(options Options) error {
	screen, err := openTerminal()
	if err != nil {
		return err
	}
	s, err := newShell(screen, options)
	if err != nil {
		return errNoTerminal.With(err)
	}
	return s.Run()
}

func newShell(screen tcell.Screen, options Options) (*shell.Shell, error) {
	return shell.New(screen, shell.Config{
		Tabs:  []shell.Tab{lambview.Tab(options.Game, options.Seats), buffyview.Tab(options.Field, options.Strategy)},
		First: options.Tab,
		Seed:  options.Seed, Store: options.Store, Begin: options.begin,
	})
}

func (o Options) begin(s *shell.Shell) {
	switch {
	case o.Record != nil && o.Replay:
		duel.Replay(s, *o.Record)
	case o.Record != nil:
		duel.Resume(s, *o.Record, o.Path)
	case o.Game == nil && o.Tab == "":
		duel.OfferToResume(s, "")
	}
}
