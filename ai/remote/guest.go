package remote

import (
	"context"
	"crypto/tls"
	"errors"
	"time"

	"bergerie/save"
	"bergerie/save/record"
)

// The time between two tries to reach a host again grows from the first of these to the second.
const redialPause, maxRedialPause = 200 * time.Millisecond, 2 * time.Second

// guest is the end that has joined. Its link has the game as the host last sent it.
type guest struct {
	*Session
	config *tls.Config
	// trusted ends with the session, or once the host has sent what cannot be true. No link is made after that.
	trusted context.Context
	giveUp  context.CancelFunc
}

// Join reaches the host of a line's address and code, which come from ParseLine. If this
// end has played there before, the game goes on. From then on, a link that drops is made again.
func Join(ctx context.Context, player Player, address, code string) (*Session, error) {
	config, err := tlsConfig(code)
	if err != nil {
		return nil, err
	}
	link := save.Link{Code: code}
	stored, _ := player.Store.Links() // The host has the game of one that is damaged.
	for _, each := range stored {
		if !each.IsHost && each.Code == code {
			link = each
		}
	}
	link.Address = address
	g := &guest{Session: newSession(player, link), config: config}
	g.trusted, g.giveUp = context.WithCancel(g.ctx)
	g.end = g
	p, err := g.firstLink(ctx)
	if err != nil {
		g.stop()
		return nil, err
	}
	go g.run()
	go g.stayConnected(p, address)
	return g.Session, nil
}

// firstLink can be interrupted by ctx. The link that it returns lasts as long as the session.
func (g *guest) firstLink(ctx context.Context) (*peer, error) {
	var p *peer
	var first message
	dialed := make(chan error, 1)
	go func() {
		var err error
		p, first, err = dial(g.ctx, g.link.Address, g.config, g.player.Name)
		dialed <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-dialed:
		if err != nil {
			return nil, err
		}
	}
	if err := g.connect(p, first); err != nil {
		return nil, errBroken.With(err)
	}
	return p, nil
}

// connect takes the first state of a link, and asks again for what the host has not heard.
func (g *guest) connect(p *peer, first message) error {
	g.peer, g.problem = p, nil
	if err := g.receive(first); err != nil {
		return err
	}
	at := message{id: g.link.Record.ID, plies: len(g.link.Record.Moves), question: NoQuestion}
	if g.link.Move != "" {
		at.kind, at.text = moveKind, g.link.Move
		p.send(at)
	}
	if g.link.HasResigned {
		at.kind = resignKind
		p.send(at)
	}
	return nil
}

// stayConnected follows each link until it drops, and then makes another.
func (g *guest) stayConnected(p *peer, address string) {
	for pause := redialPause; ; {
		if p != nil {
			g.follow(p)
			pause = redialPause
		} else if pause < maxRedialPause {
			pause += redialPause
		}
		select {
		case <-g.trusted.Done():
			return
		case <-time.After(pause):
		}
		p = g.redial(address)
	}
}

func (g *guest) redial(address string) *peer {
	view := g.View()
	p, first, err := dial(g.ctx, address, g.config, view.Record.Seats[view.Side].Name)
	switch {
	case err == nil:
		g.post(func() { g.dropIfBroken(g.connect(p, first)) })
	case errors.Is(err, errWrongCode) || errors.Is(err, errVersion) || errors.Is(err, errFull):
		g.post(func() {
			g.problem = err
			g.publish()
		})
	}
	return p
}

func (g *guest) tick()            {}
func (g *guest) close()           {}
func (g *guest) joinLine() string { return "" }

// shown adds the move that the host has yet to confirm. One that ends the game waits, since the clock may have ended it first.
func (g *guest) shown() record.Record {
	if g.link.Move != "" {
		if rec, err := played(g.link.Record, g.link.Side, g.link.Move); err == nil && !rec.Outcome.Over {
			return rec
		}
	}
	return g.link.Record
}

func (g *guest) rename() {
	g.peer.send(message{kind: nameKind, text: g.player.Name})
	g.publish()
}

// request stores what the guest wants before it is sent, so that it knows the host's answer for a true one even after a restart.
func (g *guest) request(m message) {
	rec := g.link.Record
	switch {
	case m.kind == resignKind && m.id == rec.ID && !rec.Outcome.Over:
		g.link.HasResigned = true
	case m.kind == resignKind || !g.isAt(m) || g.link.Move != "":
		return
	case m.kind == moveKind:
		next, err := played(rec, g.link.Side, m.text)
		if err != nil || rec.Outcome.Over {
			return
		}
		m.text = next.Moves[m.plies]
		g.link.Move = m.text
	case m.kind != noKind:
		g.link.Consent = string(m.question)
	}
	g.keep()
	g.peer.send(m)
	if m.kind == moveKind {
		g.publish()
	}
}

func (g *guest) receive(m message) error {
	if m.kind != stateKind {
		return errMessage
	}
	rec, err := verify(g.link, m)
	if err != nil {
		g.giveUp()
		return err
	}
	if old := g.link.Record; rec.ID != old.ID || len(rec.Moves) != len(old.Moves) || rec.Outcome != old.Outcome {
		g.link.Move, g.link.Consent = "", ""
		g.link.HasResigned = g.link.HasResigned && rec.ID == old.ID && !rec.Outcome.Over
	}
	g.link.Record, g.link.Side, g.link.IsSettled = rec, m.side, rec.Outcome.Over
	g.question, g.asker = m.question, m.asker
	g.keep()
	if rec.Outcome.Over && g.saveError == nil {
		g.peer.send(message{kind: seenKind, id: rec.ID, plies: len(rec.Moves), question: NoQuestion})
	}
	g.publish()
	return nil
}
