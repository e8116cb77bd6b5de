// Package ui opens the program's screen.
package ui

import (
	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/lamb"
	"bergerie/board/robots"
	"bergerie/board/war"
	"bergerie/save"
	"bergerie/ui/internal/buffyview"
	"bergerie/ui/internal/duel"
	"bergerie/ui/internal/lambview"
	"bergerie/ui/internal/locale"
	"bergerie/ui/internal/robotsview"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/warview"
)

// Options say what the screen opens on.
type Options struct {
	// Tab is the game to open: lamb, which is the default, war, buffy or robots.
	Tab   string
	Seed  uint64
	Store save.Store
	// Look overrides the settings, in the fields that are not empty.
	Look save.Look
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
	// World, if not nil, is the world of robots.
	World robots.World
}

// Run takes over the terminal until the user quits.
func Run(options Options) error {
	screen, err := openTerminal()
	if err != nil {
		return err
	}
	s, err := newShell(screen, locale.FromEnvironment(), options)
	if err != nil {
		return errNoTerminal.With(err)
	}
	return s.Run()
}

func newShell(screen tcell.Screen, where locale.Locale, o Options) (*shell.Shell, error) {
	tabs := []shell.Tab{
		lambview.Tab(o.gameOf(lamb.Name), o.Seats),
		warview.Tab(o.gameOf(war.Name), o.Seats),
		buffyview.Tab(o.Field, o.Strategy),
		robotsview.Tab(o.World),
	}
	return shell.New(screen, shell.Config{Tabs: tabs, First: o.firstTab(), Seed: o.Seed, Store: o.Store, Look: o.Look, Locale: where, Begin: o.begin})
}

func (o Options) gameOf(name string) board.Game {
	if o.Game == nil || o.Game.Name() != name {
		return nil
	}
	return o.Game
}

func (o Options) firstTab() string {
	switch {
	case o.Record != nil:
		return o.Record.Game.Name()
	case o.Game != nil:
		return o.Game.Name()
	}
	return o.Tab
}

func (o Options) begin(s *shell.Shell) {
	switch {
	case o.Record != nil && o.Replay:
		duel.Replay(s, *o.Record)
	case o.Record != nil:
		duel.Resume(s, *o.Record, o.Path)
	case o.Game == nil && (o.Tab == "" || o.Tab == lamb.Name || o.Tab == war.Name):
		duel.OfferToResume(s, o.Tab)
	}
}
