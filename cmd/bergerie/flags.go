package main

import (
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"bergerie/ai/arena"
	"bergerie/board"
	"bergerie/board/games"
)

// seedFlag is --seed. Left out, it is a new seed each time.
type seedFlag uint64

func newSeed() *seedFlag {
	seed := seedFlag(board.Mix(uint64(time.Now().UnixNano())) % board.ShortSeeds)
	return &seed
}

func addSeed(command *cobra.Command) *seedFlag {
	seed := newSeed()
	command.Flags().Var(seed, "seed", "the same seed `N` gives the same result (default: a new one)")
	command.Flags().Lookup("seed").DefValue = ""
	return seed
}

func (s *seedFlag) Set(text string) error {
	seed, err := board.ParseSeed(text)
	*s = seedFlag(seed)
	return err
}

func (s *seedFlag) String() string { return strconv.FormatUint(uint64(*s), 10) }
func (s *seedFlag) Type() string   { return "N" }

// addFormats adds --json and, for a result that is a table, --csv.
func addFormats(command *cobra.Command, table bool) {
	command.Flags().Bool("json", false, "write JSON")
	if table {
		command.Flags().Bool("csv", false, "write CSV")
		command.MarkFlagsMutuallyExclusive("json", "csv")
	}
}

// offer has the shell complete a flag with some values.
func offer(command *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

func anyChanged(command *cobra.Command, flags ...string) bool {
	for _, flag := range flags {
		if command.Flags().Changed(flag) {
			return true
		}
	}
	return false
}

const errRange board.Message = "--%s goes from %d to %d, not %d"

func checkRange(flag string, value, min, max int) error {
	if value < min || value > max {
		return errRange.With(flag, min, max, value)
	}
	return nil
}

const errTimeRange board.Message = "--%s goes from 1ms to 1h"

func checkTime(flag string, value time.Duration) error {
	if value < time.Millisecond || value > time.Hour {
		return errTimeRange.With(flag)
	}
	return nil
}

// addLimits adds the flags that limit a bot's time.
func addLimits(command *cobra.Command, limits *arena.Limits) {
	command.Flags().DurationVar(&limits.MoveTime, "move-time", arena.DefaultMoveTime, "the processor `TIME` allowed for a move")
	command.Flags().DurationVar(&limits.ReadyTime, "ready-time", arena.DefaultReadyTime, "the `TIME` allowed for a bot to start")
}

func addTrust(command *cobra.Command, isTrusted *bool) {
	command.Flags().BoolVar(isTrusted, "trust", false, "compile and run submissions with your own rights, and not confined")
}

func checkLimits(limits arena.Limits) error {
	if err := checkTime("move-time", limits.MoveTime); err != nil {
		return err
	}
	return checkTime("ready-time", limits.ReadyTime)
}

// addOptions gives a command a flag for each option of a game. Games may share a flag.
func addOptions(command *cobra.Command, game *games.Descriptor) {
	for _, option := range game.Options {
		if command.Flags().Lookup(option.Name) == nil {
			command.Flags().String(option.Name, option.Default, string(option.Help))
			offer(command, option.Name, option.Suggestions...)
		}
	}
}

// chosenOptions returns the options of a game whose flags were given.
func chosenOptions(command *cobra.Command, game *games.Descriptor) []board.Tag {
	var tags []board.Tag
	for _, option := range game.Options {
		if flag := command.Flags().Lookup(option.Name); flag != nil && flag.Changed {
			tags = append(tags, board.Tag{Name: option.Name, Value: flag.Value.String()})
		}
	}
	return tags
}

// findGame returns a game by its name, for a command that has the flags of every game. It refuses those of another.
func findGame(command *cobra.Command, name string) (*games.Descriptor, error) {
	descriptor, err := games.Find(name)
	if err != nil {
		return nil, err
	}
	for _, other := range games.All() {
		for _, option := range chosenOptions(command, other) {
			if !descriptor.HasOption(option.Name) {
				return nil, errOtherGame.With(option.Name, name)
			}
		}
	}
	return descriptor, nil
}

// deal returns the game that a command's flags describe.
func deal(command *cobra.Command, game *games.Descriptor, seed uint64) (board.Game, error) {
	return game.Deal(chosenOptions(command, game), seed)
}

// mustFind returns the descriptor of the one game that a command is written for.
func mustFind(name string) *games.Descriptor {
	game, err := games.Find(name)
	cobra.CheckErr(err)
	return game
}
