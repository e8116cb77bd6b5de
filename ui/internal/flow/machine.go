package flow

import (
	"context"
	"sync"
	"sync/atomic"

	"bergerie/ai"
	"bergerie/ai/tournament"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/save/record"
	"bergerie/ui/internal/task"
)

// machine is an opponent that holds a seat, with its session for the latest game that it was asked about.
type machine struct {
	// latest holds that game as it now stands, for the session to hear of.
	latest atomic.Value

	// mutex has a search wait for the cancelled one before it. It guards the fields below.
	mutex    sync.Mutex
	opponent ai.Opponent
	session  ai.Session
	// told is the game as far as the session has heard it.
	told record.Record
}

// choose asks for a move in the latest game. It may be called from any goroutine.
func (m *machine) choose(ctx context.Context, rec record.Record, request ai.Request) (ai.Choice, error) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.opponent == nil {
		return ai.Choice{}, context.Canceled
	}
	if m.session == nil || m.told.ID != rec.ID {
		m.closeSession()
		session, err := m.opponent.Open(ctx, rec.Game, rec.Seed)
		if err != nil {
			return ai.Choice{}, err
		}
		m.session, m.told = session, record.Record{ID: rec.ID}
	}
	m.tell()
	choice, err := m.session.Choose(ctx, request)
	if err != nil {
		m.closeSession() // Its late answer would be taken for that to the next request.
	}
	return choice, err
}

// tell has the session hear how the game has changed since it was last told. The mutex must be held.
func (m *machine) tell() {
	now, _ := m.latest.Load().(record.Record)
	if m.session == nil || now.ID != m.told.ID {
		return
	}
	same := 0
	for same < len(m.told.Moves) && same < len(now.Moves) && m.told.Moves[same] == now.Moves[same] {
		same++
	}
	isTakenBack := same < len(m.told.Moves) || m.told.Outcome.Over && (same < len(now.Moves) || now.Outcome != m.told.Outcome)
	if isTakenBack {
		m.session.TakenBack(same)
	}
	for _, move := range now.Moves[same:] {
		m.session.Played(move)
	}
	if now.Outcome.Over && (isTakenBack || !m.told.Outcome.Over) {
		m.session.Ended(now.Outcome)
	}
	m.told = now
}

// tellMachines has those that play the match in front hear of it, away from the event loop.
func (c *Controller) tellMachines() {
	front := c.front()
	for _, seat := range front.record.Seats {
		m := c.machines[machineKey(front, seat.Machine)]
		if m == nil || front.mode == Replay {
			continue
		}
		m.latest.Store(front.snapshot())
		c.host.Runner.Start(func(*task.Job) func() {
			m.mutex.Lock()
			defer m.mutex.Unlock()
			m.tell()
			return func() {}
		})
	}
}

func (m *machine) closeSession() {
	if m.session != nil {
		m.session.Close()
	}
	m.session = nil
}

func (m *machine) close() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.closeSession()
	m.opponent.Close()
	m.opponent = nil
}

// CanPlay reports whether a seat's holder is a human, or a machine that this program has.
func (c *Controller) CanPlay(seat record.Seat) bool {
	if seat.IsHuman() {
		return true
	}
	opponent, err := c.host.Opponent(c.game().record.Game.Name(), seat.Machine)
	if err == nil {
		opponent.Close()
	}
	return err == nil
}

func (c *Controller) machineFor(m *match) (*machine, error) {
	name := m.record.Seats[m.state.Turn()].Machine
	key := machineKey(m, name)
	if c.machines[key] == nil {
		opponent, err := c.host.Opponent(m.record.Game.Name(), name)
		if err != nil {
			return nil, err
		}
		c.machines[key] = &machine{opponent: opponent}
		c.machines[key].latest.Store(m.snapshot())
	}
	return c.machines[key], nil
}

// machineKey holds the board's size, since what an opponent has learnt is of no use on another.
func machineKey(m *match, name string) string { return games.Size(m.record.Game) + " " + name }

// releaseMachines stops the work and frees the memory of the machines that hold no seat any more.
func (c *Controller) releaseMachines() {
	seated := map[string]bool{}
	for _, m := range c.matches {
		for _, seat := range m.record.Seats {
			if m.mode != Replay {
				seated[machineKey(m, seat.Machine)] = true
			}
		}
	}
	c.release(seated)
}

func (c *Controller) release(kept map[string]bool) {
	for key, unseated := range c.machines {
		if unseated := unseated; !kept[key] {
			delete(c.machines, key)
			c.host.Runner.Start(func(*task.Job) func() {
				unseated.close()
				return func() {}
			})
		}
	}
}

func (c *Controller) isBot(seat record.Seat) bool {
	return c.host.IsBot != nil && c.host.IsBot(seat.Machine)
}

func (c *Controller) isBotToMove() bool { return c.isBot(c.Record().Seats[c.State().Turn()]) }

// forfeit ends the game against the bot that is to move.
func (c *Controller) forfeit(fault error) {
	m := c.front()
	loser := m.state.Turn()
	m.end(board.Outcome{Over: true, Winner: loser.Other(), Why: board.Forfeit})
	m.record.Comments = append(m.record.Comments, tournament.ForfeitComment(m.record.Seats[loser].Machine, m.ply, fault))
	m.fault = fault
	c.changed()
}

// Fault returns what a bot did to forfeit the game in front, if it has just done so.
func (c *Controller) Fault() error {
	if c.front().outcome().Why == board.Forfeit {
		return c.front().fault
	}
	return nil
}

// Reopen has each machine opened anew before its next move, as a bot must be once its command has changed.
func (c *Controller) Reopen() {
	c.release(nil)
	c.think()
}
