package arena

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"bergerie/ai"
	"bergerie/board/war"
)

// slowListener stands for a busy machine: the line "slow" takes it longer than any grace.
type slowListener struct {
	mutex sync.Mutex
	lines []string
}

func (s *slowListener) hear(line Line) {
	if line.Text == "slow" {
		time.Sleep(8 * grace)
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.lines = append(s.lines, line.String())
}

func (s *slowListener) heard() string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return strings.Join(s.lines, "\n")
}

// askOnce asks a script for one move, and returns the lines that were heard by the end of its game, and its fault.
func askOnce(t *testing.T, text string) (heard string, fault error) {
	entrant, _ := script(t, "read a; echo ready; read b; "+text)
	game := war.GameFrom(war.Deal(war.Rules{}, 1))
	var listener slowListener
	session, err := entrant.Opponent(time.Minute, listener.hear).Open(context.Background(), game, 0)
	if err != nil {
		t.Fatal(err)
	}
	_, fault = session.Choose(context.Background(), ai.Request{State: game.Start()})
	session.Close()
	return listener.heard(), fault
}

func TestTheLastWordsOfABotSurviveASlowReader(t *testing.T) {
	heard, fault := askOnce(t, "echo slow >&2; printf 'out of memory' >&2; exit 3")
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
