// Package roster knows who can play. It holds the built-in players of each game, by name (roster.go), and reads
// the text by which a user names a player, built in or not (parse.go).
package roster

import (
	"strconv"
	"strings"

	"bergerie/ai"
	"bergerie/ai/hunt"
	"bergerie/ai/method"
	"bergerie/ai/solve"
	"bergerie/ai/tactics"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/board/lamb"
	"bergerie/board/war"
)

// Levels is the number of levels of wolf and lamb, counted from 1.
const Levels = hunt.Levels + 1

// AnyGame stands in for the name of a game that is not known yet. It has the players of all the games.
const AnyGame = "*"

// Reasons why there is no such player.
const (
	ErrGame   board.Message = "%q is not a game with built-in players"
	ErrPlayer board.Message = "%q is not a player: choose one of %s"
)

type member struct {
	name   string
	create func(seed uint64) ai.Player
}

// random is a player of every game.
var random = member{games.Random.Name, func(seed uint64) ai.Player { return ai.Random{Seed: seed} }}

// members holds each game's own players, weakest first. The method is no level, so it comes before them.
var members = map[string][]member{
	lamb.Name: {
		{method.Name, method.NewPlayer},
		hunter(1), hunter(2), hunter(3), hunter(4),
		{LevelName(Levels), func(seed uint64) ai.Player { return solve.NewPlayer(seed) }},
	},
	war.Name: {
		{"fusion", tactics.Fusion}, {"attack", tactics.Attack}, {"flee", tactics.Flee}, {"ia1", tactics.Mixed}, {"ia2", tactics.Search},
	},
}

func hunter(level int) member {
	return member{LevelName(level), func(seed uint64) ai.Player { return hunt.NewPlayer(level, seed) }}
}

// Register adds a player to a game, after those that it has. It is to be called from an init function, after games.Register.
func Register(game, name string, create func(seed uint64) ai.Player) {
	members[game] = append(members[game], member{name, create})
	if d, err := games.Find(game); err == nil {
		d.Machines = append(d.Machines, games.Machine{Name: name})
	}
}

// IsBuiltIn reports whether a name is that of a built-in player of a game, however it is spelt.
func IsBuiltIn(game, name string) bool {
	_, err := find(game, name)
	return err == nil
}

func membersOf(game string) []member {
	if game == AnyGame {
		return membersOfAllGames()
	}
	if d, err := games.Find(game); err != nil || d.Name != game {
		return nil
	}
	return append([]member{random}, members[game]...)
}

// membersOfAllGames has each name once.
func membersOfAllGames() []member {
	var all []member
	seen := map[string]bool{}
	for _, game := range games.Names() {
		for _, m := range membersOf(game) {
			if !seen[m.name] {
				all = append(all, m)
			}
			seen[m.name] = true
		}
	}
	return all
}

// Names lists the players of a game, random first and the strongest last; none for an unknown game.
func Names(game string) []string {
	var names []string
	for _, m := range membersOf(game) {
		names = append(names, m.name)
	}
	return names
}

// find takes a name in any of its spellings.
func find(game, text string) (member, error) {
	candidates := membersOf(game)
	if len(candidates) == 0 {
		return member{}, ErrGame.With(board.Excerpt(game))
	}
	for _, d := range games.All() {
		name, found := d.BuiltIn(text)
		for _, m := range candidates {
			if found && m.name == name && (game == AnyGame || game == d.Name) {
				return m, nil
			}
		}
	}
	return member{}, ErrPlayer.With(board.Excerpt(text), strings.Join(Names(game), ", "))
}

// New returns the named player of a game. The same seed gives the same play. A
// player that is an io.Closer may work between requests, and should be closed.
func New(game, name string, seed uint64) (ai.Player, error) {
	m, err := find(game, name)
	if err != nil {
		return nil, err
	}
	return m.create(seed), nil
}

// Opponent returns the named player of a game, for playing whole games.
func Opponent(game, name string) (ai.Opponent, error) {
	m, err := find(game, name)
	if err != nil {
		return nil, err
	}
	return ai.BuiltIn(func(seed uint64) (ai.Player, error) { return m.create(seed), nil }), nil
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
