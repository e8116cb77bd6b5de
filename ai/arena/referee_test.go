package arena

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/war"
)

// patient limits are never reached, however busy the machine.
var patient = Limits{MoveTime: time.Minute, ReadyTime: time.Minute}

// againstRandom returns a game of war in which an entrant has the first side.
func againstRandom(entrant *Entrant) Match {
	random := NewEntrant("random", ai.BuiltIn(func(seed uint64) (ai.Player, error) { return ai.Random{Seed: seed}, nil }))
	return Match{Game: war.GameFrom(war.Deal(war.Rules{Tie: war.BothFall}, 1)), Entrants: [2]*Entrant{entrant, random}, Limits: patient}
}

func mustPlay(t *testing.T, match Match) Result {
	t.Helper()
	result, err := match.Play(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	return result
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

func TestABotThatMisbehavesForfeitsOnEitherSide(t *testing.T) {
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
		match := againstRandom(entrant)
		switch reason {
		case ErrLate:
			match.MoveTime = time.Millisecond
		case ErrNotReady:
			match.ReadyTime = time.Millisecond
		}
		for side := board.Side(0); side < 2; side++ {
			result := mustPlay(t, match)
			fault := result.Faults[side]
			if !errors.Is(fault, reason) || result.Outcome != (board.Outcome{Over: true, Winner: side.Other(), Why: board.Forfeit}) {
				t.Errorf("%s: got %+v", text, result)
			} else if strings.Contains(text, "oops") && !strings.Contains(fault.Error(), "exit status 3 (oops)") {
				t.Errorf("got %v", fault)
			}
			match.Entrants[0], match.Entrants[1] = match.Entrants[1], match.Entrants[0]
		}
	}
}

func TestABotMayChatterAndEndItsLinesInCRLF(t *testing.T) {
	entrant, dir := script(t, `read line; echo "$line" >"$1/heard"; printf 'hello\r\nready\r\n'
while read line; do echo "$line" >>"$1/heard"; printf 'moves are hard\r\nmove 1 1 2\r\n'; done`)
	match := againstRandom(entrant)
	start, _ := war.ParsePosition(war.Rules{Losses: war.NoLosses}, "5 1 2 1 9 1 1 9 2 1 2")
	match.Game = war.GameFrom(start)
	result := mustPlay(t, match)
	heard, _ := os.ReadFile(filepath.Join(dir, "heard"))
	const want = "bergerie 1 war losses=none tie=attacker\ngo 60000 5 1 2 1 9 1 1 9 2 1 2\n"
	if result.Outcome.Winner != 0 || result.Outcome.Draw || !strings.HasPrefix(string(heard), want) {
		t.Errorf("got %+v; the bot heard %q", result, heard)
	}
}

func TestNoChildOfABotOutlivesAnInterruptedGame(t *testing.T) {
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
	result, err := againstRandom(entrant).Play(ctx)
	if !errors.Is(err, context.Canceled) || result.Outcome.Over {
		t.Fatalf("got %+v, %v", result, err)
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

func TestALogKeepsTheStartAndTheEndOfAFlood(t *testing.T) {
	entrant, _ := script(t, "read a; echo hello; echo ready; read b; seq 100000 >&2; printf last >&2; exit 1")
	match := againstRandom(entrant)
	match.KeepLogs = true
	logs := mustPlay(t, match).Logs
	for _, part := range []string{"> bergerie 1 war", "| hello\n< ready\n> go 60000 ", "! 1\n", "[lines left out: ", "! 100000\n! last\n"} {
		if !strings.Contains(logs[0], part) {
			t.Errorf("%q is missing", part)
		}
	}
	if len(logs[0]) > 2*logPart+100 || logs[1] != "" {
		t.Errorf("the log has %d bytes", len(logs[0]))
	}
}

func TestAnIllegalMoveIsGivenInTheKitsTermsToo(t *testing.T) {
	game := war.GameFrom(war.Deal(war.Rules{}, 1))
	for move, want := range map[string]string{
		"1 9 3": "x_final = 2, y_final = 8)", "0 0 0": "did not fill in", "1 0 0": "are -1", "0 2 2": "gives a unit", "up": "like 3 4 5",
	} {
		entrant, _ := script(t, "read a; echo ready; read b; echo move "+move+"; read c")
		session, err := entrant.Opponent(patient, nil).Open(context.Background(), game, 0)
		if err != nil {
			t.Fatal(err)
		}
		_, err = session.Choose(context.Background(), ai.Request{State: game.Start()})
		session.Close()
		if !errors.Is(err, ErrIllegal) || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v", move, err)
		}
	}
}
