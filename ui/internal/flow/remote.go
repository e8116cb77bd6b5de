package flow

import (
	"time"

	"bergerie/ai/remote"
	"bergerie/board"
	"bergerie/save"
	"bergerie/save/record"
)

// The reasons why a command does not apply to a game over the network.
const (
	errFriendsTurn board.Message = "it is your friend's turn"
	coachIsOff     board.Message = "The coach and the hints are off until the game with your friend ends."
	notConnected   board.Message = "Your friend is not connected: G shows how the link stands."
)

// Connect makes a session's game the real one. The controller closes the session when another game takes its place.
func (c *Controller) Connect(session *remote.Session) {
	view := session.View()
	m := newMatch(Playing, view.Record)
	m.remote, m.endedElsewhere = &view, false
	c.replaceMatch(m, "")
	c.session = session
	go func() {
		for range session.Changed() {
			c.host.Runner.Post(func() {
				if c.session == session {
					c.follow(session.View())
				}
			})
		}
	}()
	c.changed()
}

// Disconnect closes any session, and says if its game could not be saved. Its game stays on screen until another is started.
func (c *Controller) Disconnect() error {
	session := c.session
	if session == nil {
		return nil
	}
	c.session = nil
	c.game().remote.IsConnected = false
	return session.Close()
}

// seatsAfter returns the players of a game that follows from another on this machine. A friend
// at another machine is not among them, since they would be given results that are not theirs.
func (c *Controller) seatsAfter(rec record.Record) [2]record.Seat {
	if !save.IsOverNetwork(rec) {
		return rec.Seats
	}
	var seats [2]record.Seat
	seats[c.PlayersSide(rec.Seats)].Name = c.UserName()
	return c.seatPlayer(seats)
}

// Remote returns how the real game stands if it is played over the network, and otherwise nil.
func (c *Controller) Remote() *remote.View { return c.game().remote }

// IsRemoteInFront reports whether what is shown is a game over the network.
func (c *Controller) IsRemoteInFront() bool { return c.front().remote != nil }

// follow brings the real game into line with the session. A move or a result also brings that game to the front.
func (c *Controller) follow(view remote.View) {
	m, rec := c.game(), view.Record
	hasMovedOn := rec.ID != m.record.ID || len(rec.Moves) != m.ply || rec.Outcome != m.outcome()
	isNextMove := rec.ID == m.record.ID && len(rec.Moves) == m.ply+1
	common := 0
	for rec.ID == m.record.ID && common < m.ply && common < len(rec.Moves) && m.record.Moves[common] == rec.Moves[common] {
		common++
	}
	if rec.ID != m.record.ID {
		m.state, m.ply, m.mode = rec.Game.Start(), 0, Playing
	}
	m.seek(common)
	m.record, m.remote = copyOf(rec), &view
	m.seek(len(rec.Moves))
	m.record.Spent, c.clock.running = rec.Spent, nil
	if view.IsConnected && rec.IsClockStarted() {
		m.record.Spent += time.Since(view.Taken)
	}
	if hasMovedOn {
		c.matches = c.matches[:1]
	}
	if isNextMove && m.isHumanToMove() {
		c.playQueued(m)
	} else if hasMovedOn {
		c.ahead = ahead{}
	}
	c.advanced()
}

// playRemote sends one move, which is shown once the session has stored it.
func (c *Controller) playRemote(m *match, move string) error {
	played, err := m.state.Clone().Play(move)
	if err == nil && c.session != nil {
		c.session.Play(m.played(), played)
	}
	return err
}

// FriendsQuestion returns what the friend waits for an answer to, or remote.NoQuestion.
func (c *Controller) FriendsQuestion() remote.Question {
	if view := c.Remote(); view != nil && view.IsConnected && view.Asker != view.Side && view.Question != remote.Declined {
		return view.Question
	}
	return remote.NoQuestion
}

// Answer replies to the friend's question.
func (c *Controller) Answer(isYes bool) {
	if question := c.FriendsQuestion(); question != remote.NoQuestion {
		c.session.Answer(c.game().played(), question, isYes)
	}
}

// remoteRefusal says why a command does not apply because of a game over the network, and is empty otherwise.
func (c *Controller) remoteRefusal(command Command) board.Message {
	m, view := c.front(), c.Remote()
	if m.remote == nil && save.IsOverNetwork(m.record) && m.mode == Over && (command == Undo || command == Rematch) {
		return "This game was played over the network: n starts another."
	}
	if view == nil {
		return ""
	}
	isOver := c.game().mode == Over
	switch {
	case (command == Hint || command == Autoplay || command == Coach || command == TakeOver) && !isOver:
		return coachIsOff
	case command == Save && c.source().remote != nil && !isOver:
		return "Every move is kept. The game can be saved under a name once it ends."
	case m.remote == nil:
	case command == Place:
		return "Over the network, the host's setup places the lamb."
	case command == ChangePlayers:
		return "Over the network, the sides change with each new game."
	case command == Undo && remote.PliesToTakeBack(m.played(), m.state.Turn(), view.Side) == 0:
		return "You have no move to take back."
	case (command == Move || command == Undo || command == Resign) && !isOver && !view.IsConnected:
		return notConnected
	case command == Rematch && isOver && !view.IsConnected:
		return notConnected
	}
	return ""
}
