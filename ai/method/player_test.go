package method

import (
	"context"
	"fmt"
	"testing"

	"bergerie/ai"
	"bergerie/ai/hunt"
	"bergerie/board/lamb"
)

// walker plays every lamb reply against a player. It relies on the rules alone.
type walker struct {
	player ai.Player
	asked  map[lamb.Position]bool
}

func walkEveryStart(player ai.Player) (map[lamb.Position]bool, error) {
	w := walker{player, map[lamb.Position]bool{}}
	for _, start := range []string{"a1:lamb", "c1:lamb", "e1:lamb", "g1:lamb", "a1:wolves", "c1:wolves", "e1:wolves", "g1:wolves"} {
		p, err := lamb.ParsePosition("8x8:b8,d8,f8,h8:" + start)
		if err != nil {
			return nil, err
		}
		if err := w.walk(p); err != nil {
			return nil, err
		}
	}
	return w.asked, nil
}

func (w walker) walk(p lamb.Position) error {
	outcome := p.Outcome()
	switch {
	case outcome.Over && outcome.Winner == lamb.Lamb:
		return fmt.Errorf("the lamb wins at %s", p.String())
	case outcome.Over || w.asked[p]:
		return nil
	case p.Turn() == lamb.Wolves:
		return w.ask(p)
	}
	for _, move := range p.Moves() {
		next := p
		next.Apply(move)
		if err := w.walk(next); err != nil {
			return err
		}
	}
	return nil
}

func (w walker) ask(p lamb.Position) error {
	w.asked[p] = true
	state := lamb.NewState(p)
	choice, err := w.player.Choose(context.Background(), ai.Request{State: state.Clone()})
	if err != nil {
		return err
	}
	if choice.Basis != ai.Method {
		return fmt.Errorf("the table does not cover %s", p.String())
	}
	if _, err := state.Play(choice.Move); err != nil {
		return err
	}
	return w.walk(state.Position())
}

func TestThePlayerWinsAgainstEveryReplyFromEveryStart(t *testing.T) {
	asked, err := walkEveryStart(NewPlayer(1))
	if err != nil {
		t.Fatal(err)
	}
	if checked, err := Stored().Check(); err != nil || checked != len(asked) {
		t.Errorf("walked %d positions, and Check gives %d, %v", len(asked), checked, err)
	}
}

// trustingPlayer follows any table, whether or not it wins.
type trustingPlayer struct{ table Table }

func (p trustingPlayer) Choose(_ context.Context, request ai.Request) (ai.Choice, error) {
	position, err := hunt.PositionOf(request.State)
	advice, found := p.table.lookUp(&position)
	if !found {
		return ai.Choice{}, err
	}
	return ai.Choice{Move: advice.Move.String(), Basis: ai.Method}, err
}

func TestTheWalkCatchesOneWrongEntry(t *testing.T) {
	if _, err := walkEveryStart(trustingPlayer{Stored()}); err != nil {
		t.Fatal(err)
	}
	for i, e := range Stored() {
		table := Stored()
		table[i].Move.To.X = 2*e.Move.From.X - e.Move.To.X
		if _, err := walkEveryStart(trustingPlayer{table}); err == nil {
			t.Errorf("the walk accepts %v for %v", table[i].Move, e)
		}
		if _, err := table.Check(); err == nil {
			t.Errorf("Check accepts %v for %v", table[i].Move, e)
		}
	}
}

func TestOutsideTheTableItPlaysAsLevel4(t *testing.T) {
	for _, text := range []string{
		"6x6:b6,d6,f6:c1:wolves",
		"8x8:b8,d8,f8:d2:wolves",
		"8x8:b8,d8,f8,h8:e1:lamb",
		"8x8:b8,d8,f8,h8:d6:wolves", // a known shape, which the method does not meet so
	} {
		p, err := lamb.ParsePosition(text)
		if err != nil {
			t.Fatal(err)
		}
		if advice, found := Advise(p); found {
			t.Errorf("%s: advised %v", text, advice)
		}
		if testing.Short() && p.Size() == size {
			continue
		}
		want, _ := hunt.NewPlayer(4, 7).Choose(context.Background(), ai.Request{State: lamb.NewState(p), Limit: ai.NoLimit})
		got, err := NewPlayer(7).Choose(context.Background(), ai.Request{State: lamb.NewState(p), Limit: ai.NoLimit})
		if err != nil || got != want || got.Basis != ai.Search {
			t.Errorf("%s: got %v, %v, want %v", text, got, err, want)
		}
	}
}
