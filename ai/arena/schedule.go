package arena

import (
	"context"

	"bergerie/board"
)

// Total returns the number of games in all.
func (t *Tournament) Total() int { return t.Games * t.pairs() }

func (t *Tournament) pairs() int { return len(t.Entrants) * (len(t.Entrants) - 1) / 2 }

// EvenSides reports whether each entrant has each side equally often. That cannot
// be if each plays an odd number of games; one side then comes once more than the other.
func (t *Tournament) EvenSides() bool { return t.Games*(len(t.Entrants)-1)%2 == 0 }

// Planned returns the game of a number, from 1 to Total, before it is played. The numbers go
// round the pairs before any has a second game, so that a tournament that is cut short is still fair.
func (t *Tournament) Planned(number int) Result {
	round, pair := (number-1)/t.pairs(), (number-1)%t.pairs()
	a := 0
	for later := len(t.Entrants) - 1; pair >= later; later-- {
		pair -= later
		a++
	}
	b := a + 1 + pair
	swapped := round%2 == 1
	if round == t.Games-1 && t.Games%2 == 1 {
		// This round has no return games, so each entrant changes sides from one opponent to the
		// next. They all have the same deal, so the first move is spread with the sides.
		swapped = (b-a)%2 == 0
	}
	dice := board.NewDice(t.Seed, uint64(round/2))
	r := Result{Number: number, Game: t.Deal(dice.Uint64()), Entrants: [2]int{a, b}}
	if swapped {
		r.Entrants = [2]int{b, a}
	}
	return r
}

func (t *Tournament) schedule(ctx context.Context, games chan<- *Result) {
	defer close(games)
	for number := 1; number <= t.Total(); number++ {
		if t.Skip[number] {
			continue
		}
		r := t.Planned(number)
		select {
		case games <- &r:
		case <-ctx.Done():
			return
		}
	}
}
