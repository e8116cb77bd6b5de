package tournament

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/kballard/go-shellquote"

	"bergerie/ai"
	"bergerie/ai/arena"
	"bergerie/ai/internal/sandbox"
	"bergerie/ai/roster"
	"bergerie/board"
)

const (
	errDebugger board.Message = "the debugger %q cannot be started"
)

// RetryOptions say which position to put to which bot.
type RetryOptions struct {
	// The position is the one after Moves.
	Game  board.Game
	Moves []string
	// Player is NAME=COMMAND, a command, or a submission, which is compiled as for a tournament.
	Player string
	// IsTrusted compiles and runs a submission with the user's rights, and not confined.
	IsTrusted bool
	arena.Limits
	// Debugger is the command that DebugCommand runs the bot under, or "".
	Debugger string
	Reporter Reporter
}

// Retry puts a position to a bot again. The earlier positions of the same side go
// first, since a bot's answer may depend on what it has kept from them.
type Retry struct {
	RetryOptions
	questions []question
	debugger  []string
	bot       *arena.Entrant
	// builder and program are set for a submission.
	builder *Builder
	program sandbox.Program
	// workDir holds the requests for a command under a debugger.
	workDir string
}

// Verdict is how a retry ended.
type Verdict struct {
	// Ply is the number of moves before the last position that the bot was given.
	Ply int
	// Move is its legal answer, or else Fault is why it would forfeit.
	Move  string
	Fault error
	// Differs tells that an earlier answer was not the move of the game, so the bot's state may differ too.
	Differs bool
}

// question is a position that the bot is given, after ply moves.
type question struct {
	ply   int
	state board.State
}

// PrepareRetry gets the bot ready, and is to be followed by Close. It returns board.ErrGameOver if there is no move to ask for.
func PrepareRetry(ctx context.Context, options RetryOptions) (r *Retry, err error) {
	r = &Retry{RetryOptions: options}
	if r.Reporter == nil {
		r.Reporter = silentReporter{}
	}
	r.questions, err = questionsOf(r.Game, r.Moves)
	if err != nil {
		return nil, err
	}
	if r.Debugger != "" {
		r.debugger, err = findDebugger(r.Debugger)
		if err != nil {
			return nil, err
		}
	}
	r.bot, err = r.enterBot(ctx)
	if err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// Close removes what was compiled or written for the retry.
func (r *Retry) Close() {
	if r.bot != nil {
		r.bot.Close()
	}
	r.builder.Close()
	removeWorkDir(r.workDir)
}

// questionsOf returns the positions of the side that is to play after some moves.
func questionsOf(game board.Game, moves []string) ([]question, error) {
	state := game.Start()
	all := []question{{0, state.Clone()}}
	for i, move := range moves {
		if _, err := state.Play(move); err != nil {
			return nil, err
		}
		all = append(all, question{i + 1, state.Clone()})
	}
	if state.Outcome().Over {
		return nil, board.ErrGameOver
	}
	var own []question
	for _, q := range all {
		if q.state.Turn() == state.Turn() {
			own = append(own, q)
		}
	}
	return own, nil
}

func (r *Retry) enterBot(ctx context.Context) (*arena.Entrant, error) {
	player, err := roster.Parse(r.Game.Name(), r.Player, roster.NamedBot|roster.UnnamedBot|roster.Submission|roster.NamedSubmission)
	switch {
	case err != nil:
		return nil, err
	case player.Form != roster.Submission:
		return player.Entrant()
	}
	r.builder, err = NewBuilder(ctx, r.Game.Name(), r.IsTrusted, r.Reporter)
	if err != nil {
		return nil, err
	}
	r.program, err = r.builder.compileOne(ctx, player, r.Reporter)
	return arena.Submitted(player.Name, r.program), err
}

// Ask puts the positions to the bot, and stops at its first fault. If onLine is not nil, it is called with each
// line of the exchange, on any goroutine, until Ask returns.
func (r *Retry) Ask(ctx context.Context, onLine func(arena.Line)) (Verdict, error) {
	session, fault := r.bot.Opponent(r.Limits, onLine).Open(ctx, r.Game, 0)
	if errors.Is(fault, arena.ErrMachine) {
		return Verdict{}, fault
	}
	if fault != nil {
		return Verdict{Fault: fault}, ctx.Err()
	}
	defer session.Close()
	var verdict Verdict
	for _, q := range r.questions {
		choice, fault := session.Choose(ctx, ai.Request{State: q.state, Limit: r.MoveTime})
		verdict.Ply, verdict.Move, verdict.Fault = q.ply, choice.Move, fault
		if fault != nil {
			break
		}
		if q.ply < len(r.Moves) && choice.Move != r.Moves[q.ply] {
			verdict.Differs = true
		}
	}
	return verdict, ctx.Err()
}

// findDebugger returns the words of a debugger's command, the first as an absolute path.
func findDebugger(text string) ([]string, error) {
	words, err := shellquote.Split(text)
	if err != nil || len(words) == 0 {
		return nil, errDebugger.With(board.Excerpt(text))
	}
	path, err := exec.LookPath(words[0])
	if err != nil {
		return nil, errDebugger.With(board.Excerpt(text))
	}
	words[0], err = filepath.Abs(path)
	return words, err
}

// DebugCommand is a bot under a debugger. The caller gives it its outputs, and uses its Start, Interrupt and Wait.
type DebugCommand struct{ *sandbox.Command }

// DebugCommand returns the command that runs the bot under the Debugger, with no time limit. A debugger that
// takes orders reads them from keyboard. It is confined with the submission that it runs.
func (r *Retry) DebugCommand(keyboard io.Reader) (debug DebugCommand, err error) {
	var positions []board.State
	for _, q := range r.questions {
		positions = append(positions, q.state)
	}
	requests := arena.Requests(r.Game, r.MoveTime, positions)
	job := sandbox.Job{Role: sandbox.Debugger, Folder: r.program.Folder, Variables: []string{"TERM=" + os.Getenv("TERM")}}
	bot, requestsDir := []string{r.program.Path()}, r.program.Folder
	if r.builder == nil {
		r.workDir, err = newWorkDir()
		if err != nil {
			return debug, err
		}
		bot, requestsDir = r.bot.Command(), r.workDir
	}
	// A tool such as valgrind takes no orders, and passes its input on.
	input, arguments := io.Reader(strings.NewReader(requests)), append(r.debugger[1:len(r.debugger):len(r.debugger)], bot...)
	if strings.Contains(filepath.Base(r.debugger[0]), "gdb") {
		input, arguments = keyboard, gdbArguments(r.debugger[1:], bot, r.program.Sandbox.Path(requestsDir, "requests"))
		err = os.WriteFile(filepath.Join(requestsDir, "requests"), []byte(requests), 0o600)
	}
	job.Words = append([]string{r.debugger[0]}, arguments...)
	debug.Command = r.program.Sandbox.With(r.debugger[0]).Command(job)
	debug.Stdin = input
	return debug, err
}

// gdbArguments puts the user's options before run, so that they can set breakpoints.
func gdbArguments(options, bot []string, input string) []string {
	arguments := []string{"-q", "-ex", "set args " + arena.ShellLine(bot[1:]) + " < " + arena.ShellLine([]string{input})}
	arguments = append(arguments, options...)
	return append(arguments, "-ex", "run", "-ex", "backtrace", bot[0])
}
