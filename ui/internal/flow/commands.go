package flow

import (
	"bergerie/ai/remote"
	"bergerie/board"
	"bergerie/save/record"
)

// ErrMachinesTurn is the reason why a human cannot move while the machine thinks.
const ErrMachinesTurn board.Message = "it is the machine's turn"

// NotYourTurn returns why the user cannot move while the other side is to.
func (c *Controller) NotYourTurn() board.Message {
	if c.IsRemoteInFront() {
		return errFriendsTurn
	}
	return ErrMachinesTurn
}

// The comments that the controller adds to a record.
const (
	SidesChanged   board.Message = "sides changed"
	PlayersChanged board.Message = "players changed"
)

// Play plays a human's move, or several in order. If one is refused, none is played.
// One move that is entered while the machine thinks is played after its answer, if it is then legal.
// Keys, the mouse, typed notation and pastes all come through here.
func (c *Controller) Play(text string) error {
	c.chargeClock()
	if c.endOnTime() {
		return nil
	}
	m := c.front()
	if m.mode != Placing && !c.allows(Move) {
		return c.Refusal(Move)
	}
	if !m.isHumanToMove() && m.mode == Placing {
		return c.Refusal(Move)
	}
	if !m.isHumanToMove() {
		return c.queue(text)
	}
	moves, err := readMoves(m.state.Clone(), text)
	if err != nil || len(moves) == 0 {
		return err
	}
	if len(moves) > 1 && (m.mode.IsExercise() || m.remote != nil) {
		return errOneMove
	}
	if m.remote != nil {
		return c.playRemote(m, moves[0])
	}
	m.paused = false
	for _, move := range moves {
		// To choose the machine's moves for it is to have help.
		m.record.Assisted = m.record.Assisted || !m.isHumanToMove()
		if err := m.play(move); err != nil {
			return err
		}
	}
	c.hold(m)
	c.changed()
	return nil
}

// Place goes back to before the game began, with another starting position.
func (c *Controller) Place(game board.Game) {
	if m := c.front(); c.allows(Place) {
		m.mode = Placing
		m.seek(0)
		m.record = m.played()
		m.record.Game = game
		m.state = game.Start()
		c.changed()
	}
}

// Begin ends the placing.
func (c *Controller) Begin() {
	if m := c.front(); m.mode == Placing {
		m.mode = Playing
		c.changed()
	}
}

// Undo goes back to a human's previous turn, or takes back a resignation or a loss on time.
// With no human playing it goes back one move and pauses. Over the network it asks the friend.
func (c *Controller) Undo() {
	m := c.front()
	if !c.allows(Undo) {
		return
	}
	if m.remote != nil {
		c.session.Ask(m.played(), remote.TakeBack)
		return
	}
	if m.isGivenUp() {
		m.record.Outcome, m.record.Spent = board.Outcome{}, 0
	} else {
		m.stepToHuman(-1)
	}
	m.record.Assisted = m.record.Assisted || !m.endedElsewhere
	c.changed()
}

// Resign ends the game as lost for the UserSide.
func (c *Controller) Resign() {
	switch m := c.front(); {
	case !c.allows(Resign):
	case m.remote != nil:
		c.session.Resign(m.played())
	default:
		m.end(board.Outcome{Over: true, Winner: c.UserSide().Other(), Why: board.Resignation})
		c.changed()
	}
}

// Redo plays again what Undo took back.
func (c *Controller) Redo() {
	if c.allows(Redo) {
		c.front().stepToHuman(1)
		c.changed()
	}
}

// Seek pauses a replay after some number of moves. In any other mode it
// opens a replay of what is in front, which lasts until a Seek reaches its end.
func (c *Controller) Seek(ply int) {
	switch m := c.front(); {
	case m.mode != Replay && ply < m.ply:
		c.StartReplay(m.snapshot(), ply)
		c.front().browsing = true
	case m.mode != Replay:
	case m.browsing && ply >= len(m.record.Moves):
		c.Leave()
	default:
		m.seek(ply)
		m.paused = true
		c.changed()
	}
}

// ChangeSides has the two players swap. Once the game is over, that is for the next one.
func (c *Controller) ChangeSides() {
	_, seats := c.Setup()
	c.reseat([2]record.Seat{seats[1], seats[0]}, SidesChanged, c.front().ply > 0)
}

// SetSeats says who plays. Once the game is over, that is for the next one.
func (c *Controller) SetSeats(seats [2]record.Seat) {
	_, before := c.Setup()
	isRenaming := before[0].Machine == seats[0].Machine && before[1].Machine == seats[1].Machine
	// Until both sides have moved, picking an opponent is still part of setting up.
	c.reseat(seats, PlayersChanged, !isRenaming && c.front().ply > 1)
}

func (c *Controller) reseat(seats [2]record.Seat, comment board.Message, isHelp bool) {
	if !c.allows(ChangePlayers) {
		return
	}
	m := c.front()
	m.nextSeats = seats
	m.heldPly = 0
	if m.mode != Over {
		m.record.Seats = seats
		if isHelp {
			m.noteAssistance(string(comment))
		}
	}
	if m.mode == Placing && m.isUnattended() {
		m.mode = Playing
	}
	c.changed()
}

// SetAnalysis turns analysis on or off. While it is on, the game counts as assisted.
func (c *Controller) SetAnalysis(on bool) {
	c.front().analysing = on
	c.changed()
}

// Assist marks the game as played with help, on the disk too.
func (c *Controller) Assist() {
	c.markAssisted()
	c.keep()
}

// markAssisted counts help with a replay of the game in progress as help with that game.
func (c *Controller) markAssisted() {
	if m := c.source(); m.mode != Replay && !m.outcome().Over && m.remote == nil {
		m.record.Assisted = true
	}
}
