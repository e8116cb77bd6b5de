// Package bots holds the outside programs that the user has named in this run, and what they print.
// A command is never stored, so none can come from a record. Everything here belongs to the event loop.
package bots

import (
	"strings"
	"time"

	"bergerie/ai"
	"bergerie/ai/arena"
	"bergerie/ai/roster"
	"bergerie/board"
)

// DefaultMoveTime is a tournament's too.
const DefaultMoveTime = time.Second

const (
	errForm    board.Message = "%q is not a bot: write NAME=COMMAND"
	errBuiltIn board.Message = "%s is a built-in player: give the bot another name"
)

// Parse returns the bot that a text NAME=COMMAND, or a command alone, describes for a game.
// It starts the command once, to make sure that it can.
func Parse(game, text string) (*arena.Entrant, error) {
	name, command, found := arena.CutName(text)
	name = strings.TrimSpace(name)
	if found && name == "" || strings.TrimSpace(command) == "" {
		return nil, errForm.With(board.Excerpt(text))
	}
	if !found {
		return arena.Unnamed("bot", text)
	}
	if _, isTaken := roster.BuiltIn(game, name); isTaken {
		return nil, errBuiltIn.With(name)
	}
	return arena.Program(name, command)
}

// Registry holds the bots of one game.
type Registry struct {
	Log      *Log
	moveTime time.Duration
	entrants []*arena.Entrant
}

// NewRegistry returns a registry with no bot. A moveTime of 0 stands for the default.
func NewRegistry(moveTime time.Duration, log *Log) *Registry {
	if moveTime == 0 {
		moveTime = DefaultMoveTime
	}
	return &Registry{Log: log, moveTime: moveTime}
}

// Add enters a bot, in place of any of its name.
func (r *Registry) Add(bot *arena.Entrant) {
	for i, other := range r.entrants {
		if other.Name == bot.Name {
			r.entrants[i] = bot
			return
		}
	}
	r.entrants = append(r.entrants, bot)
}

// Names lists the bots.
func (r *Registry) Names() []string {
	var names []string
	for _, bot := range r.entrants {
		names = append(names, bot.Name)
	}
	return names
}

// Find returns the bot of a name, or nil.
func (r *Registry) Find(name string) *arena.Entrant {
	for _, bot := range r.entrants {
		if bot.Name == name {
			return bot
		}
	}
	return nil
}

// Opponent returns a bot, or else a built-in player.
func (r *Registry) Opponent(game, name string) (ai.Opponent, error) {
	if bot := r.Find(name); bot != nil {
		return bot.Opponent(r.moveTime, func(line arena.Line) { r.Log.add(Line{Line: line, Bot: name}) }), nil
	}
	return roster.Opponent(game, name)
}
