package main

import (
	"io"
	"os"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"bergerie/ai"
	"bergerie/ai/arena"
	"bergerie/ai/roster"
	"bergerie/ai/tournament"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/board/war"
	"bergerie/save"
	"bergerie/ui/report"
)

const (
	errOtherGame    board.Message = "--%s does not apply to %s"
	errResumeAlone  board.Message = "--resume needs --records DIR"
	noteCanResume   board.Message = "give the same command with --resume to play the rest"
	noteFeedback    board.Message = "feedback folders written in %s: %d"
	noteNeedRecords board.Message = "with --records DIR, each forfeit has a log and a command that repeats it"
	noteRetries     board.Message = "the logs are in the folder logs of %s. To put a fatal position to its bot again (add --debugger gdb to debug it):"
)

type tournamentCommand struct {
	*cobra.Command
	options tournament.Options
}

func newTournamentCommand() *cobra.Command {
	c := &tournamentCommand{Command: &cobra.Command{
		Use:   "tournament " + strings.Join(games.Names(), "|") + " PLAYER...",
		Short: "Have built-in players and outside bots meet",
		Long: `Everyone meets everyone, and each start is played from both sides. A player is
built in (random, method, level1 to level5; for war random, fusion, attack,
flee, ia1, ia2), or NAME=COMMAND, a program that speaks the bot protocol and
runs with your rights. For war it can also be NAME=SUBMISSION, a C++ file, a
folder or an archive, which is confined, as those of --class are.`,
		Example: `  bergerie tournament war --class download.zip --feedback feedback
  bergerie tournament war new=ia0.cpp old=old/ia0.cpp --games 100
  bergerie tournament war ia1 ia2 'mine=python3 bot.py' --gauntlet mine
  bergerie tournament lamb level2 level3 level4 --games 100`,
		ValidArgsFunction: completeEntrants,
	}}
	for _, game := range games.All() {
		addOptions(c.Command, game)
	}
	seed, flags, options := addSeed(c.Command), c.Flags(), &c.options
	c.addGameFlags(10)
	flags.BoolVar(&options.Resume, "resume", false, "go on with the tournament whose games are in the folder of --records")
	flags.StringVar(&options.Class, "class", "", "enter each submission in `DIR`, a folder or an archive, by its name")
	flags.StringVar(&options.Feedback, "feedback", "", "write a folder in `DIR` for each group, ready to send")
	flags.StringVar(&options.Gauntlet, "gauntlet", "", "have only the player `NAME` meet each of the others")
	addFormats(c.Command, true)
	flags.Bool("markdown", false, "write the course's table in Markdown")
	c.MarkFlagsMutuallyExclusive("json", "csv", "markdown")
	addExcel(c.Command)
	c.RunE = func(_ *cobra.Command, args []string) error {
		options.Seed = uint64(*seed)
		options.IsSeedChosen = anyChanged(c.Command, "seed")
		if err := c.checkFlags(args); err != nil {
			return err
		}
		if err := c.chooseGame(strings.ToLower(args[0])); err != nil {
			return err
		}
		options.Players = args[1:]
		return c.run()
	}
	return c.Command
}

// addGameFlags adds the flags that a tournament shares with a check.
func (c *tournamentCommand) addGameFlags(defaultGames int) {
	flags, options := c.Flags(), &c.options
	flags.IntVar(&options.Games, "games", defaultGames, "the number `N` of games for each pair")
	addLimits(c.Command, &options.Limits)
	flags.IntVar(&options.Parallel, "parallel", 0, "the number `N` of games at once (default: about one for each core)")
	flags.StringVar(&options.Records, "records", "", "keep each game's record in `DIR`")
	addTrust(c.Command, &options.IsTrusted)
	options.RetryCommand = func(recordPath, player string) string {
		return c.commandLine([]string{os.Args[0], "retry", notAsFlag(recordPath), player}, "move-time", "ready-time", "trust")
	}
}

func completeEntrants(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
	if len(args) == 0 {
		return games.Names(), cobra.ShellCompDirectiveNoFileComp
	}
	return roster.Names(args[0]), cobra.ShellCompDirectiveNoFileComp
}

func (c *tournamentCommand) checkFlags(args []string) error {
	switch {
	case len(args) == 0 || len(args) < 3 && c.options.Class == "":
		return tournament.ErrEntrants.With(strings.Join(games.Names(), ", "), tournament.MaxEntrants)
	case c.options.Resume && c.options.Records == "":
		return errResumeAlone
	}
	return c.checkGameFlags()
}

func (c *tournamentCommand) checkGameFlags() error {
	if err := checkLimits(c.options.Limits); err != nil {
		return err
	}
	if err := checkRange("games", c.options.Games, 1, 1_000_000); err != nil {
		return err
	}
	return checkRange("parallel", c.options.Parallel, 0, maxThreads)
}

func (c *tournamentCommand) chooseGame(name string) error {
	descriptor, err := findGame(c.Command, name)
	if err != nil {
		return err
	}
	if c.options.Class != "" && name != war.Name {
		return errOtherGame.With("class", name)
	}
	game, err := deal(c.Command, descriptor, c.options.Seed)
	if err != nil {
		return err
	}
	c.options.Deal = descriptor.Dealer(game)
	return nil
}

// commandLine writes another command, and gives it those of some flags that this one was given.
func (c *tournamentCommand) commandLine(words []string, flags ...string) string {
	for _, name := range flags {
		switch flag := c.Flags().Lookup(name); {
		case !flag.Changed || flag.Value.String() == "false":
		case flag.NoOptDefVal != "":
			words = append(words, "--"+name)
		default:
			words = append(words, "--"+name, flag.Value.String())
		}
	}
	return arena.ShellLine(words)
}

func (c *tournamentCommand) run() error {
	c.options.Reporter = newReporter(c.Command)
	t, err := tournament.Prepare(c.Context(), c.options)
	if err != nil {
		return misusedOrFailed(err)
	}
	defer t.Close()
	warnOfMethodAmong(c.Command, t.Names())
	stopped, err := c.play(t, func() error { return show(c.Command, printer(c.Command).Tournament(t)) })
	if err != nil {
		return err
	}
	c.printRemarks(t)
	c.printRetries(t)
	if stopped != nil && t.Records != "" {
		complain(c.Command, noteCanResume)
	}
	if stopped != nil || t.Feedback == "" {
		return failed(stopped)
	}
	return failed(c.writeFeedback(t))
}

func (c *tournamentCommand) writeFeedback(t *tournament.Tournament) error {
	p := report.NewPrinter(io.Discard, lookOf(c.Command), save.UserStore())
	commands := report.CommandLines{
		Check: c.commandLine([]string{"bergerie", "check", tournament.SubmissionFolder}, "move-time", "ready-time", "losses", "tie"),
		Retry: func(recordPath, player string) string {
			return c.commandLine([]string{"bergerie", "retry", recordPath, player}, "move-time", "ready-time")
		},
	}
	count, err := t.WriteFeedback(c.Context(), func(f tournament.Feedback) string { return p.Feedback(f, commands) })
	if err == nil {
		complain(c.Command, noteFeedback.With(t.Feedback, count))
	}
	return err
}

// play runs a tournament under a progress bar, and calls printResult however it ends. It returns why it stopped early, if it did.
func (c *tournamentCommand) play(t *tournament.Tournament, printResult func() error) (stopped, err error) {
	var drawing sync.Mutex
	bar, progress := newProgressBar(c.Command), ai.Progress{Done: t.Standings().Played(), Total: t.Total()}
	showProgress := func(tournament.Result) {
		drawing.Lock()
		defer drawing.Unlock()
		progress.Done++
		if c.Context().Err() == nil {
			bar.show(progress)
		}
	}
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		stopped = t.Run(c.Context(), showProgress)
	}()
	select {
	case <-ended:
	case <-c.Context().Done(): // The games may take longer to stop than the program will wait.
	}
	// The standings must not wait for a standard error that is blocked.
	if drawing.TryLock() {
		bar.erase()
		drawing.Unlock()
	}
	err = printResult()
	<-ended
	return stopped, err
}

// printRemarks tells of the forfeits on standard error too, unless the table has just done so on the same screen.
func (c *tournamentCommand) printRemarks(t *tournament.Tournament) {
	if printer(c.Command).Format == report.Table && isTerminal(c.OutOrStdout()) && isTerminal(c.ErrOrStderr()) {
		return
	}
	p := errorPrinter(c.Command)
	for _, line := range p.Remarks(t) {
		c.PrintErrln(p.Encode(line))
	}
}

func (c *tournamentCommand) printRetries(t *tournament.Tournament) {
	commands, needsRecords := t.Retries()
	if needsRecords && t.Feedback == "" {
		complain(c.Command, noteNeedRecords)
	}
	if len(commands) > 0 {
		complain(c.Command, noteRetries.With(t.Records))
	}
	for _, command := range commands {
		// It is not encoded for the terminal, since a path must keep its bytes.
		c.PrintErrln(" ", command)
	}
}
