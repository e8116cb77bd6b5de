package remote

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"strings"
	"syscall"

	"bergerie/board"
)

// ErrLine is the reason why a text is not a line to join a game by.
const ErrLine board.Message = "give the whole line that your friend's screen shows: bergerie join ADDRESS CODE"

const (
	errFull        board.Message = "this game already has its two players: ask your friend to host another"
	errClosed      board.Message = "nobody is hosting at %s: ask your friend to run bergerie host, and check the address"
	errUnreachable board.Message = "%s cannot be reached: %v\nCheck the address. If a firewall or a home router is in the way, play through an SSH tunnel: see docs/friends.md"
	errNotHost     board.Message = "what answers at %s is not a game of Bergerie, or has hung up: check the port, and that your friend is hosting"
)

// ParseLine returns the address and the code of a line to join by, with or without its first two words.
func ParseLine(line string) (address, code string, err error) {
	words := strings.Fields(line)
	for i, word := range words {
		if strings.EqualFold(word, "join") {
			words = words[i+1:]
			break
		}
	}
	if len(words) < 2 {
		return "", "", ErrLine
	}
	host, port, err := splitAddress(strings.Trim(words[0], `"'`))
	if err != nil {
		return "", "", err
	}
	if port == "" {
		port = defaultPort
	}
	code, err = parseCode(strings.Join(words[1:], " "))
	return net.JoinHostPort(host, port), code, err
}

// dial reaches the host, and returns its first state. Its error says what to do.
func dial(ctx context.Context, address string, config *tls.Config, name string) (*peer, message, error) {
	dialer := net.Dialer{Timeout: greetingTime}
	connection, err := dialer.DialContext(ctx, "tcp", address)
	if errors.Is(err, syscall.ECONNREFUSED) {
		return nil, message{}, errClosed.With(address)
	}
	if err != nil {
		return nil, message{}, errUnreachable.With(address, causeOf(err))
	}
	p, err := greet(ctx, connection, config, false, name)
	var first message
	if err == nil {
		first, err = p.read()
	}
	if err == nil && first.kind == stateKind {
		return p, first, nil
	}
	p.close()
	switch {
	case errors.Is(err, errWrongCode):
		err = errWrongCode
	case errors.Is(err, errVersion):
	case first.kind == fullKind:
		err = errFull
	default:
		err = errNotHost.With(address)
	}
	return nil, message{}, err
}
