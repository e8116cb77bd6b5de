// Package flow is the controller of a two-player game. It has no screen.
//
// A view turns a key or a click into a call of one of the controller's commands.
// The controller changes, saves the game, sets the machine thinking if it is its
// turn, and then tells the view, which draws what the controller now holds. A
// command that the present Mode refuses does nothing. A game may have a clock (clock.go). One over the network is
// held by a session, which takes the commands, and which the controller follows (remote.go). Everything here belongs to the event loop.
package flow

import (
	"time"

	"bergerie/ai"
	"bergerie/ai/remote"
	"bergerie/board"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/ui/internal/task"
)

// Host is what a controller needs from the program around it.
type Host struct {
	Runner *task.Runner
	Store  save.Store
	// NextSeed returns the seed of a new game.
	NextSeed func() uint64
	// Player returns the name of the person who is playing, who has a seat in every new game.
	Player func() string
	// DefaultName returns the name of the first or the second human, numbered from 1.
	DefaultName func(number int) string
	// Opponent returns a game's machine by name, or an error if there is none.
	Opponent func(game, name string) (ai.Opponent, error)
	// IsBot, if not nil, reports whether a machine is an outside program. Its error is then its
	// fault, and it forfeits the game.
	IsBot func(name string) bool
	// BotMoveTime is what a bot has for a move, unless the clock leaves it less.
	BotMoveTime time.Duration
	// IsCovered, if not nil, reports whether a dialog is open. Nothing is played behind one: see Uncover.
	IsCovered func() bool
	// MoveName, if not nil, words a move for the user.
	MoveName func(move string) string
	// Changed is called after each change. It must not give the controller a command.
	Changed func()
	// Warn is given any error that no command could return, or nil.
	Warn func(error)
}

// Controller holds one real game, and whatever stands in front of it.
type Controller struct {
	// Pace spaces out the moves when no human is playing.
	Pace task.Pace

	host Host
	// matches holds the real game, then perhaps a puzzle or a lesson, then perhaps a replay.
	matches []*match
	// autosaves holds that of the real game, after those of earlier games that are not yet safe.
	autosaves []*autosave
	// friend is the name of the last person who played against the player, or "".
	friend string
	terms  Terms
	clock  clock
	// session is the link of a real game over the network, or nil.
	session    *remote.Session
	machines   map[string]*machine
	thinking   thinking
	ahead      ahead
	notifying  bool
	isChecking bool
}

// New returns a controller with no game yet: Start, StartPlacing or Open must come next. It must be closed.
func New(host Host) *Controller { return &Controller{host: host, machines: map[string]*machine{}} }

// Close frees the machines, and says if a game could not be saved. The runner's jobs must have ended.
func (c *Controller) Close() error {
	c.stopClock()
	failure := c.Disconnect()
	for _, a := range c.autosaves {
		failure = task.Join(failure, a.close())
	}
	for _, m := range c.machines {
		m.close()
	}
	return failure
}

func (c *Controller) front() *match { return c.matches[len(c.matches)-1] }
func (c *Controller) game() *match  { return c.matches[0] }

// Mode returns the mode of what is in front. The methods below all describe that too.
func (c *Controller) Mode() *Mode { return c.front().mode }

// Record returns the game up to the current position. It is good until the next command.
func (c *Controller) Record() record.Record { return c.front().played() }

// Snapshot returns a copy of what there is to save: the whole of a replay, or else the game so far.
func (c *Controller) Snapshot() record.Record { return c.front().snapshot() }

// State returns the current position, which the caller must not change.
func (c *Controller) State() board.State { return c.front().state }

// Length returns the number of moves, with those that were undone or are still to be replayed.
func (c *Controller) Length() int { return len(c.front().record.Moves) }

// Listed returns the game whose moves are listed: the whole of a replay, or else the game so far. It is good until the next command.
func (c *Controller) Listed() record.Record { return c.front().listed() }

// HasJustEnded reports whether the real game is in front, and was played to its end here.
func (c *Controller) HasJustEnded() bool { return c.Mode() == Over && !c.front().endedElsewhere }

// HasResult reports whether the game is over or, in a replay, will be at its end.
func (c *Controller) HasResult() bool {
	return c.front().outcome().Over || c.Mode() == Replay && c.front().record.Outcome.Over
}

// IsHumansTurn reports whether the game waits for a human's move.
func (c *Controller) IsHumansTurn() bool { return c.allows(Move) && c.front().isHumanToMove() }

// CanPause reports whether a pause would stop anything: the moves of machines or of a replay, or the clock.
func (c *Controller) CanPause() bool { return c.front().canPause() }

// IsUnattended reports whether moves follow one another without a human.
func (c *Controller) IsUnattended() bool { return c.front().isUnattended() }

// IsAnalysing reports whether the user has asked for each position to be analysed.
func (c *Controller) IsAnalysing() bool { return c.front().analysing && c.allows(Coach) }

// changed brings all else into line with the match in front, after a command has changed it.
func (c *Controller) changed() {
	c.ahead = ahead{}
	c.advanced()
}

// advanced is changed for a move that no command played.
func (c *Controller) advanced() {
	if c.notifying {
		panic("flow: a view gave a command while it was being told of a change")
	}
	c.chargeClock()
	m := c.front()
	if m.mode.IsRealGame() {
		c.settleMode(m)
	}
	m.paused = m.paused && m.canPause()
	if c.IsAnalysing() {
		c.markAssisted()
	}
	c.keep()
	c.releaseMachines()
	c.tellMachines()
	c.think()
	c.windClock()
	c.notifying = true
	c.host.Changed()
	c.notifying = false
}

// settleMode moves a real game on to the stage that it has reached.
func (c *Controller) settleMode(m *match) {
	wasOver := m.mode == Over
	switch {
	case m.outcome().Over:
		m.mode = Over
	case !c.CanPlay(m.record.Seats[0]) || !c.CanPlay(m.record.Seats[1]):
		m.mode = Seating
	case m.mode != Placing || m.ply > 0:
		m.mode = Playing
	}
	if !wasOver || m.mode != Over {
		m.nextSeats = c.seatsAfter(m.record)
	}
}
