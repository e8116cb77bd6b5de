package ai

import (
	"context"
	"testing"
)

// countingLearner counts how often it is closed.
type countingLearner struct {
	Random
	closed *int
}

func (l countingLearner) WithSeed(seed uint64) Player { return Random{Seed: seed} }

func (l countingLearner) Close() error {
	*l.closed++
	return nil
}

func TestAnOpponentKeepsItsTablesUntilItIsClosed(t *testing.T) {
	created, closed := 0, 0
	opponent := BuiltIn(func(uint64) (Player, error) {
		created++
		return countingLearner{closed: &closed}, nil
	})
	for seed := uint64(0); seed < 3; seed++ {
		session, err := opponent.Open(context.Background(), nil, seed)
		if err != nil {
			t.Fatal(err)
		}
		session.Close()
	}
	if created != 1 || closed != 0 {
		t.Errorf("after three games: created %d, closed %d", created, closed)
	}
	opponent.Close()
	if closed != 1 {
		t.Errorf("closed %d times", closed)
	}
}
