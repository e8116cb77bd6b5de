// Package bots holds the outside programs that the user has named in this run, and what they print.
// A command is never stored, so none can come from a record. Everything here belongs to the event loop.
package bots

import (
	"time"

	"bergerie/ai"
	"bergerie/ai/arena"
	"bergerie/ai/roster"
)

// Registry holds the bots of one game.
type Registry struct {
	Log      *Log
	limits   arena.Limits
	entrants []*arena.Entrant
}

// NewRegistry returns a registry with no bot. A moveTime of 0 stands for the default.
func NewRegistry(moveTime time.Duration, log *Log) *Registry {
	if moveTime == 0 {
		moveTime = arena.DefaultMoveTime
	}
	return &Registry{Log: log, limits: arena.Limits{MoveTime: moveTime, ReadyTime: arena.DefaultReadyTime}}
}

// Enter adds the bot that a text NAME=COMMAND, or a command alone, describes. It starts the bot once, to make sure that it can.
func (r *Registry) Enter(game, text string) (*arena.Entrant, error) {
	bot, err := roster.Enter(game, text, roster.NamedBot|roster.UnnamedBot)
	if err != nil {
		return nil, err
	}
	r.Add(bot)
	return bot, nil
}

// Add puts a bot in the registry, in place of any of its name.
func (r *Registry) Add(bot *arena.Entrant) {
	for i, other := range r.entrants {
		if other.Name == bot.Name {
			r.entrants[i] = bot
			return
		}
	}
	r.entrants = append(r.entrants, bot)
}

// MoveTime returns what a bot has for a move.
func (r *Registry) MoveTime() time.Duration { return r.limits.MoveTime }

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
		return bot.Opponent(r.limits, func(line arena.Line) { r.Log.add(Line{Line: line, Bot: name}) }), nil
	}
	return roster.Opponent(game, name)
}
