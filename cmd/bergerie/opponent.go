package main

import (
	"strings"
	"time"

	"github.com/spf13/cobra"

	"bergerie/ai/arena"
	"bergerie/ai/roster"
	"bergerie/ai/tournament"
	"bergerie/board"
	"bergerie/ui"
)

const (
	errAgainst  board.Message = "--against goes with --play none"
	errSameName board.Message = "two bots are named %s: give one another name"
)

// opponentFlags are the flags that name the machines of a game on screen, built in or outside.
type opponentFlags struct {
	opponent, against string
	moveTime          time.Duration
	isTrusted         bool

	command *cobra.Command
	// builder is set once a submission has been compiled, and is to be closed.
	builder *tournament.Builder
}

func addOpponents(command *cobra.Command, game, defaultOpponent string) *opponentFlags {
	f := addOpponent(command, defaultOpponent)
	command.Flags().StringVar(&f.against, "against", "", "with --play none, the `PLAYER` of the second side (default: the opponent again)")
	offer(command, "opponent", roster.Names(game)...)
	offer(command, "against", roster.Names(game)...)
	return f
}

func addOpponent(command *cobra.Command, defaultOpponent string) *opponentFlags {
	f := &opponentFlags{command: command}
	command.Flags().StringVar(&f.opponent, "opponent", defaultOpponent,
		"a built-in `PLAYER`, or NAME=COMMAND for a bot that runs with your rights")
	command.Flags().DurationVar(&f.moveTime, "move-time", arena.DefaultMoveTime, "the `TIME` allowed for a bot's move")
	return f
}

// changesSavedPlayers reports whether --opponent names a built-in player. A saved game says who plays, and
// needs the flag only for a bot's command, which is never stored.
func (f *opponentFlags) changesSavedPlayers(command *cobra.Command) bool {
	return anyChanged(command, "opponent") && roster.IsBuiltIn(roster.AnyGame, f.opponent)
}

// seat gives the machines every side that play does not name.
func (f *opponentFlags) seat(options *ui.Options, play string) error {
	if f.against != "" && !strings.EqualFold(play, "none") {
		return errAgainst
	}
	names, err := f.enter(options, options.Game.Name(), roster.BuiltIn|roster.NamedBot|roster.NamedSubmission)
	if err != nil {
		return err
	}
	options.Seats, err = seats(play, options.Game.Sides(), names[0])
	if f.against != "" {
		options.Seats[1].Machine = names[1]
	}
	return err
}

// enter checks the players, puts those that are bots in the options, and returns their names.
func (f *opponentFlags) enter(options *ui.Options, game string, accepted roster.Form) (names [2]string, err error) {
	if err := checkTime("move-time", f.moveTime); err != nil {
		return names, err
	}
	options.MoveTime = f.moveTime
	texts := []string{f.opponent}
	if f.against != "" {
		texts = append(texts, f.against)
	}
	for i, text := range texts {
		player, err := roster.Parse(game, text, accepted)
		if err != nil {
			return names, misusedOrFailed(err)
		}
		names[i] = player.Name
		options.Bots[i], err = f.bot(game, player)
		if err != nil {
			return names, failed(err)
		}
	}
	if bots := options.Bots; bots[0] != nil && bots[1] != nil && names[0] == names[1] {
		return names, errSameName.With(names[0])
	}
	return names, nil
}

// bot returns nil for a built-in player.
func (f *opponentFlags) bot(game string, player roster.Player) (_ *arena.Entrant, err error) {
	switch player.Form {
	case roster.BuiltIn:
		return nil, nil
	case roster.NamedBot:
		return player.Entrant()
	}
	reporter := newReporter(f.command)
	if f.builder == nil {
		f.builder, err = tournament.NewBuilder(f.command.Context(), game, f.isTrusted, reporter)
		if err != nil {
			return nil, err
		}
	}
	return f.builder.Enter(f.command.Context(), player, reporter)
}

// close removes what has been compiled.
func (f *opponentFlags) close() { f.builder.Close() }
