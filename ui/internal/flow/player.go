package flow

import (
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/save/record"
)

// UserName returns the name of the person who is playing.
func (c *Controller) UserName() string { return c.host.Player() }

// PlayersSide returns the side that the player holds among some seats, or would hold: that of the first human.
func (c *Controller) PlayersSide(seats [2]record.Seat) board.Side {
	if seats[1].IsHuman() && (!seats[0].IsHuman() || record.IsSameName(seats[1].Name, c.UserName())) {
		return 1
	}
	return 0
}

// seatPlayer gives the player's name to the player's side, and the friend's to the other. A seat
// keeps a name while a machine has it.
func (c *Controller) seatPlayer(seats [2]record.Seat) [2]record.Seat {
	side, name := c.PlayersSide(seats), c.UserName()
	other := &seats[side.Other()]
	if other.Name != "" && !record.IsSameName(other.Name, name) {
		c.friend = other.Name
	}
	if c.friend == "" || record.IsSameName(c.friend, name) {
		c.friend = c.host.DefaultName(2)
	}
	if record.IsSameName(c.friend, name) {
		c.friend = c.host.DefaultName(1)
	}
	seats[side].Name, other.Name = name, c.friend
	return seats
}

// isPlayersGame reports whether the player has a seat in the real game.
func (c *Controller) isPlayersGame() bool {
	seats := c.game().record.Seats
	return record.IsSameName(seats[c.PlayersSide(seats)].Name, c.UserName())
}

// Rename gives someone another name in all that is on screen.
func (c *Controller) Rename(from, to string) {
	rename := func(seats *[2]record.Seat) {
		for side := range seats {
			if record.IsSameName(seats[side].Name, from) {
				seats[side].Name = to
			}
		}
	}
	for _, m := range c.matches {
		rename(&m.record.Seats)
		rename(&m.nextSeats)
	}
	if c.session != nil {
		c.session.Rename(c.UserName())
	}
	if record.IsSameName(c.friend, from) {
		c.friend = to
	}
	// The store renames what it has, so this is no change to save.
	rename(&c.autosave().kept.Seats)
	c.advanced()
}

// SwitchPlayer gives a new player a game of their own, like the one in hand. That one waits for its owner.
func (c *Controller) SwitchPlayer() {
	game, seats := c.Setup()
	if c.game().mode == Placing {
		c.StartPlacing(game, seats)
	} else {
		c.Start(games.Of(game).Dealer(game), seats)
	}
}
