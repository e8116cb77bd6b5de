package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"

	"bergerie/ai/arena"
	"bergerie/ai/kit"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/games"
)

const (
	errNoName board.Message = "%q has no name: write NAME=COMMAND"
	errPath   board.Message = "%q is a path: write NAME=COMMAND"
)

// entry tells where an entrant comes from.
type entry struct {
	// player is the entrant as the retry command takes it, or "" if there is no program to ask.
	player string
	// hash changes with the command or the sources. It is "" for a built-in player.
	hash string
	// submission is nil outside a class.
	submission *kit.Submission
}

// enter lists the class and then the players of the command line. It compiles nothing.
func (c *tournamentCommand) enter(game string, players []string) error {
	if c.class != "" {
		if err := c.enterClass(game, players); err != nil {
			return err
		}
	}
	if count := len(c.Entrants) + len(players); count < 2 || count > maxEntrants {
		return errEntrants.With(strings.Join(games.Names(), ", "), maxEntrants)
	}
	for _, player := range players {
		entrant, source, err := newEntrant(game, player)
		if err != nil {
			return err
		}
		// A record could not tell a bot from a built-in player, even one that is not entered.
		_, isBuiltIn := roster.BuiltIn(game, entrant.Name)
		c.add(entrant, source, isBuiltIn && source.player != "")
	}
	return nil
}

// add numbers a name that is taken or reserved.
func (c *tournamentCommand) add(entrant *arena.Entrant, source entry, isReserved bool) {
	name := entrant.Name
	for number := 2; isReserved && entrant.Name == name || c.placeOf(entrant.Name) >= 0; number++ {
		entrant.Name = fmt.Sprint(name, "#", number)
	}
	c.Entrants = append(c.Entrants, entrant)
	c.entries = append(c.entries, source)
}

// placeOf returns the place of a name in the list of entrants, or -1.
func (c *tournamentCommand) placeOf(name string) int {
	for place, entrant := range c.Entrants {
		if entrant.Name == name {
			return place
		}
	}
	return -1
}

func newEntrant(game, arg string) (*arena.Entrant, entry, error) {
	name, command, outside := strings.Cut(arg, "=")
	_, missing := os.Lstat(arg)
	switch {
	case outside && missing == nil:
		// A shell's pattern may have brought in a file's name.
		return nil, entry{}, errPath.With(board.Excerpt(arg))
	case outside && name == "":
		return nil, entry{}, errNoName.With(board.Excerpt(arg))
	case outside:
		entrant, err := arena.Program(name, command)
		if err != nil {
			return nil, entry{}, failed(err)
		}
		return entrant, entry{player: programPlayer(entrant, command), hash: fmt.Sprintf("%x", sha256.Sum256([]byte(command)))}, nil
	}
	name, _ = roster.BuiltIn(game, arg)
	opponent, err := roster.Opponent(game, name)
	return arena.NewEntrant(name, opponent), entry{}, err
}
