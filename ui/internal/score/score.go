// Package score derives the table of scores from the archive, for the screen
// and the command alike.
package score

import (
	"sort"
	"strings"

	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/ui/internal/lang"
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
	// BestLevel is the highest level beaten from a usual start without help, or 0.
	BestLevel int `json:"highest_level_beaten"`
}

// Holds reports whether the player has a seat.
func (p Player) Holds(seat save.Seat) bool {
	return p.Name == seat.Holder() && p.Machine != seat.IsHuman()
}

// Size returns the size of a game's board.
func Size(game board.Game) string { return board.Lookup(game.Tags(), "Size") }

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
		if seen[e.ID] = true; (game == "" || game == e.Game.Name()) && (size == "" || size == Size(e.Game)) {
			kept = append(kept, e)
		}
	}
	return kept
}

// Order is a way to sort the table.
type Order struct {
	Name  string
	Label lang.Text
	key   func(Player) int
}

// Orders lists the ways to sort; the first is the default. Names settle ties.
var Orders = []Order{
	{"wins", "wins", func(p Player) int { return p.Wins }},
	{"games", "games", func(p Player) int { return p.Games }},
	{"losses", "losses", func(p Player) int { return p.Losses }},
	{"level", "level", func(p Player) int { return p.BestLevel }},
	{"name", "name", func(Player) int { return 0 }},
}

// Table adds up some games for each player.
func Table(games []*save.Entry, order Order) []Player {
	players, places := []Player{}, map[Player]int{}
	for _, game := range games {
		for side, seat := range game.Seats {
			who := Player{Name: seat.Holder(), Machine: !seat.IsHuman()}
			if _, known := places[who]; !known {
				places[who], players = len(players), append(players, who)
			}
			players[places[who]].add(game, board.Side(side))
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

func (p *Player) add(game *save.Entry, side board.Side) {
	p.count(game.Outcome, side)
	if game.Game.Name() == lamb.Name {
		[2]*Tally{&p.AsLamb, &p.AsWolves}[side].count(game.Outcome, side)
	}
	if game.Assisted {
		p.Assisted++
	} else if game.Outcome.WonBy(side) && board.Lookup(game.Game.Tags(), "Position") == "" {
		p.BestLevel = ints.Max(p.BestLevel, roster.Level(game.Seats[side.Other()].Machine))
	}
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
