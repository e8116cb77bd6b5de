package remote

import (
	"context"
	"crypto/tls"
	"io"
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/save/record"
)

// Every test listens on this address alone.
const loopback = "127.0.0.1:0"

const patience = time.Minute

// lambEscapes is a whole game on the small board.
var lambEscapes = strings.Fields("c1-b2 b4-c3 b2-a3 c3-d2 a3-b4")

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func smallGame(t testing.TB) record.Record {
	game, err := lamb.NewGame(lamb.DefaultSetup(board.Size{Width: 4, Height: 4}))
	must(t, err)
	return record.Record{Game: game}
}

func newPlayer(t testing.TB, name string) Player {
	return Player{Store: save.Store{Dir: t.TempDir()}, Name: name, FriendName: "Friend"}
}

func closedLater(t testing.TB, session *Session, err error) *Session {
	t.Helper()
	must(t, err)
	t.Cleanup(func() { _ = session.Close() })
	return session
}

// hosts has a player wait as the lamb.
func hosts(t testing.TB, player Player, game record.Record) (session *Session, address, code string) {
	session, err := Host(player, Invitation{Game: game, Listen: loopback})
	closedLater(t, session, err)
	address, code, err = ParseLine(session.View().JoinLine)
	must(t, err)
	return session, address, code
}

func joins(t testing.TB, player Player, address, code string) *Session {
	t.Helper()
	session, err := Join(context.Background(), player, address, code)
	return closedLater(t, session, err)
}

// await returns the first view of which something holds.
func await(t testing.TB, s *Session, what string, holds func(View) bool) View {
	t.Helper()
	deadline := time.NewTimer(patience)
	defer deadline.Stop()
	for {
		if view := s.View(); holds(view) {
			return view
		}
		select {
		case <-s.Changed():
		case <-deadline.C:
			t.Fatalf("it never came that %s: %+v", what, s.View())
		}
	}
}

func awaitPlies(t testing.TB, plies int, ends ...*Session) {
	t.Helper()
	for _, s := range ends {
		await(t, s, "the move arrived", func(v View) bool { return v.IsConnected && len(v.Record.Moves) == plies })
	}
}

// play has each move played by the end whose turn it is, and waits until both show it.
func play(t testing.TB, host, guest *Session, moves ...string) {
	t.Helper()
	for _, move := range moves {
		awaitPlies(t, len(host.View().Record.Moves), host, guest)
		mover, view := guest, host.View()
		if stateOf(view.Record).Turn() == view.Side {
			mover = host
		}
		mover.Play(view.Record, move)
		awaitPlies(t, len(view.Record.Moves)+1, host, guest)
	}
}

// relay stands between two ends. It delays what they send and splits it into pieces, and can lose it or hang up.
type relay struct {
	address string

	mutex       sync.Mutex
	isLosing    bool
	connections []net.Conn
}

func newRelay(t *testing.T, to string) *relay {
	listener, err := net.Listen("tcp", loopback)
	must(t, err)
	r := &relay{address: listener.Addr().String()}
	t.Cleanup(func() {
		_ = listener.Close()
		r.drop()
	})
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			far, err := net.Dial("tcp", to)
			if err != nil {
				_ = near.Close()
				continue
			}
			r.mutex.Lock()
			r.connections = append(r.connections, near, far)
			r.mutex.Unlock()
			go r.copy(near, far)
			go r.copy(far, near)
		}
	}()
	return r
}

func (r *relay) copy(to, from net.Conn) {
	defer func() { _ = to.Close() }()
	for piece := make([]byte, 37); ; {
		count, err := from.Read(piece)
		time.Sleep(200 * time.Microsecond)
		r.mutex.Lock()
		isLosing := r.isLosing
		r.mutex.Unlock()
		if !isLosing {
			_, _ = to.Write(piece[:count])
		}
		if err != nil {
			return
		}
	}
}

// lose has all that is sent vanish, until drop.
func (r *relay) lose() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.isLosing = true
}

func (r *relay) drop() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, connection := range r.connections {
		_ = connection.Close()
	}
	r.connections, r.isLosing = nil, false
}

// mockGuest holds the code, and sends whatever it likes.
func mockGuest(t *testing.T, address, code, text string) net.Conn {
	config, err := tlsConfig(code)
	must(t, err)
	connection, err := tls.Dial("tcp", address, config)
	must(t, err)
	t.Cleanup(func() { _ = connection.Close() })
	_, _ = io.WriteString(connection, text) // The host may hang up first.
	return connection
}

// mockHost sends its guest each text that it is given.
func mockHost(t *testing.T) (address, code string, texts chan<- string) {
	code, err := newCode()
	must(t, err)
	config, err := tlsConfig(code)
	must(t, err)
	listener, err := tls.Listen("tcp", loopback, config)
	must(t, err)
	queue := make(chan string, 10)
	t.Cleanup(func() {
		_ = listener.Close()
		close(queue)
	})
	go func() {
		connection, err := listener.Accept()
		if err != nil {
			return
		}
		defer func() { _ = connection.Close() }()
		for text := range queue {
			_, _ = io.WriteString(connection, text)
		}
	}()
	return listener.Addr().String(), code, queue
}
