package arena

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"bergerie/ai"
	"bergerie/board/war"
)

// slowReader stands for a busy machine: it does not get past the line "slow" until the bot has ended and
// the referee has done all that it can do alone. It makes the file "$1/stuck" when it gets there.
type slowReader struct {
	dir string
	// bot is set before the first request for a move.
	bot   *bot
	mutex sync.Mutex
	lines []string
}

func (s *slowReader) read(line Line) {
	s.mutex.Lock()
	s.lines = append(s.lines, line.String())
	running := s.bot
	s.mutex.Unlock()
	if line.Text == "slow" && os.WriteFile(filepath.Join(s.dir, "stuck"), nil, 0o600) == nil {
		<-running.ended
		for isRefereeBusy() {
			time.Sleep(time.Millisecond)
		}
	}
}

// isRefereeBusy reports whether a call of askOnce is under way, and is not waiting for a channel.
func isRefereeBusy() bool {
	stacks := make([]byte, 1<<20)
	stacks = stacks[:runtime.Stack(stacks, true)]
	for _, stack := range strings.Split(string(stacks), "\n\n") {
		if strings.Contains(stack, ".askOnce(") {
			return !strings.Contains(stack, "[chan receive")
		}
	}
	return false
}

// askOnce asks a script for one move, and returns the lines that were read by the end of its game, and its fault.
func askOnce(t *testing.T, text string) (heard string, fault error) {
	entrant, dir := script(t, "read a; echo ready; read b; "+text)
	game := war.GameFrom(war.Deal(war.Rules{}, 1))
	reader := slowReader{dir: dir}
	session, err := entrant.Opponent(patient, reader.read).Open(context.Background(), game, 0)
	if err != nil {
		t.Fatal(err)
	}
	reader.mutex.Lock()
	reader.bot = session.(*bot)
	reader.mutex.Unlock()
	_, fault = session.Choose(context.Background(), ai.Request{State: game.Start()})
	session.Close()
	reader.mutex.Lock()
	defer reader.mutex.Unlock()
	return strings.Join(reader.lines, "\n"), fault
}

func TestTheLastWordsOfABotSurviveASlowReader(t *testing.T) {
	heard, fault := askOnce(t, `echo slow >&2; until [ -e "$1/stuck" ]; do :; done; printf 'out of memory' >&2; exit 3`)
	if !errors.Is(fault, ErrExited) || !strings.HasSuffix(fmt.Sprint(fault), "exit status 3 (out of memory)") {
		t.Errorf("got %v", fault)
	}
	if !strings.HasSuffix(heard, "! slow\n! out of memory") {
		t.Errorf("heard %q", heard)
	}
}

func TestWhatABotPrintsAfterItsLastAnswerIsHeard(t *testing.T) {
	heard, _ := askOnce(t, `printf 'move up\nslow\nbye\n'; read c`)
	if !strings.HasSuffix(heard, "| bye") {
		t.Errorf("heard %q", heard)
	}
}

func TestAChildThatKeepsThePipesDoesNotHoldUpTheEndOfAGame(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it needs setsid")
	}
	// The child cannot be found, and writes until its pipe is closed.
	heard, fault := askOnce(t, `env -i setsid sh -c 'echo move up; while echo more >&2; do :; done' & read c`)
	if !errors.Is(fault, ErrIllegal) || !strings.Contains(heard, "> quit") {
		t.Errorf("got %v", fault)
	}
}

func TestABotThatClosesItsOutputAndLivesOnForfeits(t *testing.T) {
	if _, fault := askOnce(t, "exec sleep 600 >&-"); !errors.Is(fault, ErrExited) {
		t.Errorf("got %v", fault)
	}
}
