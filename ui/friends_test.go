package ui

import (
	"context"
	"regexp"
	"strings"
	"testing"
	"time"

	"bergerie/ai/remote"
	"bergerie/board"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/ui/internal/gamelist"
	"bergerie/ui/internal/lang"
)

// shortEscape is a whole game on 4x4, which the lamb wins at its third move.
var shortEscape = strings.Fields("c1-b2 b4-c3 b2-a3 c3-d2 a3-b4")

// timeLeft returns that of the side to move.
func (p *player) timeLeft() (left time.Duration) {
	p.onLoop(func() { left, _ = p.shell.ViewOf("lamb").(gamelist.View).Controller().Record().TimeLeft() })
	return left
}

// isClockStopped watches the clock for longer than one of its ticks.
func (p *player) isClockStopped() bool {
	time.Sleep(250 * time.Millisecond)
	before := p.timeLeft()
	time.Sleep(250 * time.Millisecond)
	return p.timeLeft() == before
}

func TestAMatchAtOneKeyboardSurvivesARestartBetweenItsGames(t *testing.T) {
	store := save.Store{Dir: t.TempDir()}
	p := open(t, Options{Store: store, Game: lambGame(t, 4), Terms: Terms{IsMatch: true}}).sees("Match: game 1 of 2")
	p.plays(strings.Join(shortEscape, " ")).sees("Player 1 won game 1", "second game").presses("O").sees("players of a match are fixed")
	p.quit()

	p = open(t, Options{Store: store}).sees("Go on with the match").presses("l").sees("R starts the second game").presses("R")
	p.sees("Player 1 won game 1", "Lamb to move").plays("c1-d2 b4-a3")
	p.quit()
	open(t, Options{Store: store}).seesNo("Go on with the match").presses("l").sees("Player 1 won game 1", "b4-a3")
}

func TestTheQuickerWinTakesAMatch(t *testing.T) {
	p := open(t, Options{Game: lambGame(t, 4), Terms: Terms{IsMatch: true}}).resizes(160, 40)
	p.plays(strings.Join(shortEscape, " ")).presses("R").plays("c1-d2 b4-a3 d2-c1 a3-b2 c1-d2 b2-a1 d2-c3")
	p.sees("Player 1 takes the match by the", "3 moves to 4").presses("R").sees("Match: game 1 of 2")
}

func TestAClockRunsFromTheSecondMoveAndStopsForAPauseADialogAndAQuit(t *testing.T) {
	store := save.Store{Dir: t.TempDir()}
	p := open(t, Options{Store: store}).presses("n y Tab Tab Tab Tab").types("x").presses("Enter").sees("is not a clock")
	p.presses("Backspace2").types("3+2").presses("Enter Enter").sees("3:00").plays("e1-d2")
	if !p.isClockStopped() {
		t.Error("the clock runs before each side has moved")
	}
	p.plays("b8-a7").awaits("2:59")
	for _, keys := range [][2]string{{"Space", "Space"}, {"?", "Esc"}, {"g", "g g g Space"}} {
		if !p.presses(keys[0]).isClockStopped() || p.presses(keys[1]).isClockStopped() {
			t.Errorf("%s does not stop the clock, or %s does not start it", keys[0], keys[1])
		}
	}
	left := p.timeLeft()
	p.quit()
	p = open(t, Options{Store: store}).presses("l").sees("Paused")
	if again := p.timeLeft(); again > left || again < left-time.Minute || !p.isClockStopped() {
		t.Errorf("it had %v, and has %v", left, again)
	}
}

func TestAFallenFlagLosesAndTheMachinesNeverFalls(t *testing.T) {
	store, blitz := save.Store{Dir: t.TempDir()}, Terms{Clock: record.TimeControl{Base: 6 * time.Second}}
	late := blitz.ApplyTo(record.Record{Game: lambGame(t, 8), Seats: [2]record.Seat{1: {Machine: "level2"}}})
	late = late.WithMove("e1-d2").WithMove("b8-a7")
	late.Spent = blitz.Clock.Base - 100*time.Millisecond
	p := open(t, Options{Store: store, Record: &late}).sees("0:01").presses("Space")
	p.awaits("You lose").settle().sees("has run out of", "0:00", "lost 1")
	if games := store.Archive(); len(games) != 1 || games[0].Outcome != (board.Outcome{Over: true, Winner: 1, Why: board.OutOfTime}) {
		t.Errorf("got %+v", games)
	}

	store = save.Store{Dir: t.TempDir()}
	machines := [2]record.Seat{{Machine: "level4"}, {Machine: "level5"}}
	open(t, Options{Store: store, Game: lambGame(t, 20), Seats: machines, Terms: blitz}).awaits("Game over").settle()
	game, err := save.Read(store.Archive()[0].Path)
	if err != nil || game.HasEndedEarly() || game.Times[len(game.Times)-1] >= blitz.Clock.Base || game.Times[len(game.Times)-1] <= 0 {
		t.Errorf("got %+v, %v", game, err)
	}
}

var joinLine = regexp.MustCompile(`bergerie join 127\.0\.0\.1:\d+ [-0-9A-Z]{19}`)

func TestTwoFriendsHostAndJoinFromTheStartCard(t *testing.T) {
	for _, language := range []string{"en", "fr"} {
		fits := func(p *player) {
			t.Helper()
			if rows := strings.Split(p.text(), "\n"); !strings.ContainsAny(rows[22], "└╚║") || strings.Count(p.text(), "…") > strings.Count(rows[23], "…") {
				t.Errorf("something does not fit:\n%s", p.text())
			}
		}
		host := openIn(t, lang.Locale{Language: language}, Options{Name: "Ann", Game: lambGame(t, 4)})
		host.presses("H G Enter Tab").types("3+2").presses("Tab Right Tab").types("127.0.0.1:0").presses("Enter")
		fits(host)
		guest := openIn(t, lang.Locale{Language: language}, Options{}).presses("G Down Enter")
		guest.pastes(joinLine.FindString(host.text())).presses("Tab").types("[red]Bob").presses("Enter").awaits("3:00 Ann")
		host.awaits("3:00 [red]Bob").seesNo("bergerie join")
		for ply, move := range shortEscape {
			ends := []*player{host, guest}
			ends[ply%2].plays(move)
			for _, end := range ends {
				fits(end.awaits(move))
			}
		}
		guest.presses("R")
		fits(host.awaits(map[string]string{"en": "is ready for the second game", "fr": "attend la seconde partie"}[language]))
		host.quit()
		guest.quit()
	}
}

// connected returns the two screens of a game over the loopback, whose host has the lamb.
func connected(t testing.TB) (host, guest *player) {
	ann, bob := save.Store{Dir: t.TempDir()}, save.Store{Dir: t.TempDir()}
	invitation := remote.Invitation{Game: record.Record{Game: lambGame(t, 8)}, Listen: "127.0.0.1:0"}
	hosting, err := remote.Host(remote.Player{Store: ann, Name: "Ann"}, invitation)
	if err != nil {
		t.Fatal(err)
	}
	address, code, _ := remote.ParseLine(hosting.View().JoinLine)
	joined, err := remote.Join(context.Background(), remote.Player{Store: bob, Name: "Bob"}, address, code)
	if err != nil {
		t.Fatal(err)
	}
	return open(t, Options{Store: ann, Name: "Ann", session: hosting}), open(t, Options{Store: bob, Name: "Bob", session: joined})
}

func TestOverTheNetworkTheCoachIsOffUntilTheEndAndAMoveIsTakenBackByConsent(t *testing.T) {
	host, guest := connected(t)
	guest.sees("Ann is thinking").plays("b8-a7").sees("will be played next")
	host.awaits("Bob").plays("e1-d2").awaits("b8-a7")
	for _, keys := range []string{"h", "x", "W", "A", "z", "L", "v h", "Enter"} {
		host.presses(keys).sees("The coach and the hints are off")
	}
	host.presses("Esc c").sees("the sides change with each new game").presses("e").awaits("Waiting for Bob to agree")
	guest.awaits("Ann asks to take").presses("n").awaits("Ann is thinking")
	host.awaits("Bob has said no").presses("e")
	guest.awaits("Ann asks to take").clicksOn("yes").awaits("assisted")
	host.awaits("assisted").seesNo("e1-d2").plays("e1-f2")
	guest.awaits("e1-f2").presses("X y").awaits("You lose").settle().presses("R")
	host.awaits("You win").awaits("Bob offers a rematch").presses("u").seesNo("are off").presses("Esc R").awaits("Bob is thinking")

	guest.quit()
	host.awaits("The link is down").presses("G").sees("The same line", "bergerie join").presses("G H").sees("Pick up your game")
	host.presses("X y").seesNo("Pick up your game")
	if games := append(host.shell.Store.Archive(), guest.shell.Store.Archive()...); len(games) != 2 || games[0].ID != games[1].ID {
		t.Errorf("got %+v", games)
	}
}

func TestAFriendAtAnotherMachineHasNoSeatInALaterGameHere(t *testing.T) {
	host, guest := connected(t)
	host.awaits("Bob").plays("e1-d2").awaits("e1-d2").presses("s").sees("once it ends")
	guest.awaits("e1-d2").presses("X y").awaits("You lose").presses("v Home Enter").seesNo("Ann").sees("Wolves  Bob")
	host.awaits("You win").presses("G G").seesNo("Bob").sees("Lamb    Ann")
	archived := host.shell.Store.Archive()[0]
	host.onLoop(func() { host.controller().Open(archived.Record, archived.Path) })
	host.presses("R").sees("was played over the network").presses("n y Enter").seesNo("Bob")
}

func TestWhatWasSaidOfADroppedLinkGoesWhenItIsBack(t *testing.T) {
	host, guest := connected(t)
	links, _ := guest.shell.Store.Links()
	guest.quit()
	host.awaits("The link is down").plays("e1-f2").sees("is not connected", "Lamb")
	guest = guest.restart(Options{}).presses("Esc G Down Enter")
	guest.pastes(links[0].Address + " 0000-0000-0000-0000").presses("Enter").sees("The code is not").presses("Enter").sees("0000-0000")
	guest.presses("Esc H R")
	for start := time.Now(); strings.Contains(host.text(), "is not connected"); time.Sleep(time.Millisecond) {
		if time.Since(start) > hung {
			t.Fatal(host.text())
		}
	}
}

// BenchmarkAMoveToTheOtherScreen times a move from its Enter until the friend's screen shows it, with both ends' writes to the disk.
// The baseline is the same move at one keyboard.
func BenchmarkAMoveToTheOtherScreen(b *testing.B) {
	moves := strings.Fields("e1-d2 b8-a7 d2-c1 a7-b6 c1-b2 b6-a5 b2-a1 h8-g7")
	timeOf := func(ends [2]*player) (total, worst time.Duration) {
		for ply, move := range moves {
			mover, other := ends[ply%2], ends[1-ply%2]
			mover.presses(":").types(move)
			started := time.Now()
			mover.rushes("Enter")
			for !regexp.MustCompile(`\d\..* ` + move).MatchString(other.text()) {
				time.Sleep(200 * time.Microsecond)
			}
			took := time.Since(started)
			total += took
			if took > worst {
				worst = took
			}
		}
		return total, worst
	}
	var far, near, worst time.Duration
	for i := 0; i < b.N; i++ {
		host, guest := connected(b)
		total, slowest := timeOf([2]*player{host.awaits("Bob"), guest})
		far += total
		if slowest > worst {
			worst = slowest
		}
		alone := openLamb(b, 8, "", "")
		total, _ = timeOf([2]*player{alone, alone})
		near += total
		for _, p := range []*player{host, guest, alone} {
			p.quit()
		}
	}
	b.ReportMetric(far.Seconds()*1000/float64(b.N*len(moves)), "ms/move")
	b.ReportMetric(worst.Seconds()*1000, "ms-worst")
	b.ReportMetric(float64(far)/float64(near), "x-one-keyboard")
}
