package remote

import (
	"crypto/tls"
	"errors"
	"net"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"bergerie/board"
)

// ErrAddress is the reason why a text is not an address.
const ErrAddress board.Message = "%q is not an address: write a host and a port, as in 192.168.1.20:7364"

const errListen board.Message = "this machine cannot listen at %s: %v\nIf another Bergerie is hosting there, quit it; or choose an address with --listen"

// defaultPort is where a host listens, unless that is taken.
const defaultPort = "7364"

// maxStrangers is the most connections that may be proving that they hold the code. The oldest gives way to a new one.
const maxStrangers = 64

// splitAddress reads HOST:PORT, HOST, or an IPv6 address. The port is "" if none is given.
func splitAddress(text string) (host, port string, err error) {
	host, port, err = net.SplitHostPort(text)
	if bare := strings.Trim(text, "[]"); err != nil && (net.ParseIP(bare) != nil || !strings.Contains(text, ":")) {
		host, port, err = bare, "", nil
	}
	if err == nil && port != "" {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil || strings.ContainsAny(host, " /\\\"'@") {
		return "", "", ErrAddress.With(board.Excerpt(text))
	}
	return host, port, nil
}

// listenAt listens at the address that is asked for, and takes what that leaves open from the one used before, if any.
func listenAt(asked, before string) (listener net.Listener, address string, err error) {
	if _, isPort := strconv.ParseUint(asked, 10, 16); isPort == nil {
		asked = ":" + asked
	}
	host, port, err := splitAddress(asked)
	if err != nil {
		return nil, "", err
	}
	oldHost, oldPort, _ := net.SplitHostPort(before) // They are empty for a new game.
	if asked == "" {
		host = oldHost
	}
	if oldPort != "" && (port == "" || port == "0") {
		port = oldPort
	}
	if port == "" {
		listener, err = net.Listen("tcp", net.JoinHostPort(host, defaultPort))
		port = "0"
	}
	if listener == nil {
		listener, err = net.Listen("tcp", net.JoinHostPort(host, port))
	}
	if err != nil {
		return nil, "", errListen.With(net.JoinHostPort(host, port), causeOf(err))
	}
	return listener, net.JoinHostPort(host, strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)), nil
}

// causeOf drops the addresses from a network's error, for a message that names them itself.
func causeOf(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

// reachableAt returns the address to give to a friend. For one that stands for all of this machine's, it picks the likeliest.
func reachableAt(address string) string {
	host, port, _ := net.SplitHostPort(address) // This program has written it.
	if host != "" && !net.ParseIP(host).IsUnspecified() {
		return address
	}
	own, _ := net.InterfaceAddrs() // Without them, the machine's name is given.
	for _, each := range own {
		if network, isIP := each.(*net.IPNet); isIP && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			return net.JoinHostPort(network.IP.String(), port)
		}
	}
	name, err := os.Hostname()
	if err != nil {
		name = "localhost"
	}
	return net.JoinHostPort(name, port)
}

// shellWord keeps a shell from taking the brackets of an IPv6 address for a pattern.
func shellWord(address string) string {
	if strings.HasPrefix(address, "[") {
		return `"` + address + `"`
	}
	return address
}

// strangers holds the connections that have yet to prove that they hold the code, oldest first.
type strangers struct {
	sync.Mutex
	waiting []net.Conn
}

func (s *strangers) add(connection net.Conn) {
	s.Lock()
	defer s.Unlock()
	s.waiting = append(s.waiting, connection)
	if len(s.waiting) > maxStrangers {
		_ = s.waiting[0].Close() // Its goroutine then ends.
		s.waiting = s.waiting[1:]
	}
}

func (s *strangers) remove(connection net.Conn) {
	s.Lock()
	defer s.Unlock()
	for i, other := range s.waiting {
		if other == connection {
			s.waiting = append(s.waiting[:i], s.waiting[i+1:]...)
			return
		}
	}
}

// accept gives each connection a goroutine, so that a silent one holds nobody up.
func (h *host) accept(config *tls.Config) {
	var waiting strangers
	var admitting sync.Mutex
	for h.ctx.Err() == nil {
		connection, err := h.listener.Accept()
		if err != nil {
			time.Sleep(readPause) // The system may be out of files for a moment.
			continue
		}
		waiting.add(connection)
		go func() {
			// The host's name comes with the game, so one that finds it full learns nothing.
			p, err := greet(h.ctx, connection, config, true, "")
			waiting.remove(connection)
			if errors.Is(err, errVersion) {
				h.post(func() { h.refuse(err) })
			}
			if err == nil && h.seat(p, &admitting) {
				h.follow(p)
			}
		}()
	}
}

func (h *host) refuse(why error) {
	if h.peer == nil {
		h.problem = why
		h.publish()
	}
}

// seat admits a peer unless the guest is still there, and reports whether it did.
func (h *host) seat(p *peer, admitting *sync.Mutex) bool {
	admitting.Lock()
	defer admitting.Unlock()
	present := make(chan *peer, 1)
	h.post(func() { present <- h.peer })
	select {
	case guest := <-present:
		if !guest.isAlive() {
			h.post(func() { h.admit(p) })
			return true
		}
	case <-h.ctx.Done():
	}
	_ = p.writeNow(message{kind: fullKind}) // It is closed in any case.
	p.close()
	return false
}
