// Package score adds up the finished games, the lessons and the puzzles into tables of
// players, for the screen and the commands alike.
package score

import (
	"sort"
	"strconv"
	"strings"

	"bergerie/board"
	"bergerie/board/games"
	"bergerie/board/ints"
	"bergerie/save"
	"bergerie/save/record"
)

// Tally counts results.
type Tally struct {
	Games  int `json:"games"`
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
}

// Player is one row of the table.
type Player struct {
	Name    string `json:"name"`
	Machine bool   `json:"machine"`
	Tally
	AsLamb   Tally `json:"as_lamb"`
	AsWolves Tally `json:"as_wolves"`
	Assisted int   `json:"assisted"`
	// AssistedWins is how many of the assisted games were won.
	AssistedWins int `json:"-"`
	// BestLevel is the highest level beaten on the board, in a standard game without help, or 0.
	BestLevel int `json:"highest_level_beaten"`
	// Resignations is how many of the losses the player resigned.
	Resignations int `json:"resignations"`
	// BeatenAsLamb and BeatenAsWolves hold the levels beaten on each side, under the rule of BestLevel.
	BeatenAsLamb   Levels `json:"-"`
	BeatenAsWolves Levels `json:"-"`
}

// Holds reports whether the player has a seat.
func (p Player) Holds(seat record.Seat) bool {
	return record.Seat{Name: p.Name}.Identity().Name == seat.Identity().Name && p.Machine != seat.IsHuman()
}

// Filter keeps the sound, finished entries of a game and a board size; "" stands for any.
func Filter(entries []save.Entry, game, size string) []*save.Entry {
	var kept []*save.Entry
	seen := map[string]bool{}
	for i := range entries {
		e := &entries[i]
		// A file copied within the archive is still one game.
		if e.Err != nil || !e.Outcome.Over || e.ID != "" && seen[e.ID] {
			continue
		}
		seen[e.ID] = true
		if (game == "" || game == e.Game.Name()) && (size == "" || size == games.Size(e.Game)) {
			kept = append(kept, e)
		}
	}
	return kept
}

// Order is a way to sort the table.
type Order struct {
	Name board.Message
	key  func(Player) int
}

// Orders lists the ways to sort; the first is the default. Names settle ties.
func Orders() []Order {
	return []Order{
		{"wins", func(p Player) int { return p.Wins }},
		{"games", func(p Player) int { return p.Games }},
		{"losses", func(p Player) int { return p.Losses }},
		{"level", func(p Player) int { return p.BestLevel }},
		{"name", func(Player) int { return 0 }},
	}
}

// Table adds up some games for each player, who is named as in the first of their games.
// levelOf gives the level of a machine, or 0 if it has none.
func Table(entries []*save.Entry, order Order, levelOf func(machine string) int) []Player {
	players := []Player{}
	rows := map[record.Identity]int{}
	for _, entry := range entries {
		for side, seat := range entry.Seats {
			who := seat.Identity()
			if _, known := rows[who]; !known {
				rows[who] = len(players)
				players = append(players, Player{Name: seat.DisplayName(), Machine: who.IsMachine})
			}
			players[rows[who]].add(entry, board.Side(side), levelOf(entry.Seats[1-side].Machine))
		}
	}
	sort.SliceStable(players, func(i, j int) bool {
		if a, b := order.key(players[i]), order.key(players[j]); a != b {
			return a > b
		}
		return strings.ToLower(players[i].Name) < strings.ToLower(players[j].Name)
	})
	return players
}

func (p *Player) add(entry *save.Entry, side board.Side, opponentLevel int) {
	p.count(entry.Outcome, side)
	beaten := 0
	if !entry.Assisted && isWonOnTheBoard(entry.Outcome, side) && isStandard(entry.Game) {
		beaten = opponentLevel
	}
	p.BestLevel = ints.Max(p.BestLevel, beaten)
	// These two sides have columns of their own.
	switch entry.Game.Sides()[side] {
	case "lamb":
		p.AsLamb.count(entry.Outcome, side)
		p.BeatenAsLamb = p.BeatenAsLamb.with(beaten)
	case "wolves":
		p.AsWolves.count(entry.Outcome, side)
		p.BeatenAsWolves = p.BeatenAsWolves.with(beaten)
	}
	if entry.Outcome.Why == board.Resignation && entry.Outcome.Winner != side {
		p.Resignations++
	}
	if entry.Assisted {
		p.Assisted++
	}
	if entry.Assisted && entry.Outcome.WonBy(side) {
		p.AssistedWins++
	}
}

func isWonOnTheBoard(outcome board.Outcome, side board.Side) bool {
	return outcome.WonBy(side) && outcome.Why != board.Forfeit && outcome.Why != board.Resignation && outcome.Why != board.OutOfTime
}

func isStandard(game board.Game) bool {
	isStandard := games.Of(game).IsStandard
	return isStandard != nil && isStandard(game)
}

func (t *Tally) count(outcome board.Outcome, side board.Side) {
	t.Games++
	switch {
	case outcome.Draw:
		t.Draws++
	case outcome.Winner == side:
		t.Wins++
	default:
		t.Losses++
	}
}

// Levels is a set of levels. It is a number, with a bit for each, so that a Player can be compared.
type Levels uint64

func (l Levels) with(level int) Levels {
	if level < 1 {
		return l
	}
	return l | 1<<level
}

// List returns the levels, lowest first.
func (l Levels) List() []int {
	levels := []int{}
	for level := 1; l>>level != 0; level++ {
		if l>>level&1 == 1 {
			levels = append(levels, level)
		}
	}
	return levels
}

// String lists the levels, lowest first, with spaces between them.
func (l Levels) String() string {
	var words []string
	for _, level := range l.List() {
		words = append(words, strconv.Itoa(level))
	}
	return strings.Join(words, " ")
}
