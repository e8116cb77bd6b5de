// Package ui opens the program's screen.
package ui

import (
	"fmt"
	"os"
	"strings"
	"time"

	"bergerie/ai/arena"
	"bergerie/ai/remote"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/games"
	"bergerie/board/lamb"
	"bergerie/board/robots"
	"bergerie/board/war"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/save/score"
	"bergerie/ui/internal/buffyview"
	"bergerie/ui/internal/duelview"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/gamelist"
	"bergerie/ui/internal/lambview"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/robotsview"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/startcard"
	"bergerie/ui/internal/terminal"
	"bergerie/ui/internal/warview"
	"bergerie/ui/report"
)

// ownTabs holds the two-player games that draw a board of their own. Any other gets a plain list of its moves.
var ownTabs = map[string]func(*games.Descriptor, duelview.Start) shell.Tab{
	lamb.Name: lambview.Tab,
	war.Name:  warview.Tab,
}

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
	Seats [2]record.Seat
	Terms Terms
	// Connect, if not nil, starts a game over the network. It is called before the screen opens, and its error is Run's.
	Connect func(remote.Player) (*remote.Session, error)
	// Name, if not empty, is who is playing.
	Name string
	// Bots holds the outside programs that Seats, or the record's, may name. MoveTime is theirs, or 0 for a second.
	Bots     [2]*arena.Entrant
	MoveTime time.Duration
	// Folder, if not nil, is a folder of records to list.
	Folder *Folder
	// Record, if not nil, is a game to go on with, or to replay. Path is its file.
	Record *record.Record
	Path   string
	Replay bool
	// Daily, unless it is zero, is the date whose puzzle to open.
	Daily time.Time
	// Field and Strategy, unless that is empty, are Buffy's settings.
	Field    buffy.Setup
	Strategy string
	// World, if not nil, is the world of robots.
	World robots.World
	// WorldFile is the file or the name that World was read from, if any, and WorldWarnings is what that gave.
	WorldFile     string
	WorldWarnings []error

	// session is what Connect has returned.
	session *remote.Session
}

// Terms are a clock and a match.
type Terms = flow.Terms

// FirstWorld is the built-in scenario that the robots first open on.
const FirstWorld = robotsview.FirstWorld

// Folder is a folder of records, such as a tournament's, that has been read.
type Folder struct {
	Path    string
	Entries []save.Entry
}

// Run takes over the terminal until the user quits.
func Run(options Options) error {
	printer := report.NewPrinter(os.Stdout, options.Look, options.Store)
	if err := options.connect(printer); err != nil {
		return err
	}
	screen, err := terminal.Open()
	if err != nil {
		if options.session != nil {
			_ = options.session.Close() // Nothing has been played.
		}
		return err
	}
	s := newShell(screen, lang.FromEnvironment(), options)
	if err := s.Run(); err != nil {
		return err
	}
	for _, line := range farewell(s, printer) {
		fmt.Println(printer.Encode(line))
	}
	return nil
}

func (o *Options) connect(printer *report.Printer) (err error) {
	if o.Connect == nil {
		return nil
	}
	player := remote.Player{Store: o.Store, Name: strings.TrimSpace(o.Name), FriendName: printer.Error(duelview.FriendName)}
	if player.Name == "" {
		player.Name, _ = score.CurrentName(o.Store) // The screen reports damaged settings.
	}
	o.session, err = o.Connect(player)
	return err
}

// farewell says that a game is kept, and how the player stands. After a signal there may be nobody to tell.
func farewell(s *shell.Shell, printer *report.Printer) (lines []string) {
	if s.WasSignalled() {
		return nil
	}
	if kept := s.Kept(); kept != "" {
		lines = append(lines, printer.Error(kept))
	}
	if line := printer.ScoreLine(score.LearnerOf(s.Store, s.Player(), roster.Level)); line != "" {
		lines = append(lines, line)
	}
	return lines
}

func newShell(screen *terminal.Screen, locale lang.Locale, o Options) *shell.Shell {
	var tabs []shell.Tab
	for _, game := range games.All() {
		newTab := ownTabs[game.Name]
		if newTab == nil {
			newTab = duelview.PlainTab
		}
		var start duelview.Start
		if o.Game != nil && o.Game.Name() == game.Name {
			start = duelview.Start{Game: o.Game, Seats: o.Seats}
		}
		if o.firstTab() == game.Name {
			start.Bots, start.MoveTime, start.Terms = o.Bots, o.MoveTime, o.Terms
		}
		tabs = append(tabs, newTab(game, start))
	}
	tabs = append(tabs, buffyview.Tab(o.Field, o.Strategy), robotsview.Tab(o.World, o.WorldFile))
	return shell.New(screen, shell.Config{
		Tabs: tabs, First: o.firstTab(), Seed: o.Seed, Store: o.Store, Look: o.Look, Locale: locale, Begin: o.begin,
		Keys: startcard.Keys,
	})
}

func (o Options) firstTab() string {
	switch {
	case o.session != nil:
		return o.session.View().Record.Game.Name()
	case o.Record != nil:
		return o.Record.Game.Name()
	case o.Game != nil:
		return o.Game.Name()
	}
	return o.Tab
}

func (o Options) begin(s *shell.Shell) {
	_, notTwoPlayer := games.Find(o.Tab)
	s.ShowWarnings(o.WorldWarnings)
	s.TakeName(strings.TrimSpace(o.Name))
	switch {
	case o.session != nil:
		duelview.Connect(s, o.session)
	case !o.Daily.IsZero():
		lambview.OpenDaily(s, o.Daily)
	case o.Folder != nil:
		gamelist.OpenFolder(s, o.Folder.Path, o.Folder.Entries)
	case o.Record != nil:
		gamelist.Open(s, *o.Record, o.Path, o.Replay)
	case o.Game == nil && (o.Tab == "" || notTwoPlayer == nil):
		startcard.Greet(s, o.Tab)
	}
}
