// Package roster holds the built-in players, by name.
package roster

import (
	"strconv"
	"strings"

	"bergerie/ai"
	"bergerie/ai/hunt"
	"bergerie/ai/solve"
	"bergerie/ai/tactics"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/board/war"
)

// Levels is the number of levels of wolf and lamb, counted from 1.
const Levels = hunt.Levels + 1

// Reasons why there is no such player.
const (
	ErrGame   board.Reason = "%q is not a game with built-in players"
	ErrPlayer board.Reason = "%q is not a player: choose one of %s"
)

type member struct {
	game, name string
	create     func(seed uint64) ai.Player
}

var members = []member{
	random(lamb.Name),
	hunter(1),
	hunter(2),
	hunter(3),
	hunter(4),
	{lamb.Name, LevelName(Levels), func(seed uint64) ai.Player { return solve.NewPlayer(seed) }},
	random(war.Name),
	{war.Name, "fusion", tactics.Fusion},
	{war.Name, "attack", tactics.Attack},
	{war.Name, "flee", tactics.Flee},
	{war.Name, "ia1", tactics.Mixed},
	{war.Name, "ia2", tactics.Search},
}

func random(game string) member {
	return member{game, "random", func(seed uint64) ai.Player { return ai.Random{Seed: seed} }}
}

func hunter(level int) member {
	return member{lamb.Name, LevelName(level), func(seed uint64) ai.Player { return hunt.NewPlayer(level, seed) }}
}

// Names lists the players of a game, random first and the strongest last; none for an unknown game.
func Names(game string) []string {
	var names []string
	for _, m := range members {
		if m.game == game {
			names = append(names, m.name)
		}
	}
	return names
}

// New returns the named player of a game. The same seed gives the same play. A
// player that is an io.Closer may work between requests, and should be closed.
func New(game, name string, seed uint64) (ai.Player, error) {
	for _, m := range members {
		if m.game == game && m.name == name {
			return m.create(seed), nil
		}
	}
	names := Names(game)
	if len(names) == 0 {
		return nil, ErrGame.With(board.Excerpt(game))
	}
	return nil, ErrPlayer.With(board.Excerpt(name), strings.Join(names, ", "))
}

// LevelName returns the name of the player of a level, such as "level2".
func LevelName(level int) string { return "level" + strconv.Itoa(level) }

// Level returns the level that a name stands for, or 0 if it is not a level.
func Level(name string) int {
	for level := 1; level <= Levels; level++ {
		if name == LevelName(level) {
			return level
		}
	}
	return 0
}
