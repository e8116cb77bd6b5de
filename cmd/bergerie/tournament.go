package main

import (
	"strings"
	"time"

	"github.com/spf13/cobra"

	"bergerie/ai/arena"
	"bergerie/ai/kit"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/games"
)

const maxEntrants = 200

const (
	errEntrants    board.Message = "name the game (%s), and then 2 to %d players"
	errOtherGame   board.Message = "--%s does not apply to %s"
	errTimeRange   board.Message = "--%s goes from 1ms to 1h"
	errResumeAlone board.Message = "--resume needs --records DIR"
)

type tournamentCommand struct {
	*cobra.Command
	arena.Tournament
	records, class string
	resume         bool
	// entries has one for each entrant.
	entries  []entry
	compiler kit.Compiler
	// folder is nil without --records.
	folder *recordFolder
}

func newTournamentCommand() *cobra.Command {
	c := &tournamentCommand{Command: &cobra.Command{
		Use:   "tournament " + strings.Join(games.Names(), "|") + " PLAYER...",
		Short: "Have built-in players and outside bots meet",
		Long: `Everyone meets everyone, and each start is played from both sides. A player is
built in (random, method, level1 to level5; for war random, fusion, attack,
flee, ia1, ia2) or NAME=COMMAND, a program that speaks the bot protocol and runs
with your rights.`,
		Example: `  bergerie tournament lamb level2 level3 level4 --games 100
  bergerie tournament war ia1 ia2 'mine=python3 bot.py' --move-time 100ms
  bergerie tournament war --class groups --records games --markdown`,
		ValidArgsFunction: completeEntrants,
	}}
	for _, game := range games.All() {
		addOptions(c.Command, game)
	}
	seed, flags := addSeed(c.Command), c.Flags()
	flags.IntVar(&c.Games, "games", 10, "the number `N` of games for each pair")
	addTimes(c.Command, &c.MoveTime, &c.ReadyTime)
	flags.IntVar(&c.Parallel, "parallel", 0, "the number `N` of games at once (default: about one for each core)")
	flags.StringVar(&c.records, "records", "", "keep each game's record in `DIR`")
	flags.BoolVar(&c.resume, "resume", false, "go on with the tournament whose games are in the folder of --records")
	flags.StringVar(&c.class, "class", "", "compile each folder or source file in `DIR`, and enter it by its name")
	addFormats(c.Command, true)
	flags.Bool("markdown", false, "write the course's table in Markdown")
	c.MarkFlagsMutuallyExclusive("json", "csv", "markdown")
	c.RunE = func(_ *cobra.Command, args []string) error {
		c.Seed = uint64(*seed)
		return c.run(args)
	}
	return c.Command
}

func (c *tournamentCommand) run(args []string) error {
	if err := c.prepare(args); err != nil {
		return err
	}
	standings := arena.NewStandings(&c.Tournament)
	if err := c.openRecords(standings); err != nil {
		return failed(err)
	}
	if c.class != "" {
		workDir, err := newWorkDir()
		if err != nil {
			return failed(err)
		}
		defer removeWorkDir(workDir)
		if err := c.compileClass(workDir); err != nil {
			return failed(err)
		}
	}
	warnOfMethodAmong(c.Command, args[1:])
	return c.play(standings)
}

func completeEntrants(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return games.Names(), cobra.ShellCompDirectiveNoFileComp
	}
	return roster.Names(args[0]), cobra.ShellCompDirectiveNoFileComp
}

func (c *tournamentCommand) prepare(args []string) error {
	switch {
	case len(args) == 0 || len(args) < 3 && c.class == "":
		return errEntrants.With(strings.Join(games.Names(), ", "), maxEntrants)
	case c.resume && c.records == "":
		return errResumeAlone
	}
	if err := checkTimes(c.MoveTime, c.ReadyTime); err != nil {
		return err
	}
	if err := checkRange("games", c.Games, 1, 1_000_000); err != nil {
		return err
	}
	if err := checkRange("parallel", c.Parallel, 0, maxThreads); err != nil {
		return err
	}
	game := strings.ToLower(args[0])
	if err := c.chooseDeal(game); err != nil {
		return err
	}
	return c.enter(game, args[1:])
}

func checkTime(flag string, value time.Duration) error {
	if value < time.Millisecond || value > time.Hour {
		return errTimeRange.With(flag)
	}
	return nil
}

// addTimes adds the flags that limit a bot's time.
func addTimes(command *cobra.Command, moveTime, readyTime *time.Duration) {
	command.Flags().DurationVar(moveTime, "move-time", time.Second, "the `TIME` allowed for a move")
	command.Flags().DurationVar(readyTime, "ready-time", 10*time.Second, "the `TIME` allowed for a bot to start")
}

func checkTimes(moveTime, readyTime time.Duration) error {
	if err := checkTime("move-time", moveTime); err != nil {
		return err
	}
	return checkTime("ready-time", readyTime)
}

func (c *tournamentCommand) chooseDeal(name string) error {
	descriptor, err := games.Find(name)
	if err != nil {
		return err
	}
	for _, other := range games.All() {
		for _, option := range chosenOptions(c.Command, other) {
			if !descriptor.HasOption(option.Name) {
				return errOtherGame.With(option.Name, name)
			}
		}
	}
	game, err := deal(c.Command, descriptor, c.Seed)
	if err != nil {
		return err
	}
	c.Deal = descriptor.Dealer(game)
	return nil
}

// play prints the standings however the tournament ends.
func (c *tournamentCommand) play(standings *arena.Standings) error {
	scores := newScoreboard(c.Command, &c.Tournament, standings)
	var stopped error
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		stopped = c.Tournament.Run(c.Context(), func(r arena.Result) error {
			if err := scores.add(r); err != nil {
				return err
			}
			if c.folder == nil {
				return nil
			}
			return c.folder.keep(&c.Tournament, r, c.retryCommand)
		})
	}()
	select {
	case <-ended:
	case <-c.Context().Done(): // The games may take longer to stop than the program will wait.
	}
	err := scores.print()
	<-ended
	if err != nil {
		return err
	}
	ranked := standings.Ranked()
	scores.remark(ranked)
	c.offerRetries(ranked)
	if stopped != nil && c.folder != nil {
		complain(c.Command, noteCanResume)
	}
	return failed(stopped)
}
