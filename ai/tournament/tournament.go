// Package tournament has players meet each other, for the tournament command and for the screen alike.
//
// Prepare enters the players (entries.go) and a class's submissions (class.go), compiles those (builder.go), and says how
// long they should take (estimate.go). Run (run.go) plays the games of the schedule (schedule.go), several at once, each
// under a referee of package arena, and adds them up (standings.go). Each group can then be given its feedback (feedback.go).
//
// With a folder of records (folder.go), each game is stored as it ends (record.go, forfeit.go) beside a plan that holds
// all that decides the games (plan.go). A tournament whose settings are unchanged can be resumed, even with other
// players (resume.go). A Retry (retry.go) puts a recorded position to a bot again, to show why it lost.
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

	// Class is a folder or an archive of submissions to the war game, which are entered first.
	Class string
	// IsTrusted compiles and runs the submissions with the user's rights, and not confined.
	IsTrusted bool
	// Players holds built-in names, NAME=COMMAND and NAME=SUBMISSION. Entrants holds players that are ready, which come last.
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
	// Feedback is the folder that WriteFeedback is to fill.
	Feedback string
	// RetryCommand writes the command line that puts a record's last position to a player. It is needed with Records or Feedback.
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
	// Built tells how a submission has compiled.
	Built(name string, build BuildReport)
	// Entered lists the submissions, before they are compiled.
	Entered(list []Submitter)
	// Progressed tells how many submissions have been compiled, and then how many entrants have been timed.
	Progressed(progress ai.Progress)
	// Estimated tells how long the games of a tournament with submissions should take.
	Estimated(estimate Estimate)
}

// silentReporter stands in for a Reporter that is left out.
type silentReporter struct{}

func (silentReporter) Note(error)                {}
func (silentReporter) Built(string, BuildReport) {}
func (silentReporter) Entered([]Submitter)       {}
func (silentReporter) Progressed(ai.Progress)    {}
func (silentReporter) Estimated(Estimate)        {}

// Tournament has everyone meet everyone. Its options must not change once it is prepared.
type Tournament struct {
	Options
	entries  []entry
	schedule schedule
	// checked is the submission that PrepareCheck was given.
	checked *kit.Submission
	// builder is nil if there is no submission.
	builder *Builder
	// folder is nil if no records are kept.
	folder *folder
	// resumed holds the numbers of the games that were in the folder already.
	resumed map[int]bool

	// counting guards standings, which may be read while games are played.
	counting  sync.Mutex
	standings Standings
}

// Prepare enters the players and compiles the submissions. The tournament is then to be run, and closed.
func Prepare(ctx context.Context, options Options) (*Tournament, error) {
	return prepared(ctx, &Tournament{Options: options})
}

// PrepareCheck is Prepare for a submission that is to meet each of the players, as its group would have it do at home.
func PrepareCheck(ctx context.Context, path string, options Options) (*Tournament, error) {
	submission, err := kit.At(path)
	if err != nil {
		return nil, err
	}
	return prepared(ctx, &Tournament{Options: options, checked: &submission})
}

func prepared(ctx context.Context, t *Tournament) (*Tournament, error) {
	if t.Reporter == nil {
		t.Reporter = silentReporter{}
	}
	if err := t.prepare(ctx); err != nil {
		t.Close()
		return nil, err
	}
	return t, nil
}

// prepare reports a mistake before any long work, and writes nothing until the submissions are known to build.
func (t *Tournament) prepare(ctx context.Context) (err error) {
	if err := t.enter(ctx); err != nil {
		return err
	}
	if err := t.checkFeedbackFolder(); err != nil {
		return err
	}
	t.standings = newStandings(t.Names())
	t.schedule = newSchedule(t.plan(), t.Games, asStored(t.Gauntlet), upTo(len(t.entries)))
	var stored *storedTournament
	if t.Resume {
		stored, err = t.readStored(ctx)
		if err != nil {
			return err
		}
	}
	if err := t.compileSubmissions(ctx); err != nil {
		return err
	}
	if err := t.markFeedbackFolder(); err != nil {
		return err
	}
	if t.Resume {
		err = t.resume(stored)
	} else {
		err = t.openFolder()
	}
	if err != nil || t.builder == nil || t.standings.Played() == t.Total() {
		return err
	}
	estimate, err := t.estimate(ctx)
	if err == nil {
		t.Reporter.Estimated(estimate)
	}
	return err
}

// Close removes the compiled programs, and frees the tables of the built-in players. Run must have returned.
func (t *Tournament) Close() {
	for _, e := range t.entries {
		e.Close()
	}
	t.builder.Close()
	if t.folder != nil && t.folder.isTemporary {
		removeWorkDir(t.folder.dir)
	}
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
