// Package tournament has players meet each other, for the tournament command and for the screen alike.
//
// Prepare enters the players (entries.go) and a class's submissions (class.go). Run plays the games of the schedule,
// several at once (schedule.go), each under a referee of package arena, and adds them up (standings.go).
//
// With a folder of records (folder.go), each game is stored as it ends (record.go, forfeit.go) beside a plan that holds
// all that decides the games (plan.go). A tournament whose plan is unchanged can be resumed. A Retry (retry.go) puts
// a recorded position to a bot again, to show why it lost.
//
// The package prints nothing: it returns facts and messages, which the caller words in the user's language.
package tournament

import (
	"context"
	"sync"

	"bergerie/ai"
	"bergerie/ai/arena"
	"bergerie/ai/kit"
	"bergerie/board"
)

// Options describe a tournament. The first group is needed, and the rest may be left out.
type Options struct {
	// Deal returns the starting position of a seed. Any goroutine may call it.
	Deal func(seed uint64) board.Game
	// Games is the number of games of each pair. Each start is played from both sides, but for the last of an odd number.
	Games int
	arena.Limits
	Seed uint64

	// Class is a folder of submissions to the war game, which are entered first.
	Class string
	// IsTrusted compiles and runs the submissions with the user's rights, and not confined.
	IsTrusted bool
	// Players holds built-in names and texts NAME=COMMAND. Entrants holds players that are ready, which come last.
	Players  []string
	Entrants []*arena.Entrant

	// Gauntlet, if not empty, names the entrant that meets each of the others. They do not meet each other.
	Gauntlet string

	// Parallel is the number of games at once. Zero gives each player that is thinking a core.
	Parallel int

	// Records is the folder that keeps the plan, the games and the logs.
	Records string
	// Resume goes on with the tournament in Records, and with its seed unless IsSeedChosen.
	Resume, IsSeedChosen bool
	// RetryCommand writes the command line that puts a record's last position to a player. It is needed with Records.
	RetryCommand func(recordPath, player string) string

	// Reporter is told what happens before the games.
	Reporter Reporter
	// OnMove is called on a referee's goroutine at the start of each game and after each move. It may keep the result.
	OnMove func(Result)
}

// Reporter shows the user what happens while a tournament or a retry is prepared. It is called on the caller's goroutine.
type Reporter interface {
	// Note tells of something that does not stop the work.
	Note(note error)
	// CompilerErrors gives the first lines by which the compiler refuses a submission.
	CompilerErrors(lines []string)
	// Compiled tells how many submissions are done.
	Compiled(progress ai.Progress)
}

// silentReporter stands in for a Reporter that is left out.
type silentReporter struct{}

func (silentReporter) Note(error)              {}
func (silentReporter) CompilerErrors([]string) {}
func (silentReporter) Compiled(ai.Progress)    {}

// Tournament has everyone meet everyone. Its options must not change once it is prepared.
type Tournament struct {
	Options
	entries []entry
	// compiler and workDir are set for a class.
	compiler kit.Compiler
	workDir  string
	// folder is nil if no records are kept.
	folder *folder
	// resumed holds the numbers of the games that were in the folder already.
	resumed map[int]bool

	// counting guards standings, which may be read while games are played.
	counting  sync.Mutex
	standings Standings
}

// Prepare enters the players, opens the folder of records and compiles the class, in that order, so that
// a mistake is reported before any long work. The tournament is then to be run, and closed.
func Prepare(ctx context.Context, options Options) (*Tournament, error) {
	t := &Tournament{Options: options}
	if t.Reporter == nil {
		t.Reporter = silentReporter{}
	}
	if err := t.enter(); err != nil {
		return nil, err
	}
	t.standings = newStandings(t.Names())
	if err := t.openFolder(ctx); err != nil {
		return nil, err
	}
	if err := t.compileClass(ctx); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// Close removes the compiled programs, and frees the tables of the built-in players. Run must have returned.
func (t *Tournament) Close() {
	for _, e := range t.entries {
		e.Close()
	}
	removeWorkDir(t.workDir)
}

// Names lists the players in the order of entry.
func (t *Tournament) Names() []string {
	names := make([]string, len(t.entries))
	for place, e := range t.entries {
		names[place] = e.Name
	}
	return names
}

// Standings returns a copy of the standings so far. Any goroutine may call it.
func (t *Tournament) Standings() *Standings {
	t.counting.Lock()
	defer t.counting.Unlock()
	return t.standings.clone()
}
