// Package duelview is the part of the screen that all two-player games share: the
// keys that command a flow.Controller, and the panels that show what it holds. A game's
// own view embeds a View and adds its board. Everything here belongs to the event loop.
package duelview

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"bergerie/ai/arena"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/save/record"
	"bergerie/save/score"
	"bergerie/ui/internal/bots"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/gamelist"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/widget"
)

// Start is a game that flags have chosen, with its players. Its Game is nil if there is none.
type Start struct {
	Game  board.Game
	Seats [2]record.Seat
	// Bots holds any outside programs that flags have named, and MoveTime their time for a move, or 0.
	Bots     [2]*arena.Entrant
	MoveTime time.Duration
	// Terms hold for the games to come. With neither them nor a Game, they are as last chosen.
	Terms flow.Terms
}

// Config is what a game's own view tells the shared one.
type Config struct {
	Descriptor *games.Descriptor
	// Legend returns what stands for a side on the board.
	Legend func(*widget.Theme, board.Side) widget.Kind
	// FrenchName, if not empty, replaces the game's name in the one that a French screen offers for a save.
	FrenchName string
	// Prompt tells the human to move how to do so.
	Prompt func() board.Message
	// FirstOpponent, if not empty, is the machine to offer to a newcomer. Aims then describes
	// each side in a few words. Machines describes the built-in players, by name.
	FirstOpponent string
	Aims          [2]board.Message
	Machines      map[string]board.Message
	// Offers holds the keys and labels of the game's own bindings that are offered at the end of a game.
	Offers []keys.Binding
	Grid   func() widget.Grid
	Click  func(board.Cell)
	// Changed is called after each change of the controller. It must not give that a command.
	Changed func()
	// NewGame opens the form for a new game.
	NewGame func()
	// MoveMark, if not nil, returns what follows a move in the list, given the number of moves before it.
	MoveMark func(ply int) (string, tcell.Style)
	// FirstTurn, if not nil, has the list give each move a row and its turn's number. It returns that of the first.
	FirstTurn func() int
	// WriteInfo, if not nil, adds lines to the info panel.
	WriteInfo func(*widget.Writer)
}

// View is a two-player game on the screen.
type View struct {
	Shell *shell.Shell
	Flow  *flow.Controller

	config         Config
	modes          []Mode
	board          *widget.Board
	info, comments *widget.Panel
	moves          *moveList
	printed        *widget.Panel
	bots           *bots.Registry
	// openList, if not nil, opens the list that the replay in front was picked from.
	openList    func()
	tournaments *gamelist.Tournaments
	// seating is the id of the game whose players have been asked for, while it waits for them.
	seating string
	// isSaveAnswered is true once the user has said whether to save the game that has ended.
	isSaveAnswered bool
	// HasChosenFriend is true once the player has asked for a game against another person.
	HasChosenFriend bool
	// savedAs is the name under which that game has been saved, if it has.
	savedAs string
	// score is the player's row of the scores, or nil, once the game of the id scoredGame is in it.
	score      *score.Player
	scoredGame string
	// takenBackGame is the id of the last game that went on after it was scored.
	takenBackGame string
	// linkWindow is the window that shows how the link to a friend stands, while it waits for them.
	linkWindow *dialog.Window
	// These are how a game over the network stood when it last changed.
	seenPlies    int
	wasConnected bool
}

// New returns a view whose controller has no game yet.
func New(s *shell.Shell, start Start, config Config) *View {
	v := &View{Shell: s, config: config, board: widget.NewBoard(&s.Look, config.Grid, config.Click)}
	v.newBots(start)
	v.Flow = flow.New(flow.Host{
		Runner: &s.Runner, Store: s.Store, NextSeed: s.NextSeed, Opponent: v.bots.Opponent, Changed: v.changed, Warn: s.Warn,
		Player:      s.Player,
		IsBot:       func(name string) bool { return v.bots.Find(name) != nil },
		DefaultName: func(number int) string { return s.T("Player %d", number) }, IsCovered: v.isCovered,
		MoveName: v.MoveName, BotMoveTime: v.bots.MoveTime(),
	})
	v.Flow.SetTerms(start.Terms)
	s.Dialogs.OnEmptied(v.Flow.Uncover)
	v.info = widget.NewPanel(&s.Look, widget.NewText(&s.Look, v.writeInfo))
	v.comments = widget.NewPanel(&s.Look, widget.NewText(&s.Look, v.writeComments))
	v.comments.DisplacesKeys, v.comments.MaxHeight = true, 7
	v.moves = newMoveList(&s.Look, v.Flow, &v.config)
	v.tournaments = gamelist.NewTournaments(s, v.Flow, v.bots)
	s.AtExit(v.Flow.Close)
	return v
}

// isCovered lets the machine answer while a move is being typed, unless another would be played behind the prompt.
func (v *View) isCovered() bool {
	window := v.Shell.Dialogs.Top()
	return window != nil && (!window.IsPrompt() || v.Flow.Queued() != "")
}

// Remembered returns the setup and the players last chosen for the game, and takes up its terms unless flags have given some.
func (v *View) Remembered() Start {
	last := v.Flow.Recall(v.config.Descriptor.Name)
	if v.Flow.Terms() == (flow.Terms{}) {
		v.Flow.SetTerms(flow.TermsOf(last))
	}
	return Start{Game: last.Game, Seats: last.Seats}
}

// Begin starts the game that flags have chosen. Without one it deals a game like the
// one remembered, or else a default one against a machine.
func (v *View) Begin(chosen Start, defaultMachine string) {
	if chosen.Game != nil {
		v.Flow.Start(func(uint64) board.Game { return chosen.Game }, chosen.Seats)
		return
	}
	last := v.Remembered()
	if last.Game == nil {
		last.Game, _ = v.config.Descriptor.Deal(nil, 0) // A game is registered only if this works.
		last.Seats[1].Machine = defaultMachine
	}
	v.Flow.Start(v.config.Descriptor.Dealer(last.Game), last.Seats)
}

func (v *View) changed() {
	if v.Flow.Mode() != flow.Seating {
		v.seating = ""
	} else if id := v.Flow.Record().ID; id != v.seating {
		v.seating = id
		v.openPlayers()
	}
	if mode := v.Flow.Mode(); mode.IsRealGame() && mode != flow.Over {
		v.isSaveAnswered, v.savedAs = false, ""
	}
	if v.Flow.Mode() != flow.Replay {
		v.openList = nil
	}
	v.followLink()
	v.readScore()
	v.moves.isStale = true
	v.comments.ScrollToTop()
	v.config.Changed()
	for _, mode := range v.modes {
		mode.Changed()
	}
}

// Controller implements gamelist.View.
func (v *View) Controller() *flow.Controller { return v.Flow }

// SetList implements gamelist.View.
func (v *View) SetList(open func()) { v.openList = open }

// Board implements shell.View.
func (v *View) Board() *widget.Board { return v.board }

// Hide implements shell.View.
func (v *View) Hide() { v.Flow.Pause() }

// SaveError implements shell.Saver.
func (v *View) SaveError() error { return v.Flow.SaveError() }

// Kept implements shell.Saver.
func (v *View) Kept() board.Message { return v.Flow.Kept() }

// Interrupt implements shell.Interrupter.
func (v *View) Interrupt() bool {
	if !v.Flow.IsAutoplaying() {
		return false
	}
	if unchecked := v.Flow.Steps().Unchecked; unchecked > 0 {
		v.Shell.Say("Stopped. Unchecked moves played: %d.", unchecked)
	} else {
		v.Shell.Say("Stopped.")
	}
	v.Flow.StopAutoplay()
	return true
}

// Paste implements shell.Paster.
func (v *View) Paste(text string) error { return v.Flow.Play(text) }
