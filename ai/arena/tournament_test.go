package arena

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/war"
)

func randomEntrant(name string) *Entrant {
	return BuiltIn(name, func(seed uint64) (ai.Player, error) { return ai.Random{Seed: seed}, nil })
}

func warTournament(games int, entrants ...*Entrant) *Tournament {
	deal := func(seed uint64) board.Game { return war.GameFrom(war.Deal(war.Rules{Tie: war.BothFall}, seed)) }
	return &Tournament{Entrants: entrants, Deal: deal, Games: games, MoveTime: time.Minute, ReadyTime: time.Minute, Seed: 1}
}

func playAll(t *testing.T, tournament *Tournament) (results []Result, ranked []Standing) {
	results, standings := make([]Result, tournament.Total()), NewStandings(tournament)
	err := tournament.Run(context.Background(), func(r Result) error {
		results[r.Number-1] = r
		standings.Add(r)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return results, standings.Ranked()
}

func TestEveryoneMeetsEveryoneFromBothSidesWhateverTheThreads(t *testing.T) {
	tournament := warTournament(2, randomEntrant("a"), randomEntrant("b"), randomEntrant("c"))
	tournament.Parallel = 1
	results, ranked := playAll(t, tournament)
	for i, first := range results[:3] {
		if back := results[i+3]; back.Entrants != [2]int{first.Entrants[1], first.Entrants[0]} || back.Game.Start().String() != first.Game.Start().String() {
			t.Errorf("game %d has no return game", first.Number)
		}
	}
	tournament.Parallel = 4
	if again, rankedAgain := playAll(t, tournament); !reflect.DeepEqual(again, results) || !reflect.DeepEqual(ranked, rankedAgain) {
		t.Errorf("got %+v, then %+v", ranked, rankedAgain)
	}
}

func TestRatingsStayFinite(t *testing.T) {
	// With the made-up draw, 10 to 0 is odds of 21 to 1: 400 log10(21) = 529 points.
	standings := NewStandings(warTournament(10, randomEntrant("weak"), randomEntrant("strong")))
	for game := 0; game < 10; game++ {
		standings.Add(Result{Entrants: [2]int{0, 1}, Outcome: board.Outcome{Over: true, Winner: 1}})
	}
	ranked := standings.Ranked()
	if top := ranked[0]; top.Name != "strong" || top.Elo != 1764 || ranked[1].Elo != 1236 || top.Margin != 246 || top.Against[1].Wins != 10 {
		t.Errorf("got %+v", ranked)
	}
}

// script returns a bot that is a shell script. Its $1 is a folder that it may write in.
func script(t *testing.T, text string) (entrant *Entrant, dir string) {
	if runtime.GOOS == "windows" {
		t.Skip("the bots are shell scripts")
	}
	dir = t.TempDir()
	path := filepath.Join(dir, "my bot.sh")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	entrant, err := Program("bot", "sh '"+path+"' '"+dir+"'")
	if err != nil {
		t.Fatal(err)
	}
	return entrant, dir
}

func TestABotThatMisbehavesForfeitsEachGame(t *testing.T) {
	const ready = "read line; echo ready; "
	for text, reason := range map[string]error{
		ready + "while read line; do echo move 1 99 99; done": ErrIllegal,
		ready + "read line; echo oops >&2; exit 3":            ErrExited,
		ready + "sleep 600 & exit 0":                          ErrExited,
		ready + "sleep 600":                                   ErrLate,
		"echo ready; sleep 600":                               ErrLate,
		"sleep 600":                                           ErrNotReady,
		ready + "yes":                                         ErrFlood,
		ready + "cat /dev/zero":                               ErrFlood,
	} {
		entrant, _ := script(t, text)
		tournament := warTournament(2, entrant, randomEntrant("random"))
		switch reason {
		case ErrLate:
			tournament.MoveTime = time.Millisecond
		case ErrNotReady:
			tournament.ReadyTime = time.Millisecond
		}
		if _, ranked := playAll(t, tournament); ranked[1].Forfeits != 2 || ranked[0].Wins != 2 || !errors.Is(ranked[1].Fault, reason) {
			t.Errorf("%s: got %+v", text, ranked)
		} else if strings.Contains(text, "oops") && !strings.Contains(ranked[1].Fault.Error(), "exit status 3 (oops)") {
			t.Errorf("got %v", ranked[1].Fault)
		}
	}
}

func TestABotMayChatterAndEndItsLinesInCRLF(t *testing.T) {
	entrant, dir := script(t, `read line; echo "$line" >"$1/heard"; printf 'hello\r\nready\r\n'
while read line; do echo "$line" >>"$1/heard"; printf 'moves are hard\r\nmove 1 1 2\r\n'; done`)
	tournament := warTournament(1, entrant, randomEntrant("random"))
	tournament.Deal = func(uint64) board.Game {
		start, _ := war.ParsePosition(war.Rules{Losses: war.NoLosses}, "5 1 2 1 9 1 1 9 2 1 2")
		return war.GameFrom(start)
	}
	_, ranked := playAll(t, tournament)
	heard, _ := os.ReadFile(filepath.Join(dir, "heard"))
	if ranked[0].Name != "bot" || !strings.HasPrefix(string(heard), "bergerie 1 war losses=none tie=attacker\ngo 60000 5 1 2 1 9 1 1 9 2 1 2\n") {
		t.Errorf("got %+v; the bot heard %q", ranked, heard)
	}
}

func TestNoChildOfABotOutlivesAnInterruptedTournament(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it looks in /proc")
	}
	entrant, dir := script(t, `read line; sleep 600 & a=$!; setsid sleep 600 & echo $$ $a $! >"$1/new"; mv "$1/new" "$1/pids"; wait`)
	ctx, interrupt := context.WithCancel(context.Background())
	var pids []byte
	go func() {
		defer interrupt()
		for ; len(pids) == 0; time.Sleep(time.Millisecond) {
			pids, _ = os.ReadFile(filepath.Join(dir, "pids"))
		}
	}()
	err := warTournament(1, entrant, randomEntrant("random")).Run(ctx, func(Result) error { return errors.New("a game was counted") })
	if !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	for _, pid := range strings.Fields(string(pids)) {
		// A process that is dead but not yet reaped has no command line.
		for start := time.Now(); ; time.Sleep(time.Millisecond) {
			if line, _ := os.ReadFile("/proc/" + pid + "/cmdline"); len(line) == 0 {
				break
			} else if time.Since(start) > time.Minute {
				t.Fatalf("%q is still running", line)
			}
		}
	}
}

func TestACommandThatCannotStartIsRefusedAtOnce(t *testing.T) {
	for _, command := range []string{"", "no-such-program-here", "no-such-program-here | cat", "'open", t.TempDir()} {
		if _, err := Program("bot", command); !errors.Is(err, ErrCannotStart) {
			t.Errorf("%q: got %v", command, err)
		}
	}
}
