package remote

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os/exec"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"bergerie/board"
	"bergerie/save"
	"bergerie/save/record"
)

func archiveOf(t *testing.T, player Player) (games []string) {
	for _, entry := range player.Store.Archive() {
		rec, err := save.Read(entry.Path)
		must(t, err)
		games = append(games, fmt.Sprint(rec.ID, rec.Seats, rec.Moves, rec.Times, rec.Outcome, rec.Match, rec.Warnings))
	}
	return games
}

func TestATimedMatchThroughABadLinkLeavesTheSameTwoGamesAtBothEnds(t *testing.T) {
	ann, bob, game := newPlayer(t, "Ann"), newPlayer(t, `Bob "[red]"`), smallGame(t)
	game.Clock, game.Match.Game = record.TimeControl{Base: time.Hour, Increment: time.Second}, 1
	host, address, code := hosts(t, ann, game)
	between := newRelay(t, address)
	guest := joins(t, bob, between.address, code)
	play(t, host, guest, lambEscapes[:3]...)

	// The guest's move is shown there, and is lost on its way.
	between.lose()
	guest.Play(guest.View().Record, lambEscapes[3])
	awaitPlies(t, 4, guest)
	between.drop()
	awaitPlies(t, 4, host, guest)
	// So is the host's, which ends the game.
	between.lose()
	host.Play(host.View().Record, lambEscapes[4])
	awaitPlies(t, 5, host)
	between.drop()
	awaitPlies(t, 5, host, guest)

	guest.Ask(guest.View().Record, Rematch)
	await(t, host, "the guest asked", func(v View) bool { return v.Question == Rematch })
	host.Ask(host.View().Record, Rematch)
	awaitPlies(t, 0, host, guest)
	play(t, host, guest, lambEscapes[:2]...)
	host.Resign(host.View().Record)
	last := await(t, guest, "the match ended", func(v View) bool { return v.Record.Outcome.Over })
	if standing := last.Record.Standing(); last.Side != 0 || !standing.Outcome.WonBy(last.Side) || standing.Moves != [2]int{1, 3} {
		t.Errorf("got %+v", standing)
	}
	hosts, guests := archiveOf(t, ann), archiveOf(t, bob)
	for _, game := range hosts {
		if len(hosts) != 2 || len(guests) != 2 || game != guests[0] && game != guests[1] || !strings.Contains(game, bob.Name) {
			t.Errorf("the host has %q, and the guest %q", hosts, guests)
		}
	}
}

// killed returns a player whose disk is as another's is now, as if that one's program had been killed.
func killed(t *testing.T, player Player, session *Session) Player {
	after := newPlayer(t, player.Name)
	if out, err := exec.Command("cp", "-R", player.Store.Dir+"/.", after.Store.Dir).CombinedOutput(); err != nil {
		t.Skipf("%v: %s", err, out)
	}
	must(t, session.Close())
	return after
}

func TestAnEndThatIsKilledHasLostNoMoveThatItShowed(t *testing.T) {
	ann, bob := newPlayer(t, "Ann"), newPlayer(t, "Bob")
	host, address, code := hosts(t, ann, smallGame(t))
	between := newRelay(t, address)
	guest := joins(t, bob, between.address, code)
	play(t, host, guest, lambEscapes[0])
	between.lose()
	guest.Play(guest.View().Record, lambEscapes[1])
	awaitPlies(t, 2, guest)
	bob = killed(t, bob, guest)
	between.drop()
	guest = joins(t, bob, between.address, code)
	awaitPlies(t, 2, host, guest)

	between.lose()
	host.Play(host.View().Record, lambEscapes[2])
	awaitPlies(t, 3, host)
	line := host.View().JoinLine
	ann = killed(t, ann, host)
	between.drop()
	links, _ := ann.Store.Links()
	host, err := HostAgain(ann, links[0], loopback)
	closedLater(t, host, err)
	awaitPlies(t, 3, host, guest)
	if host.View().JoinLine != line {
		t.Errorf("the line was %q, and is %q", line, host.View().JoinLine)
	}
}

func TestAMoveIsTakenBackOnlyIfTheFriendAgrees(t *testing.T) {
	host, address, code := hosts(t, newPlayer(t, "Ann"), smallGame(t))
	guest := joins(t, newPlayer(t, "Bob"), address, code)
	play(t, host, guest, lambEscapes[:3]...)
	asks := func(asker, other *Session, isYes bool) {
		asker.Ask(asker.View().Record, TakeBack)
		view := await(t, other, "the question came", func(v View) bool { return v.Question == TakeBack })
		asker.Answer(view.Record, TakeBack, true) // Nobody answers their own question.
		other.Answer(view.Record, TakeBack, isYes)
	}
	asks(guest, host, false)
	if view := await(t, guest, "the answer came", func(v View) bool { return v.Question == Declined }); len(view.Record.Moves) != 3 {
		t.Errorf("got %+v", view)
	}
	asks(guest, host, true)
	awaitPlies(t, 1, host, guest)
	asks(host, guest, true)
	awaitPlies(t, 0, host, guest)
	if !guest.View().Record.Assisted {
		t.Error("the game does not count as assisted")
	}
}

func TestTheHostsClockEndsAGameButStopsWhileTheLinkIsDown(t *testing.T) {
	ann, bob, game := newPlayer(t, "Ann"), newPlayer(t, "Bob"), smallGame(t)
	game.Clock.Base = time.Minute
	host, address, code := hosts(t, ann, game)
	guest := joins(t, bob, address, code)
	play(t, host, guest, lambEscapes[:3]...)
	must(t, guest.Close())
	down := await(t, host, "the link dropped", func(v View) bool { return !v.IsConnected })
	time.Sleep(200 * time.Millisecond) // The clock has had ticks in which to run.
	must(t, host.Close())
	links, _ := ann.Store.Links()
	if spent := links[0].Record.Spent; spent > down.Record.Spent {
		t.Errorf("%v had been spent, and then %v", down.Record.Spent, spent)
	}

	links[0].Record.Spent = time.Minute - 100*time.Millisecond
	host, err := HostAgain(ann, links[0], "")
	closedLater(t, host, err)
	last := await(t, joins(t, bob, address, code), "the flag fell", func(v View) bool { return v.Record.Outcome.Over })
	if last.Record.Outcome != (board.Outcome{Over: true, Why: board.OutOfTime}) || last.Problem != nil {
		t.Errorf("got %+v", last)
	}
}

func TestEachRefusalHasItsOwnMessageAndBlocksNobody(t *testing.T) {
	host, address, code := hosts(t, newPlayer(t, "Ann"), smallGame(t))
	refused := func(address, code string, want error) {
		t.Helper()
		if _, err := Join(context.Background(), newPlayer(t, "Eve"), address, code); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	var silent []net.Conn
	for len(silent) < 2*maxStrangers {
		connection, err := net.Dial("tcp", address)
		must(t, err)
		defer func() { _ = connection.Close() }()
		silent = append(silent, connection)
	}
	if heard, _ := io.ReadAll(silent[0]); len(heard) > 0 {
		t.Errorf("a stranger was sent %q", heard)
	}
	refused(address, "0000-0000-0000-0000", errWrongCode)
	mockGuest(t, address, code, "hello 2\n")
	await(t, host, "the host told of the version", func(v View) bool { return errors.Is(v.Problem, errVersion) && !v.HasFriend })

	guest := joins(t, newPlayer(t, "Bob"), address, code)
	refused(address, code, errFull)
	play(t, host, guest, lambEscapes[:2]...)
	must(t, host.Close())
	closed := errClosed
	// qemu-user hands a SPARC program this machine's number for the error, which there means something else.
	if _, err := net.Dial("tcp", address); runtime.GOARCH == "sparc64" && !errors.Is(err, syscall.ECONNREFUSED) {
		closed = errUnreachable
	}
	refused(address, code, closed)

	later, code, texts := mockHost(t)
	texts <- "hello 2 and more\n"
	refused(later, code, errVersion)
	other, code, texts := mockHost(t)
	texts <- "SSH-2.0\n"
	refused(other, code, errNotHost)
}

func TestAStrangerWhoAcceptsAnyKeyGetsNothing(t *testing.T) {
	host, address, _ := hosts(t, newPlayer(t, "Ann"), smallGame(t))
	config, err := tlsConfig("0000-0000-0000-0000")
	must(t, err)
	config.VerifyConnection = nil
	if _, first, err := dial(context.Background(), address, config, "Eve"); err == nil || host.View().HasFriend {
		t.Errorf("got %+v", first)
	}
}

func TestAGuestThatLiesIsCutOffAndChangesNothing(t *testing.T) {
	host, address, code := hosts(t, newPlayer(t, "Ann"), smallGame(t))
	at := host.View().Record.ID + " 0 "
	for _, lie := range []string{
		"move " + at + "c1-b2\n", "move " + at + "a9-z0\n", "state 1 - 1 0\n", "full\n", "move 1 2\n", strings.Repeat("x", 2*maxLineBytes),
	} {
		_, _ = io.Copy(io.Discard, mockGuest(t, address, code, "hello 1\nname \x1b[2J\u202eEve\nyes "+at+"rematch\nyes "+at+"back\n"+lie))
		view := await(t, host, "the link was cut", func(v View) bool { return !v.IsConnected && errors.Is(v.Problem, errBroken) })
		if len(view.Record.Moves) > 0 || view.Record.Seats[1].Name != "?[2J?Eve" {
			t.Errorf("%q: got %+v", lie, view)
		}
	}
}

func TestAHostThatLiesIsNotBelieved(t *testing.T) {
	truth := smallGame(t)
	truth.ID, truth.Clock.Base, truth.Seats[0].Name = record.NewID(), time.Minute, "Ann"
	for _, move := range lambEscapes[:3] {
		truth = truth.WithMove(move)
	}
	lost := func(why board.Message) func(*record.Record) {
		return func(r *record.Record) { r.Outcome = board.Outcome{Over: true, Why: why} }
	}
	for name, lie := range map[string]func(*record.Record){
		"an illegal move":       func(r *record.Record) { r.Moves = []string{"c1-b2", "b4-c3", "b2-b4"} },
		"the guest's move":      func(r *record.Record) { *r = r.WithMove(lambEscapes[3]) },
		"a move taken back":     func(r *record.Record) { *r = r.UpTo(2) },
		"another last move":     func(r *record.Record) { *r = r.UpTo(2).WithMove("b2-a1") },
		"a resignation":         lost(board.Resignation),
		"a forfeit":             lost(board.Forfeit),
		"a flag with time left": lost(board.OutOfTime),
		"another clock":         func(r *record.Record) { r.Clock.Base = time.Hour },
		"another game":          func(r *record.Record) { r.ID = record.NewID() },
		"a path for an id":      func(r *record.Record) { r.ID = "../../planted" },
	} {
		address, code, texts := mockHost(t)
		state := func(rec record.Record) string {
			return message{kind: stateKind, side: 1, question: NoQuestion, body: rec.Text()}.String()
		}
		texts <- "hello 1\nname \n" + state(truth)
		bob, untrue := newPlayer(t, "Bob"), truth
		guest := joins(t, bob, address, code)
		untrue.Moves = append([]string(nil), truth.Moves...)
		lie(&untrue)
		texts <- state(untrue)
		view := await(t, guest, name+" was refused", func(v View) bool { return errors.Is(v.Problem, errBroken) })
		if view.IsConnected || fmt.Sprint(view.Record.Moves) != fmt.Sprint(truth.Moves) || view.Record.Outcome.Over || archiveOf(t, bob) != nil {
			t.Errorf("%s: got %+v", name, view)
		}
	}
}

func TestAFloodIsReadAtTheStatedRate(t *testing.T) {
	host, address, code := hosts(t, newPlayer(t, "Ann"), smallGame(t))
	started := time.Now()
	mockGuest(t, address, code, "hello 1\nname Eve\n"+strings.Repeat("ping\n", maxBurst+50)+"name Last\n")
	await(t, host, "all was read", func(v View) bool { return v.Record.Seats[1].Name == "Last" })
	if took := time.Since(started); took < 49*readPause {
		t.Errorf("it took %v", took)
	}
}

func TestTwoPlayersOfOneNameEachKeepTheirOwnResults(t *testing.T) {
	host, address, code := hosts(t, newPlayer(t, "Player 1"), smallGame(t))
	guest := joins(t, newPlayer(t, "Joueur 1"), address, code)
	awaitPlies(t, 0, host, guest)
	if got := fmt.Sprint(host.View().Record.Seats, guest.View().Record.Seats); got != "[{Player 1 } {Friend }] [{Friend } {Joueur 1 }]" {
		t.Errorf("got %s", got)
	}
	guest.Rename("Bob")
	await(t, host, "the name came", func(v View) bool { return v.Record.Seats[1].Name == "Bob" })
}

func TestALineIsReadAsPeopleCopyIt(t *testing.T) {
	for line, want := range map[string]string{
		"$ ./bergerie join 10.0.0.2:99 7KQ2-M9XD-4TNB-C10Z.": "10.0.0.2:99 7KQ2-M9XD-4TNB-C10Z <nil>",
		"pc 7kq2 m9xd 4tnb cloz":                             "pc:7364 7KQ2-M9XD-4TNB-C10Z <nil>",
		`"[::1]:99" 7KQ2–M9XD–4TNB–C10Z`:                     "[::1]:99 7KQ2-M9XD-4TNB-C10Z <nil>",
		"pc 7KQ2-M9XD-4TNB":                                  "is not a code",
		"pc:port 7KQ2-M9XD-4TNB-C10Z":                        "is not an address",
		"bergerie join pc":                                   "give the whole line",
	} {
		address, code, err := ParseLine(line)
		if got := fmt.Sprintln(address, code, err); !strings.Contains(got, want) {
			t.Errorf("%s: got %s", line, got)
		}
	}
}
