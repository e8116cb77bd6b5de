package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"bergerie/ai/remote"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/ui"
)

const errSide board.Message = "--play takes %s or %s, not %q"

type hostCommand struct {
	*cobra.Command
	seed               *seedFlag
	terms              *ui.Terms
	play, listen, name string
	isNew              bool
}

func newHostCommand() *cobra.Command {
	c := &hostCommand{Command: &cobra.Command{
		Use:   "host [" + strings.Join(games.Names(), "|") + "]",
		Short: "Wait for a friend at another machine",
		Long: `Host shows a line to send to a friend, who gives it in a terminal to join your
game. The link is encrypted, and only that line opens it. If a game that you
hosted is unfinished, the same command picks it up, under the same line.`,
		Example: `  bergerie host --clock 3+2 --match
  bergerie host war --listen 127.0.0.1:7364`,
		Args: cobra.MaximumNArgs(1), ValidArgs: games.Names(),
	}}
	addLambStart(c.Command)
	for _, game := range games.All() {
		addOptions(c.Command, game)
	}
	c.seed, c.terms = addSeed(c.Command), addTerms(c.Command)
	c.Flags().StringVar(&c.play, "play", "", "the `SIDE` that you take first (default: lamb, or player1)")
	c.Flags().StringVar(&c.listen, "listen", "", "listen at this `ADDRESS` alone (default: port 7364 of every address)")
	c.Flags().BoolVar(&c.isNew, "new", false, "start a new game, even if one is unfinished")
	addName(c.Command, &c.name)
	c.RunE = func(_ *cobra.Command, args []string) error {
		invitation, err := c.invitation(args)
		if err != nil {
			return err
		}
		options := screenOptions(c.Command, c.seed)
		options.Name = c.name
		unfinished, isFound := c.unfinished(options.Store, invitation, len(args) > 0)
		options.Connect = func(player remote.Player) (*remote.Session, error) {
			if isFound {
				return remote.HostAgain(player, unfinished, c.listen)
			}
			return remote.Host(player, invitation)
		}
		err = ui.Run(options)
		if errors.Is(err, remote.ErrAddress) {
			return err
		}
		return failed(err)
	}
	return c.Command
}

func addName(command *cobra.Command, name *string) {
	command.Flags().StringVar(name, "name", "", "your `NAME`, here and on your friend's screen (default: as last time)")
}

func (c *hostCommand) invitation(args []string) (remote.Invitation, error) {
	invitation, name := remote.Invitation{Listen: c.listen, Request: c.request()}, lamb.Name
	if len(args) > 0 {
		name = args[0]
	}
	descriptor, err := findGame(c.Command, name)
	if err != nil {
		return invitation, err
	}
	var game board.Game
	switch {
	case descriptor.Name == lamb.Name:
		game, err = lambStart(c.Command, uint64(*c.seed))
	case anyChanged(c.Command, "position"):
		err = errOtherGame.With("position", descriptor.Name)
	default:
		game, err = deal(c.Command, descriptor, uint64(*c.seed))
	}
	if err != nil {
		return invitation, err
	}
	invitation.Game = c.terms.ApplyTo(record.Record{Game: game})
	switch sides := game.Sides(); strings.ToLower(c.play) {
	case "", sides[0]:
	case sides[1]:
		invitation.Side = 1
	default:
		return invitation, errSide.With(sides[0], sides[1], board.Excerpt(c.play))
	}
	return invitation, nil
}

// request returns the flags that were given to set the game up.
func (c *hostCommand) request() string {
	var words []string
	c.LocalNonPersistentFlags().VisitAll(func(flag *pflag.Flag) {
		if flag.Changed && flag.Name != "listen" && flag.Name != "name" && flag.Name != "new" {
			words = append(words, flag.Name+"="+flag.Value.String())
		}
	})
	return strings.Join(words, " ")
}

// unfinished returns the latest game that was hosted as this one is asked for. A command that asks for nothing takes any.
func (c *hostCommand) unfinished(store save.Store, wanted remote.Invitation, namesGame bool) (save.Link, bool) {
	links, damaged := store.Links()
	for _, problem := range damaged {
		complain(c.Command, problem)
	}
	for _, link := range links {
		isSameGame := link.Record.Game.Name() == wanted.Game.Game.Name()
		isWanted := wanted.Request == "" && (isSameGame || !namesGame) || wanted.Request == link.Request && isSameGame
		if link.IsHost && !link.IsDone() && isWanted && !c.isNew {
			return link, true
		}
	}
	return save.Link{}, false
}
