package remote

import (
	"context"
	"crypto/tls"
	"io"
	"net"
	"sync"
	"time"

	"bergerie/board"
)

const errVersion board.Message = "your friend's Bergerie speaks version %q of the link, and this one version %s: install the same release at both ends"

const (
	// greetingTime is what a connection has to prove that it holds the code, and to say hello.
	greetingTime = 10 * time.Second
	// Each end sends a ping every pingPeriod, and takes a link that is silent for silenceLimit as dropped.
	pingPeriod   = time.Second
	silenceLimit = 10 * time.Second
	// readPause spaces out the messages that are read, to 100 a second after a burst of maxBurst.
	readPause = 10 * time.Millisecond
	maxBurst  = 100
	// maxUnsent is the most messages that wait for a peer that does not read.
	maxUnsent = 64
)

// peer is the other end of a link, once it has shown that it holds the code.
type peer struct {
	// raw is what is closed, since closing TLS would wait to say so.
	raw    net.Conn
	secure *tls.Conn
	reader messageReader
	name   string

	unsent  chan message
	closed  chan struct{}
	closing sync.Once
	// heard gets a value for each message that has been read, if it has room.
	heard chan struct{}
}

// greet shakes hands, and exchanges versions and names. It closes a connection that fails.
func greet(ctx context.Context, raw net.Conn, config *tls.Config, isHost bool, name string) (*peer, error) {
	p := &peer{raw: raw, unsent: make(chan message, maxUnsent), closed: make(chan struct{}), heard: make(chan struct{}, 1)}
	p.secure = tls.Client(raw, config)
	if isHost {
		p.secure = tls.Server(raw, config)
	}
	p.reader = newMessageReader(p.secure, !isHost)
	go func() {
		select {
		case <-ctx.Done():
			p.close()
		case <-p.closed:
		}
	}()
	if err := p.exchangeNames(name); err != nil {
		p.close()
		return nil, err
	}
	return p, nil
}

func (p *peer) exchangeNames(name string) error {
	if err := p.raw.SetDeadline(time.Now().Add(greetingTime)); err != nil {
		return err
	}
	greeting := message{kind: helloKind, text: version}.String() + message{kind: nameKind, text: name}.String()
	if _, err := io.WriteString(p.secure, greeting); err != nil {
		return err
	}
	hello, err := p.reader.read()
	switch {
	case err != nil:
		return err
	case hello.kind != helloKind:
		return errMessage
	case hello.text != version:
		return errVersion.With(cleanName(hello.text), version)
	}
	named, err := p.reader.read()
	if err == nil && named.kind != nameKind {
		return errMessage
	}
	p.name = named.text
	return err
}

// run sends what is queued, and hands over each message until the link ends. It returns why that did.
func (p *peer) run(onMessage func(message)) error {
	defer p.close()
	go p.write()
	for due := time.Now().Add(-maxBurst * readPause); ; {
		m, err := p.read()
		if err != nil {
			return err
		}
		if m.kind != pingKind {
			onMessage(m)
		}
		if earliest := time.Now().Add(-maxBurst * readPause); due.Before(earliest) {
			due = earliest
		}
		due = due.Add(readPause)
		time.Sleep(time.Until(due))
	}
}

func (p *peer) read() (message, error) {
	if err := p.raw.SetReadDeadline(time.Now().Add(silenceLimit)); err != nil {
		return message{}, err
	}
	m, err := p.reader.read()
	if err == nil {
		select {
		case p.heard <- struct{}{}:
		default:
		}
	}
	return m, err
}

func (p *peer) write() {
	defer p.close()
	pings := time.NewTicker(pingPeriod)
	defer pings.Stop()
	for {
		m := message{kind: pingKind}
		select {
		case m = <-p.unsent:
		case <-pings.C:
		case <-p.closed:
			return
		}
		if p.writeNow(m) != nil {
			return
		}
	}
}

func (p *peer) writeNow(m message) error {
	if err := p.raw.SetWriteDeadline(time.Now().Add(silenceLimit)); err != nil {
		return err
	}
	_, err := io.WriteString(p.secure, m.String())
	return err
}

// send never waits. A nil peer takes nothing.
func (p *peer) send(m message) {
	if p == nil {
		return
	}
	select {
	case p.unsent <- m:
	default:
		p.close()
	}
}

// isAlive waits for a message, to tell a link that works from one that has dropped unnoticed. A nil peer is not alive.
func (p *peer) isAlive() bool {
	if p == nil {
		return false
	}
	select {
	case <-p.heard:
	default:
	}
	timer := time.NewTimer(3 * pingPeriod)
	defer timer.Stop()
	select {
	case <-p.heard:
		return true
	case <-p.closed:
	case <-timer.C:
	}
	return false
}

func (p *peer) close() {
	if p == nil {
		return
	}
	p.closing.Do(func() {
		close(p.closed)
		_ = p.raw.Close() // Nothing more is wanted of it.
	})
}
