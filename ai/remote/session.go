// Package remote plays a two-player game between two programs, a host and a guest.
//
// Both ends hold a key that comes from a short code (code.go), and speak lines of text (message.go) over TLS (peer.go).
// The host (host.go, listen.go) holds the game and its clock, and sends the whole record at each change. The guest
// (guest.go, dial.go) sends what it wants, and takes a record only if that follows from the last (verify.go).
//
// Each end is a Session (session.go), with a goroutine of its own. It writes every change to the disk before it
// sends or shows it, so an end that is killed has lost nothing that was seen.
package remote

import (
	"context"
	"sync"
	"time"

	"bergerie/ai/stopwatch"
	"bergerie/board"
	"bergerie/save"
	"bergerie/save/record"
)

const (
	errNotKept board.Message = "the game goes on unsaved: %v"
	errBroken  board.Message = "your friend's program has broken the rules, so the link is cut: %v"
)

// Player is the person at this end.
type Player struct {
	Store save.Store
	Name  string
	// FriendName stands in for a friend who has no name of their own, or has the player's.
	FriendName string
}

// View is how a session stands.
type View struct {
	// Record is the present game, and Side the player's. Its Spent is that of the moment Taken.
	Record record.Record
	Side   board.Side
	Taken  time.Time
	// JoinLine is what a host sends to a friend. It is empty at a guest.
	JoinLine string
	// HasFriend is true once someone has joined, and IsConnected while the link works. The clock runs only then.
	HasFriend, IsConnected bool
	// Question, unless it is NoQuestion, has been asked by Asker.
	Question Question
	Asker    board.Side
	// Problem is why the link was last refused or cut, and SaveError why the game is not on the disk.
	Problem, SaveError error
}

// Session is one end of a game. Any goroutine may use it, and none of its methods waits but Close.
type Session struct {
	ctx  context.Context
	stop context.CancelFunc
	// work has what is to be done on the session's goroutine, and ended is closed when that has returned.
	work    chan func()
	ended   chan struct{}
	changed chan struct{}

	mutex sync.Mutex
	view  View

	// The rest belongs to the session's goroutine.
	end    end
	player Player
	link   save.Link
	// peer is nil while there is no link.
	peer               *peer
	question           Question
	asker              board.Side
	problem, saveError error
}

// end is what a host and a guest do differently.
type end interface {
	// request takes what the player wants, and receive a message from the friend. An error cuts the link.
	request(message)
	receive(message) error
	// rename follows a change of the player's name.
	rename()
	// tick is called at least once a stopwatch.Period, and before the link comes or goes.
	tick()
	// shown returns the record to show.
	shown() record.Record
	joinLine() string
	// close frees the end's port.
	close()
}

func newSession(player Player, link save.Link) *Session {
	const maxWaiting = 64
	s := &Session{player: player, link: link, question: NoQuestion}
	s.player.Name = cleanName(player.Name)
	s.ctx, s.stop = context.WithCancel(context.Background())
	s.work, s.ended, s.changed = make(chan func(), maxWaiting), make(chan struct{}), make(chan struct{}, 1)
	return s
}

func (s *Session) run() {
	defer close(s.ended)
	defer close(s.changed)
	ticker := time.NewTicker(stopwatch.Period / 4)
	defer ticker.Stop()
	for {
		select {
		case do := <-s.work:
			do()
		case <-ticker.C:
			s.end.tick()
		case <-s.ctx.Done():
			s.finish()
			return
		}
	}
}

// finish forgets a link that is done with, or that nobody has used.
func (s *Session) finish() {
	s.end.tick()
	s.end.close()
	s.peer.close()
	if s.link.IsDone() || !s.hasFriend() {
		s.saveError = s.player.Store.ForgetLink(s.link)
	} else if s.link.IsHost || s.saveError != nil {
		s.keep()
	}
}

// post has the session's goroutine do something, unless the session has been closed. It may wait.
func (s *Session) post(do func()) {
	select {
	case s.work <- do:
	case <-s.ctx.Done():
	}
}

// postNow is post for the player, who must never wait. A session that is so far behind drops the key.
func (s *Session) postNow(do func()) {
	select {
	case s.work <- do:
	default:
	}
}

// follow reads a peer's messages until its link ends.
func (s *Session) follow(p *peer) {
	err := p.run(func(m message) {
		s.post(func() {
			if s.peer == p {
				s.dropIfBroken(s.end.receive(m))
			}
		})
	})
	s.post(func() {
		if s.peer != p {
			return
		}
		if err == error(errMessage) {
			s.problem = errBroken.With(err)
		}
		s.drop()
	})
}

func (s *Session) dropIfBroken(err error) {
	if err != nil {
		s.problem = errBroken.With(err)
		s.drop()
	}
}

func (s *Session) drop() {
	s.end.tick()
	s.peer.close()
	s.peer, s.question = nil, NoQuestion
	if s.link.IsHost {
		s.keep() // The time spent on this move stays spent.
	}
	s.publish()
}

func (s *Session) hasFriend() bool { return s.link.Record.Seats[s.link.Side.Other()].Name != "" }

// seats returns the names by which this end knows the players.
func (s *Session) seats() (seats [2]record.Seat) {
	friend := s.link.Record.Seats[s.link.Side.Other()].Name
	// The friend's results must not go to the player, nor to whoever next uses this account without a name.
	if friend == "" || record.DefaultNumber(friend) > 0 || record.IsSameName(friend, s.player.Name) {
		friend = s.player.FriendName
	}
	if record.IsSameName(friend, s.player.Name) {
		friend += " 2"
	}
	seats[s.link.Side].Name, seats[s.link.Side.Other()].Name = s.player.Name, friend
	return seats
}

func (s *Session) keep() {
	s.saveError = nil
	if err := s.player.Store.KeepLink(s.link, s.seats()); err != nil {
		s.saveError = errNotKept.With(err)
	}
}

func (s *Session) publish() {
	view := View{
		Record: s.end.shown(), Side: s.link.Side, Taken: time.Now(), JoinLine: s.end.joinLine(), HasFriend: s.hasFriend(),
		IsConnected: s.peer != nil, Question: s.question, Asker: s.asker, Problem: s.problem, SaveError: s.saveError,
	}
	view.Record = save.MarkOverNetwork(view.Record)
	view.Record.Seats = s.seats()
	view.Record.Moves = append([]string(nil), view.Record.Moves...)
	s.mutex.Lock()
	s.view = view
	s.mutex.Unlock()
	select {
	case s.changed <- struct{}{}:
	default:
	}
}

// View returns how the session stands. The caller must not change its record.
func (s *Session) View() View {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.view
}

// Changed gets a value after one or more changes of the View. It is closed with the session.
func (s *Session) Changed() <-chan struct{} { return s.changed }

// Play asks for a move in the position that a record has reached. Like the next three, it does nothing if the game has moved on.
func (s *Session) Play(at record.Record, move string) {
	s.request(at, message{kind: moveKind, text: move})
}

// Resign gives the game up.
func (s *Session) Resign(at record.Record) {
	s.request(at, message{kind: resignKind, question: NoQuestion})
}

// Ask puts a question to the friend. If they have asked for a rematch too, that starts it.
func (s *Session) Ask(at record.Record, question Question) {
	s.request(at, message{kind: askKind, question: question})
}

// Answer replies to the friend's question.
func (s *Session) Answer(at record.Record, question Question, isYes bool) {
	if isYes {
		s.request(at, message{kind: yesKind, question: question})
	} else {
		s.request(at, message{kind: noKind, question: question})
	}
}

func (s *Session) request(at record.Record, m message) {
	m.id, m.plies = at.ID, len(at.Moves)
	s.postNow(func() {
		if s.peer != nil {
			s.end.request(m)
		}
	})
}

// Rename gives the player another name.
func (s *Session) Rename(name string) {
	s.postNow(func() {
		s.player.Name = cleanName(name)
		s.end.rename()
	})
}

// Close ends the link, and stops listening. A game that is not done with can be picked up again. It returns why that was not saved.
func (s *Session) Close() error {
	s.stop()
	<-s.ended
	return s.saveError
}

// isAt reports whether a message is about the position that the game has reached.
func (s *Session) isAt(m message) bool {
	return m.id == s.link.Record.ID && m.plies == len(s.link.Record.Moves)
}

// stateOf returns the position of a record, whose moves are legal.
func stateOf(rec record.Record) board.State {
	state := rec.Game.Start()
	for _, move := range rec.Moves {
		if _, err := state.Play(move); err != nil {
			panic(err)
		}
	}
	return state
}

const errTurn board.Message = "a move was played out of turn"

// played returns a record with a side's move.
func played(rec record.Record, side board.Side, move string) (record.Record, error) {
	state := stateOf(rec)
	if state.Turn() != side {
		return rec, errTurn
	}
	move, err := state.Play(move)
	if err != nil {
		return rec, err
	}
	rec.Moves = rec.Moves[:len(rec.Moves):len(rec.Moves)] // Others may hold the old list.
	rec = rec.WithMove(move)
	rec.Outcome = state.Outcome()
	return rec, nil
}

// PliesToTakeBack returns how many moves go if a side's last is taken back, or 0 if it has played none.
func PliesToTakeBack(rec record.Record, turn, side board.Side) int {
	count := 1
	if turn == side {
		count = 2
	}
	if count > len(rec.Moves) || rec.Outcome.Over {
		return 0
	}
	return count
}
