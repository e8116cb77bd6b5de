package arena

import (
	"runtime"
	"time"

	"bergerie/ai"
	"bergerie/ai/internal/sandbox"
	"bergerie/board"
)

// The times that a bot has unless the user chooses others.
const (
	DefaultMoveTime  = time.Second
	DefaultReadyTime = 10 * time.Second
)

// Limits are the processor times that a player is allowed.
type Limits struct {
	// MoveTime is for each move, and ReadyTime for getting ready before a game.
	MoveTime, ReadyTime time.Duration
}

// Entrant is a player that a referee can seat: a built-in one, or a bot.
type Entrant struct {
	Name string

	// An entrant has one of these four.
	builtIn    ai.Opponent
	command    []string
	submission *submission
	fault      error
	// commandLine is the command as the user wrote it.
	commandLine string
}

// NewEntrant returns an entrant that plays inside this program.
func NewEntrant(name string, opponent ai.Opponent) *Entrant {
	return &Entrant{Name: name, builtIn: opponent}
}

// Program returns an entrant that is started afresh for each game, and speaks
// the bot protocol. It starts the command once, to make sure that it can.
func Program(name, command string) (*Entrant, error) {
	words, err := splitCommand(command, runtime.GOOS)
	if err != nil {
		return nil, err
	}
	trial, err := startHost(sandbox.UsersOwn(words))
	if err != nil {
		return nil, errCannotStart.With(board.Excerpt(command), err)
	}
	trial.close()
	return &Entrant{Name: name, command: words, commandLine: command}, nil
}

// Submitted returns an entrant that is a student's compiled program.
func Submitted(name string, program sandbox.Program) *Entrant {
	return &Entrant{Name: name, submission: &submission{Program: program}}
}

// Absent returns an entrant that forfeits every game for one reason, such as a program that does not compile.
func Absent(name string, fault error) *Entrant { return &Entrant{Name: name, fault: fault} }

// Command returns the words of the command that was given to Program, and nil for any other entrant.
func (e *Entrant) Command() []string { return append([]string(nil), e.command...) }

// CommandLine returns the text that was given to Program, and "" for any other entrant.
func (e *Entrant) CommandLine() string { return e.commandLine }

// Close frees what a built-in player or a submission keeps from one game to the next. Its games must be over.
func (e *Entrant) Close() {
	if e.builtIn != nil {
		e.builtIn.Close()
	}
	if e.submission != nil {
		e.submission.close()
	}
}

// Opponent returns what plays the entrant's games. If onLine is not nil, it is
// called with each line of a bot's exchange, on any goroutine.
//
// A bot has the MoveTime of limits for a request that sets none, and its moves are legal. Any error
// of its Open or Choose, other than the context's and ErrMachine, is its fault, worded as a forfeit's reason.
func (e *Entrant) Opponent(limits Limits, onLine func(Line)) ai.Opponent {
	if e.builtIn != nil {
		return e.builtIn
	}
	return program{words: e.command, submission: e.submission, fault: e.fault, limits: limits, onLine: onLine}
}
