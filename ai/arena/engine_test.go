package arena

import (
	"context"
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
	"time"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/lamb"
)

const (
	greeting = "bergerie 1 lamb\n"
	// cornered has one legal move, a1-b2.
	cornered = "8x8:b8,d8:a1:lamb"
)

// spy plays at random and notes what Serve does with it.
type spy struct {
	options  []board.Tag
	limit    time.Duration
	deadline bool
	closed   int
	closeErr error
}

func (s *spy) Choose(ctx context.Context, request ai.Request) (ai.Choice, error) {
	s.limit = request.Limit
	_, s.deadline = ctx.Deadline()
	return ai.Random{}.Choose(ctx, request)
}

func (s *spy) Close() error {
	s.closed++
	return s.closeErr
}

func (s *spy) open(name string, options []board.Tag) (board.Game, ai.Player, error) {
	if name != lamb.Name {
		return nil, nil, ai.ErrWrongGame
	}
	s.options = options
	game, err := lamb.NewGame(lamb.DefaultSetup(board.Size{Width: 8, Height: 8}))
	return game, s, err
}

func (s *spy) serve(input string) (string, error) {
	var out strings.Builder
	err := Serve(context.Background(), strings.NewReader(input), &out, s.open)
	return out.String(), err
}

func TestConversations(t *testing.T) {
	const request, answer = "go 1000 " + cornered, "move a1-b2\n"
	for _, c := range []struct {
		name, input, output string
		closed              int
	}{
		{"nothing", "", "", 0},
		{"quit ends it", greeting + request + "\nquit\n" + request, "ready\n" + answer, 1},
		{"no last newline", greeting + request, "ready\n" + answer, 1},
		{"CRLF and blank lines", "\r\nbergerie  1 lamb\r\n \n" + request + "\r\nquit\r\n", "ready\n" + answer, 1},
		{"two games", greeting + greeting + request, "ready\nready\n" + answer, 2},
	} {
		var player spy
		if output, err := player.serve(c.input); err != nil || output != c.output || player.closed != c.closed {
			t.Errorf("%s: got %q, %v, closed %d times", c.name, output, err, player.closed)
		}
	}
}

func TestRefusals(t *testing.T) {
	for input, want := range map[string]board.Message{
		"bergerie 2 lamb":                     errVersion,
		"bergerie 1":                          errGreeting,
		"bergerie 1 lamb fast":                errOption,
		"bergerie 1 chess":                    ai.ErrWrongGame,
		"go 10 " + cornered:                   errNoGreeting,
		"hello":                               errCommand,
		greeting + "go 10":                    errRequest,
		greeting + "go -1 " + cornered:        errRequest,
		greeting + "go soon " + cornered:      errRequest,
		greeting + "go 10 8x8":                errBadPosition,
		greeting + "go 10 8x8:b8:a2:lamb":     lamb.ErrLightSquare,
		greeting + "go 10 8x8:b8:d8:wolves":   board.ErrGameOver,
		greeting + strings.Repeat("x", 2<<17): errLineTooLong,
	} {
		var player spy
		if _, err := player.serve(input); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", board.Excerpt(input), err, want)
		}
		if strings.HasPrefix(input, greeting) && player.closed != 1 {
			t.Errorf("%q: the player was closed %d times", board.Excerpt(input), player.closed)
		}
	}
}

func TestOptionsReachTheOpener(t *testing.T) {
	var player spy
	_, err := player.serve("bergerie 1 lamb losses=none tie=both")
	want := []board.Tag{{Name: "losses", Value: "none"}, {Name: "tie", Value: "both"}}
	if err != nil || !reflect.DeepEqual(player.options, want) {
		t.Errorf("got %v, %v", player.options, err)
	}
}

func TestThePlayerGetsLessThanTheTimeAllowed(t *testing.T) {
	for allowed, most := range map[string]time.Duration{
		"0":                       time.Millisecond / 2,
		"1":                       time.Millisecond / 2,
		"1000":                    900 * time.Millisecond,
		"99999999999999999999999": ai.NoLimit,
	} {
		var player spy
		_, err := player.serve(greeting + "go " + allowed + " " + cornered)
		if err != nil || player.limit <= 0 || player.limit > most || !player.deadline {
			t.Errorf("go %s: limit %v, deadline %v, error %v", allowed, player.limit, player.deadline, err)
		}
	}
}

func TestTheFullestBoardFitsOnALine(t *testing.T) {
	setup := lamb.DefaultSetup(board.Size{Width: 100, Height: 100})
	setup.Wolves = 4900
	position, err := setup.Position()
	if err != nil {
		t.Fatal(err)
	}
	output, err := new(spy).serve(greeting + "go 1000 " + position.String())
	if err != nil || !strings.HasPrefix(output, "ready\nmove ") {
		t.Errorf("got %q, %v", output, err)
	}
}

func TestAFailedCloseIsReported(t *testing.T) {
	player := spy{closeErr: io.ErrClosedPipe}
	if _, err := player.serve(greeting); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v", err)
	}
}

// cancelling ends a context as soon as the engine has said something.
type cancelling context.CancelFunc

func (c cancelling) Write(text []byte) (int, error) {
	c()
	return len(text), nil
}

func TestTheContextEndsAnEngineThatWaitsForInput(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	silence, referee := io.Pipe()
	var player spy
	err := Serve(ctx, io.MultiReader(strings.NewReader(greeting), silence), cancelling(cancel), player.open)
	if err != nil || player.closed != 1 {
		t.Errorf("got %v, closed %d times", err, player.closed)
	}
	if err := referee.Close(); err != nil {
		t.Error(err)
	}
}
