package main

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"bergerie/ai/arena"
	"bergerie/ai/kit"
	"bergerie/board"
	"bergerie/board/war"
	"bergerie/save"
)

const (
	errNothingToAsk board.Message = "the game is over after ply %d: choose an earlier position with --ply"
	errKitIsForWar  board.Message = "a submission plays only the war game"
)

type retryCommand struct {
	*cobra.Command
	arena.Retry
	ply      int
	debugger string
}

func newRetryCommand() *cobra.Command {
	c := &retryCommand{Command: &cobra.Command{
		Use:   "retry RECORD PLAYER",
		Short: "Put a position of a recorded game to a bot again",
		Long: `Retry gives a bot the last position of a record, after the earlier ones of the
same side, and shows what it prints and whether its move is legal. The player
is NAME=COMMAND, a command, or a submission's folder or source file, which is
compiled for debugging. It runs with your rights.`,
		Example: `  bergerie retry games/0003-group1-group4.txt groups/group4.cpp --debugger gdb`,
		Args:    cobra.ExactArgs(2),
	}}
	addTimes(c.Command, &c.MoveTime, &c.ReadyTime)
	c.Flags().IntVar(&c.ply, "ply", 0, "take the position after `N` moves (default: the last one)")
	c.Flags().StringVar(&c.debugger, "debugger", "", "run the bot under a `PROGRAM` such as gdb, with no time limit")
	c.RunE = func(_ *cobra.Command, args []string) error {
		if err := checkTimes(c.MoveTime, c.ReadyTime); err != nil {
			return err
		}
		if err := c.choosePosition(args[0]); err != nil {
			return err
		}
		return failed(c.run(args[1]))
	}
	return c.Command
}

// choosePosition takes nothing from the record but its game and its moves.
func (c *retryCommand) choosePosition(name string) error {
	record, err := readRecord(c.Command, save.UserStore().Locate(name))
	if err != nil {
		return failed(err)
	}
	if !anyChanged(c.Command, "ply") {
		c.ply = len(record.Moves)
	}
	if err := checkRange("ply", c.ply, 0, len(record.Moves)); err != nil {
		return err
	}
	c.Game, c.Moves = record.Game, record.Moves[:c.ply]
	_, err = c.Input()
	if errors.Is(err, board.ErrGameOver) {
		return errNothingToAsk.With(c.ply)
	}
	return failed(err)
}

func (c *retryCommand) run(player string) (err error) {
	var debugger []string
	if c.debugger != "" {
		debugger, err = findDebugger(c.debugger)
		if err != nil {
			return err
		}
	}
	workDir, err := newWorkDir()
	if err != nil {
		return err
	}
	defer removeWorkDir(workDir)
	var bot *arena.Entrant
	dir := ""
	submission, refusal := kit.At(player)
	command, isNamed := commandOf(player)
	switch {
	case refusal == nil:
		bot, err = c.compile(submission, workDir)
		dir = workDir
	case isNamed:
		bot, err = arena.Program("bot", command)
	case kit.IsWrittenAsSubmission(player) && errors.Is(refusal, fs.ErrNotExist):
		err = arena.ErrNoFile.With(player)
	case kit.IsWrittenAsSubmission(player):
		err = refusal
	default:
		bot, err = arena.Unnamed("bot", player)
	}
	if err != nil {
		return err
	}
	if debugger != nil {
		return c.debug(debugger, bot, dir, workDir)
	}
	return c.ask(bot)
}

// commandOf drops the name of NAME=COMMAND. An equals sign after a space belongs to a command, and one after
// a slash to a path, even if its whole folder is gone.
func commandOf(player string) (command string, isNamed bool) {
	name, command, found := arena.CutName(player)
	return command, found && !strings.ContainsAny(filepath.ToSlash(name), " \t/")
}

func (c *retryCommand) compile(submission kit.Submission, workDir string) (*arena.Entrant, error) {
	if c.Game.Name() != war.Name {
		return nil, errKitIsForWar
	}
	compiler, err := kit.FindCompiler()
	if err != nil {
		return nil, err
	}
	compiler.Debug = true
	compiler.Note = func(note error) { complain(c.Command, note) }
	program, err := compiler.Build(c.Context(), submission, workDir)
	var refused *kit.BuildError
	if errors.As(err, &refused) {
		showFirstErrors(c.Command, refused)
		return nil, refused.Reason
	}
	if err != nil {
		return nil, err
	}
	return arena.Executable(submission.Name, program, workDir), nil
}

// ask prints the lines of the exchange as they come, and then the verdict.
func (c *retryCommand) ask(bot *arena.Entrant) error {
	p := printer(c.Command)
	var printing sync.Mutex
	finished := false
	verdict, err := c.Retry.Run(c.Context(), bot, func(line arena.Line) {
		printing.Lock()
		defer printing.Unlock()
		if !finished {
			_, _ = c.OutOrStdout().Write([]byte(p.Encode(p.Line(line)))) // The verdict will meet the same error.
		}
	})
	printing.Lock()
	finished = true
	printing.Unlock()
	if err != nil {
		return err
	}
	return show(c.Command, p.Verdict(verdict, c.ply))
}
