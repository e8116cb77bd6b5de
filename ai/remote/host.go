package remote

import (
	"net"
	"time"

	"bergerie/ai/stopwatch"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/save"
	"bergerie/save/record"
)

// Invitation is a game to host.
type Invitation struct {
	// Game has a setup, a clock and a match, and no move. Side is the host's.
	Game record.Record
	Side board.Side
	// Request is stored with the game, for the caller to know it again.
	Request string
	// Listen is an address, or "" for the default port on all of this machine's.
	Listen string
}

// host is the end that holds the game.
type host struct {
	*Session
	listener  net.Listener
	line      string
	stopwatch stopwatch.Stopwatch
}

// Host starts a game under a new code, and waits for a friend.
func Host(player Player, invitation Invitation) (*Session, error) {
	code, err := newCode()
	if err != nil {
		return nil, err
	}
	link := save.Link{IsHost: true, Code: code, Request: invitation.Request, Record: invitation.Game, Side: invitation.Side}
	link.Record.ID, link.Record.Date = record.NewID(), now()
	return HostAgain(player, link, invitation.Listen)
}

// HostAgain picks up a game that was hosted before. Unless listen says otherwise, it has the same address, and so the same line.
func HostAgain(player Player, link save.Link, listen string) (*Session, error) {
	config, err := tlsConfig(link.Code)
	if err != nil {
		return nil, err
	}
	h := &host{Session: newSession(player, link)}
	h.listener, h.link.Address, err = listenAt(listen, link.Address)
	if err != nil {
		return nil, err
	}
	h.end, h.line = h, "bergerie join "+shellWord(reachableAt(h.link.Address))+" "+link.Code
	h.rename()
	go h.run()
	go h.accept(config)
	return h.Session, nil
}

func now() time.Time { return time.Now().Truncate(time.Second) }

func (h *host) shown() record.Record { return h.link.Record }
func (h *host) joinLine() string     { return h.line }
func (h *host) close()               { _ = h.listener.Close() }

// commit stores a change, and only then sends it and shows it.
func (h *host) commit() {
	h.keep()
	h.peer.send(message{kind: stateKind, side: h.link.Side.Other(), question: h.question, asker: h.asker, body: h.link.Record.Text()})
	h.publish()
}

func (h *host) rename() {
	h.link.Record.Seats[h.link.Side].Name = h.player.Name
	h.commit()
}

func (h *host) nameGuest(name string) {
	if name == "" {
		name = "Player 2" // A seat with no name is one that nobody has taken.
	}
	h.link.Record.Seats[h.link.Side.Other()].Name = name
	h.commit()
}

// admit gives the guest's seat to a peer.
func (h *host) admit(p *peer) {
	h.tick()
	h.peer.close()
	h.peer, h.question, h.problem = p, NoQuestion, nil
	h.nameGuest(p.name)
}

// tick counts no time while the link is down, so that nobody loses by that.
func (h *host) tick() {
	lap, rec := h.stopwatch.Lap(), &h.link.Record
	if h.peer == nil || !rec.IsClockStarted() {
		return
	}
	rec.Spent += lap
	if rec.HasFlagFallen() {
		h.endAgainst(stateOf(*rec).Turn(), board.OutOfTime)
	}
}

func (h *host) endAgainst(loser board.Side, why board.Message) {
	rec := h.link.Record
	rec.Outcome = board.Outcome{Over: true, Winner: loser.Other(), Why: why}
	h.goOnWith(rec)
}

func (h *host) goOnWith(rec record.Record) {
	rec.Date = now()
	h.link.Record, h.link.IsSettled, h.question = rec, false, NoQuestion
	h.commit()
	h.stopwatch.Lap() // The disk's time is nobody's.
}

func (h *host) request(m message) {
	_ = h.apply(h.link.Side, m) // The screen has checked the move.
}

func (h *host) receive(m message) error {
	switch m.kind {
	case nameKind:
		h.nameGuest(m.text)
	case seenKind:
		if h.isAt(m) && h.link.Record.Outcome.Over && !h.link.IsSettled {
			h.link.IsSettled = true
			h.keep()
		}
	case moveKind, resignKind, askKind, yesKind, noKind:
		return h.apply(h.link.Side.Other(), m)
	default:
		return errMessage
	}
	return nil
}

// apply does what a side wants, if that still can be done. Its error is one that no honest program would cause.
func (h *host) apply(side board.Side, m message) error {
	h.tick()
	rec := h.link.Record
	isAnswer := h.question == m.question && h.asker != side
	switch {
	case m.kind == resignKind && m.id == rec.ID && !rec.Outcome.Over:
		h.endAgainst(side, board.Resignation)
	case m.kind == resignKind || !h.isAt(m):
	case m.kind == moveKind && !rec.Outcome.Over:
		next, err := played(rec, side, m.text)
		if err != nil {
			return err
		}
		h.goOnWith(next)
	case m.kind == moveKind || !h.canAsk(m.question, side) && !isAnswer:
	case isAnswer && (m.kind == yesKind || m.kind == askKind && m.question == Rematch):
		h.agree()
	case isAnswer && m.kind == noKind:
		h.question = Declined
		h.commit()
	case m.kind == askKind && h.canAsk(m.question, side):
		h.question, h.asker = m.question, side
		h.commit()
	}
	return nil
}

func (h *host) canAsk(question Question, side board.Side) bool {
	rec := h.link.Record
	return question == Rematch && rec.Outcome.Over || question == TakeBack && PliesToTakeBack(rec, stateOf(rec).Turn(), side) > 0
}

func (h *host) agree() {
	rec := h.link.Record
	switch h.question {
	case TakeBack:
		rec = rec.UpTo(len(rec.Moves) - PliesToTakeBack(rec, stateOf(rec).Turn(), h.asker))
		rec.Assisted, rec.Spent = true, 0
		h.goOnWith(rec)
	case Rematch:
		h.link.Side = h.link.Side.Other()
		h.goOnWith(nextGame(rec))
	}
}

// nextGame returns the second game of a match, or else a new one like the last. The players change sides.
func nextGame(last record.Record) record.Record {
	if last.IsSecondGameDue() {
		return last.SecondGame()
	}
	seed := board.Mix(uint64(time.Now().UnixNano())) % board.ShortSeeds
	next := record.Record{ID: record.NewID(), Seats: [2]record.Seat{last.Seats[1], last.Seats[0]}, Clock: last.Clock}
	next.Game = games.Of(last.Game).Dealer(last.Game)(seed)
	if last.Match.Game > 0 {
		next.Match.Game = 1
	}
	return next
}
