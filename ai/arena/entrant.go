package arena

import (
	"runtime"
	"time"

	"bergerie/ai"
	"bergerie/board"
)

// Entrant is a player in a tournament.
type Entrant struct {
	Name string

	// An entrant has one of these three.
	builtIn ai.Opponent
	command []string
	fault   error
	// workDir, if not empty, is where a program gets a new working directory for each game.
	workDir string
}

// NewEntrant returns an entrant that plays inside this program. A tournament closes the opponent when it ends.
func NewEntrant(name string, opponent ai.Opponent) *Entrant {
	return &Entrant{Name: name, builtIn: opponent}
}

// BuiltIn is NewEntrant for the players that create makes.
func BuiltIn(name string, create func(seed uint64) (ai.Player, error)) *Entrant {
	return NewEntrant(name, ai.BuiltIn(create))
}

// Program returns an entrant that is started afresh for each game, and speaks
// the bot protocol. It starts the command once, to make sure that it can.
func Program(name, command string) (*Entrant, error) {
	words, err := splitCommand(command, runtime.GOOS)
	if err != nil {
		return nil, err
	}
	trial, err := startProcess(words, "", nil)
	if err != nil {
		return nil, ErrCannotStart.With(board.Excerpt(command), err)
	}
	trial.kill()
	return &Entrant{Name: name, command: words}, nil
}

// Executable returns an entrant that is a program at an absolute path. Each game
// gives it an empty working directory under workDir, and removes that afterwards.
func Executable(name, path, workDir string) *Entrant {
	return &Entrant{Name: name, command: []string{path}, workDir: workDir}
}

// Absent returns an entrant that forfeits every game for one reason, such as a program that does not compile.
func Absent(name string, fault error) *Entrant { return &Entrant{Name: name, fault: fault} }

// Command returns the words that start a program, and nil for any other entrant.
func (e *Entrant) Command() []string { return append([]string(nil), e.command...) }

func (e *Entrant) isProgram() bool { return e.command != nil || e.fault != nil }

// Opponent plays the entrant's games outside a tournament. If hear is not nil, it is
// told of each line of a program's exchange, on any goroutine.
//
// A program has moveTime for a request that has no limit, and its moves are legal. Any error
// of its Open or Choose, other than the context's, is its fault, worded as a forfeit's reason.
func (e *Entrant) Opponent(moveTime time.Duration, hear func(Line)) ai.Opponent {
	return e.opponent(defaultReadyTime, moveTime, hear)
}

// opponent returns what plays the entrant's games. A program has readyTime to say that it is ready.
func (e *Entrant) opponent(readyTime, moveTime time.Duration, hear listener) ai.Opponent {
	if e.isProgram() {
		return program{words: e.command, fault: e.fault, workDir: e.workDir, readyTime: readyTime, moveTime: moveTime, hear: hear}
	}
	return e.builtIn
}
