// Package duel is the screen that the two-player games share: the cursor, the
// players, undo and the panels. A game's view embeds a Table and adds its own
// board. Everything here belongs to the event loop.
package duel

import (
	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/widget"
)

// Face is what a table needs from the view of its game. Cells count from the
// top left of the screen.
type Face interface {
	Size() board.Size
	// Pieces lists the pieces that can move now.
	Pieces() []board.Cell
	// CheckPiece returns nil if the side to move has a piece on a cell.
	CheckPiece(board.Cell) error
	// Targets lists where a piece may go.
	Targets(from board.Cell) []board.Cell
	// Move writes a move in notation, whether or not it is legal.
	Move(from, to board.Cell) string
	// Changed is called after each change of position or players.
	Changed()
	// NewGame opens the form for a new game.
	NewGame()
	// Dealer returns what makes other games like this one from a seed, on any goroutine.
	Dealer() func(seed uint64) board.Game
	Adviser() Adviser
}

// Words is how a game speaks of itself, side by side where there are two.
type Words struct {
	Sides, ToMove, Wins [2]lang.Text
	Glyphs              [2]rune
	// Prompt tells a human how to move.
	Prompt [2]lang.Text
	// Example is a move as it is typed.
	Example lang.Text
}

// Table is a two-player game on the screen.
type Table struct {
	Shell *shell.Shell
	Match *flow.Match

	face   Face
	words  Words
	host   flow.Host
	window widget.Board
	hand   hand
	// live is the game that waits behind a replay.
	live    *flow.Match
	keeping keeping
	learner learner

	hint       *Hint
	hintJob    *task.Job
	tournament *tournament
}

// NewTable returns a table with no game on it yet: Start must come next.
func NewTable(s *shell.Shell, face Face, words Words) *Table {
	t := &Table{Shell: s, face: face, words: words, hand: hand{showTargets: true}}
	t.host = flow.Host{Runner: &s.Runner, Player: t.player, Changed: t.changed, Failed: s.Warn}
	s.AtExit(func() { t.learner.close() })
	return t
}

// Remembered returns the setup and the players last chosen for a game. Its Game is nil if there are none.
func (t *Table) Remembered(game string) save.Record {
	last, err := t.Shell.Store.LastSetup(game)
	t.Shell.Warn(err)
	return last
}

// Remember stores the present setup and players for the next start.
func (t *Table) Remember() {
	t.Shell.Warn(t.Shell.Store.RememberSetup(t.Match.Game(), t.Match.Seats()))
}

// NewRecord returns the record of a game that is about to start. Seats with no
// name get those last used; the first human comes first, whichever side that is.
func (t *Table) NewRecord(game board.Game, seats [2]save.Seat) save.Record {
	return t.newRecord(func(uint64) board.Game { return game }, seats)
}

// Deal starts a game whose position comes from its seed.
func (t *Table) Deal(deal func(seed uint64) board.Game, seats [2]save.Seat) {
	t.Start(t.newRecord(deal, seats))
}

func (t *Table) newRecord(deal func(seed uint64) board.Game, seats [2]save.Seat) save.Record {
	seed := t.Shell.NextSeed()
	game := deal(seed)
	last := t.Remembered(game.Name()).Seats
	for number, side := range humansFirst(seats) {
		if seats[side].Name == "" {
			seats[side].Name = last[humansFirst(last)[number]].Name
		}
		if seats[side].Name == "" {
			seats[side].Name = t.Shell.T("Player %d", number+1)
		}
	}
	return save.Record{ID: save.NewID(), Game: game, Seats: seats, Seed: seed}
}

func humansFirst(seats [2]save.Seat) [2]board.Side {
	if !seats[0].IsHuman() && seats[1].IsHuman() {
		return [2]board.Side{1, 0}
	}
	return [2]board.Side{0, 1}
}

// Start puts a game on the table and lets the machine move.
func (t *Table) Start(record save.Record) {
	t.Lay(record)
	t.Match.Resume()
}

// Practise starts a game that is neither saved nor scored.
func (t *Table) Practise(record save.Record) {
	t.Start(record)
	t.keeping.keeper = nil
}

// Lay puts a game on the table with the machine held back.
func (t *Table) Lay(record save.Record) { t.lay(record, "") }

func (t *Table) lay(record save.Record, origin string) {
	t.flush()
	t.live, t.keeping = nil, keeping{keeper: t.Shell.Store.Keeper(origin), finished: record.Outcome.Over}
	t.show(flow.New(&t.host, record))
}

func (t *Table) show(match *flow.Match) {
	if t.Match != nil {
		t.Match.Pause()
		match.Pace = t.Match.Pace
	}
	t.Match = match
	t.refresh()
}

func (t *Table) changed() {
	t.keep()
	t.refresh()
}

func (t *Table) refresh() {
	t.hand.holding, t.hint = false, nil
	t.hintJob.Cancel()
	t.dismissLearner()
	t.face.Changed()
}

// Board implements shell.View.
func (t *Table) Board() *widget.Board { return &t.window }

// Hide implements shell.View.
func (t *Table) Hide() {
	if t.Match.Unattended() {
		t.Match.Pause()
	}
}
