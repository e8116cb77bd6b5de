package tournament

import (
	"bergerie/ai/arena"
	"bergerie/board"
)

// Result is a game of a tournament, as far as it has been played.
type Result struct {
	arena.Result
	// Number counts from 1 in the order of the schedule, which is not that of finishing.
	Number int
	// Names holds the player of each side, and places their positions in the list of entries.
	Names  [2]string
	places [2]int
	// round counts the games of one pair from 0. Rounds 2k and 2k+1 have the same start, with the sides swapped.
	round int
}

// gone is the place of a player of the plan that has been removed, or replaced by another version.
const gone = -1

// schedule gives each game of a plan its number. The games of a later stage
// come after all those of the earlier ones, so that a number never changes.
type schedule struct {
	games int
	// stages has the pairs that first meet in each stage. A player is given by its index in the plan.
	stages [][][2]int
	// places has each player's place in the list of entries, or gone.
	places []int
}

func newSchedule(p plan, games int, gauntlet string, places []int) schedule {
	s, met := schedule{games: games, places: places}, map[[2]int]bool{}
	for _, players := range p.stages() {
		var pairs [][2]int
		for i, a := range players {
			for _, b := range players[i+1:] {
				meet := gauntlet == "" || p.Entrants[a].Name == gauntlet || p.Entrants[b].Name == gauntlet
				if pair := [2]int{a, b}; meet && !met[pair] {
					pairs, met[pair] = append(pairs, pair), true
				}
			}
		}
		s.stages = append(s.stages, pairs)
	}
	return s
}

// last returns the highest number of a game.
func (s schedule) last() (number int) {
	for _, pairs := range s.stages {
		number += s.games * len(pairs)
	}
	return number
}

// counted returns the pairs whose players are both there.
func (s schedule) counted() (counted [][2]int) {
	for _, pairs := range s.stages {
		for _, pair := range pairs {
			if s.places[pair[0]] != gone && s.places[pair[1]] != gone {
				counted = append(counted, pair)
			}
		}
	}
	return counted
}

// players returns the round of a game, from 1 to last, and the player of each side. The numbers go round
// a stage's pairs before any has a second game, so that a tournament that is cut short is still fair.
func (s schedule) players(number int) (round int, players [2]int) {
	index := number - 1
	for _, pairs := range s.stages {
		if index < s.games*len(pairs) {
			round = index / len(pairs)
			return round, s.seated(pairs[index%len(pairs)], round)
		}
		index -= s.games * len(pairs)
	}
	panic("no game has this number")
}

func (s schedule) seated(pair [2]int, round int) [2]int {
	swapped := round%2 == 1
	if round == s.games-1 && s.games%2 == 1 {
		// This round has no return games, so each entrant changes sides from one opponent to the
		// next. They all have the same deal, so the first move is spread with the sides.
		swapped = (pair[1]-pair[0])%2 == 0
	}
	if swapped {
		return [2]int{pair[1], pair[0]}
	}
	return pair
}

// find is players with their places, either of which may be gone.
func (s schedule) find(number int) (round int, places [2]int) {
	round, players := s.players(number)
	return round, [2]int{s.places[players[0]], s.places[players[1]]}
}

func (s schedule) counts(number int) bool {
	_, places := s.find(number)
	return places[0] != gone && places[1] != gone
}

// Total returns the number of games in all.
func (t *Tournament) Total() int { return t.Games * len(t.schedule.counted()) }

// EvenSides reports whether each entrant has each side equally often. Only an odd number of games can keep it from that.
func (t *Tournament) EvenSides() bool {
	if t.Games%2 == 0 {
		return true
	}
	excess := map[int]int{}
	for _, pair := range t.schedule.counted() {
		players := t.schedule.seated(pair, t.Games-1)
		excess[players[0]]++
		excess[players[1]]--
	}
	for _, count := range excess {
		if count != 0 {
			return false
		}
	}
	return true
}

// planned returns a game that counts, before it is played.
func (t *Tournament) planned(number int) Result {
	round, places := t.schedule.find(number)
	names := [2]string{t.entries[places[0]].Name, t.entries[places[1]].Name}
	return Result{Number: number, Names: names, places: places, round: round, Result: arena.Result{Game: t.gameOf(round)}}
}

func (t *Tournament) gameOf(round int) board.Game {
	dice := board.NewDice(t.Seed, uint64(round/2))
	return t.Deal(dice.Uint64())
}

// eachMissing calls visit with the number of each game that is still to be played, until it returns false.
func (t *Tournament) eachMissing(visit func(number int) bool) {
	for number, last := 1, t.schedule.last(); number <= last; number++ {
		if t.schedule.counts(number) && !t.resumed[number] && !visit(number) {
			return
		}
	}
}
