package arena

import (
	"context"
	"strings"
	"testing"
	"time"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/lamb"
)

// preparer notes the starts that it gets ready for.
type preparer struct {
	ai.Random
	starts *[]string
}

func (p preparer) Prepare(_ context.Context, start board.State) {
	*p.starts = append(*p.starts, start.String())
}

const smallStart = "4x4:b4,d4:c1:lamb"

func smallMatch(t *testing.T, first *Entrant) Match {
	game, err := lamb.NewGame(lamb.DefaultSetup(board.Size{Width: 4, Height: 4}))
	if err != nil {
		t.Fatal(err)
	}
	match := againstRandom(first)
	match.Game = game
	match.ReadyTime = time.Hour
	return match
}

func TestABuiltInPlayerGetsReadyForTheStart(t *testing.T) {
	var starts []string
	entrant := NewEntrant("a", ai.BuiltIn(func(uint64) (ai.Player, error) { return preparer{starts: &starts}, nil }))
	_, err := smallMatch(t, entrant).Play(context.Background())
	if err != nil || len(starts) != 1 || starts[0] != smallStart {
		t.Errorf("got %v, %v", starts, err)
	}
}

func TestAProgramIsToldTheStartAndItsTimeToGetReady(t *testing.T) {
	entrant, err := Program("a", `echo "$BERGERIE_START" >&2`)
	if err != nil {
		t.Skip("there is no shell:", err)
	}
	fault := mustPlay(t, smallMatch(t, entrant)).Faults[0]
	if fault == nil || !strings.Contains(fault.Error(), "(3600000 "+smallStart+")") {
		t.Errorf("got %v", fault)
	}
}

func TestTheEngineGetsReadyBeforeItSaysSo(t *testing.T) {
	const defaultStart = "8x8:b8,d8,f8,h8:e1:lamb"
	for announced, want := range map[string]string{
		"":                   defaultStart + " " + defaultStart,
		"1000 " + smallStart: smallStart + " " + defaultStart,
		"1000 4x4":           "",
	} {
		t.Setenv(startVariable, announced)
		var starts []string
		open := func(string, []board.Tag) (board.Game, ai.Player, error) {
			game, err := lamb.NewGame(lamb.DefaultSetup(board.Size{Width: 8, Height: 8}))
			return game, preparer{starts: &starts}, err
		}
		var out strings.Builder
		err := Serve(context.Background(), strings.NewReader("bergerie 1 lamb\nbergerie 1 lamb\n"), &out, open)
		if got := strings.Join(starts, " "); got != want || strings.Count(out.String(), "ready") != len(starts) {
			t.Errorf("%q: got %q and %q", announced, got, out.String())
		}
		if isRefused := err != nil && strings.Contains(err.Error(), startVariable); isRefused != (want == "") {
			t.Errorf("%q: got %v", announced, err)
		}
	}
}
