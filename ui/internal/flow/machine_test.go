package flow

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"bergerie/ai"
	"bergerie/board"
)

// listener is its own session. It plays the first legal move, and notes what it hears.
type listener struct{ heard []string }

func (l *listener) Open(context.Context, board.Game, uint64) (ai.Session, error) { return l, nil }

func (l *listener) Choose(_ context.Context, request ai.Request) (ai.Choice, error) {
	l.heard = append(l.heard, "?")
	return ai.Choice{Move: request.State.Moves()[0]}, nil
}

func (l *listener) Played(move string)  { l.heard = append(l.heard, move) }
func (l *listener) TakenBack(plies int) { l.heard = append(l.heard, fmt.Sprint("back:", plies)) }
func (l *listener) Ended(o board.Outcome) {
	l.heard = append(l.heard, fmt.Sprint("winner:", o.Winner))
}
func (l *listener) Close() {}

func TestASessionHearsMovesUndosAndTheResult(t *testing.T) {
	h, l := open(t, ""), &listener{}
	h.host.Opponent = func(string, string) (ai.Opponent, error) { return l, nil }
	h.Open(h.parse("[WolvesMachine l] c1-b2"), "")
	h.expect(Playing, 2)
	h.Resign()
	h.expect(Over, 2)
	h.Undo()
	h.expect(Playing, 2)
	h.Undo()
	h.expect(Playing, 0)
	h.play("c1-d2")
	h.expect(Playing, 2)
	const want = "c1-b2 ? b4-a3 winner:1 back:2 back:0 c1-d2 ? b4-a3"
	if got := strings.Join(l.heard, " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
