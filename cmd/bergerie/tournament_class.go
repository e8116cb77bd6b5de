package main

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"bergerie/ai"
	"bergerie/ai/arena"
	"bergerie/ai/kit"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/war"
)

const (
	errNoSubmission board.Message = "%s holds no submission: a folder of C++ sources, or a .cpp or .c file"
	errNotCompiled  board.Message = "it does not compile"
	errBuild        board.Message = "%q forfeits its games: %v"
	noteRights      board.Message = "the submissions are compiled and run with your rights: nothing keeps them from your files or the network"
	noteRenamed     board.Message = "another player has the name %q, so %q plays as %q"
	noteCompiling   board.Message = "submissions to compile: %d"
)

// enterClass lists the submissions. Each is absent until it has been compiled.
func (c *tournamentCommand) enterClass(game string, players []string) (err error) {
	if game != war.Name {
		return errOtherGame.With("class", game)
	}
	c.compiler, err = kit.FindCompiler()
	if err != nil {
		return failed(err)
	}
	found, skipped, err := kit.Submissions(c.class)
	if err != nil {
		return failed(err)
	}
	for _, problem := range skipped {
		complain(c.Command, problem)
	}
	if len(found) == 0 {
		return failed(errNoSubmission.With(c.class))
	}
	complain(c.Command, noteRights)
	claims := countNames(players, found)
	for i := range found {
		// A record could not tell a submission from a built-in player, even one that is not entered.
		_, isBuiltIn := roster.BuiltIn(game, found[i].Name)
		if err := c.enterSubmission(&found[i], isBuiltIn || claims[found[i].Name] > 1); err != nil {
			return failed(err)
		}
	}
	return nil
}

func countNames(players []string, found []kit.Submission) map[string]int {
	claims := map[string]int{}
	for _, player := range players {
		name, _, _ := strings.Cut(player, "=")
		claims[name] = 1
	}
	for _, submission := range found {
		claims[submission.Name]++
	}
	return claims
}

// enterSubmission tells apart one whose name is shared by its whole file name, such as ia1.cpp or ia1/.
func (c *tournamentCommand) enterSubmission(submission *kit.Submission, shared bool) error {
	hash, err := submission.Fingerprint()
	if err != nil {
		return err
	}
	entrant := arena.Absent(submission.Name, errNotCompiled)
	if shared {
		entrant.Name = filepath.Base(submission.Path)
		if isFolder(submission.Path) {
			entrant.Name += "/"
		}
	}
	c.add(entrant, entry{hash: hash, submission: submission}, false)
	if entrant.Name != submission.Name {
		complain(c.Command, noteRenamed.With(submission.Name, submission.Path, entrant.Name))
	}
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// newWorkDir returns a temporary folder by its absolute path, since bots do not run in the user's folder.
func newWorkDir() (string, error) {
	dir, err := os.MkdirTemp("", "bergerie-")
	if err != nil {
		return "", err
	}
	return filepath.Abs(dir)
}

func removeWorkDir(dir string) { _ = os.RemoveAll(dir) }

// build is what came of compiling the entrant at a place.
type build struct {
	place   int
	program string
	notes   []error
	err     error
}

// compileClass stops only for an error that is not a submission's own fault.
func (c *tournamentCommand) compileClass(workDir string) error {
	places := make(chan int, len(c.entries))
	for place, source := range c.entries {
		if source.submission != nil {
			places <- place
		}
	}
	close(places)
	// The class comes first in the list, so a place is also an index here.
	builds := make([]build, len(places))
	complain(c.Command, noteCompiling.With(len(builds)))
	bar, done := newProgressBar(c.Command), 0
	for b := range c.compileAll(places, workDir) {
		builds[b.place] = b
		done++
		bar.show(ai.Progress{Done: done, Total: len(builds)})
	}
	bar.erase()
	if err := interruption(c.Command); err != nil {
		return err
	}
	for place, b := range builds {
		name := c.Entrants[place].Name
		for _, note := range b.notes {
			complain(c.Command, errAbout.With(name, note))
		}
		var refused *kit.BuildError
		switch {
		case errors.As(b.err, &refused):
			complain(c.Command, errBuild.With(name, refused.Reason))
			showFirstErrors(c.Command, refused)
		case b.err != nil:
			return b.err
		default:
			c.Entrants[place] = arena.Executable(name, b.program, workDir)
			c.entries[place].player = submissionPlayer(c.entries[place].submission.Path)
		}
	}
	return nil
}

// compileAll runs a compiler on each core, and closes its channel once none is left running.
func (c *tournamentCommand) compileAll(places <-chan int, workDir string) <-chan build {
	builds := make(chan build, len(places))
	var workers sync.WaitGroup
	for i := 0; i < runtime.GOMAXPROCS(0); i++ {
		workers.Add(1)
		go func() {
			defer workers.Done()
			for place := range places {
				if c.Context().Err() == nil {
					builds <- c.compile(place, workDir)
				}
			}
		}()
	}
	go func() {
		workers.Wait()
		close(builds)
	}()
	return builds
}

func (c *tournamentCommand) compile(place int, workDir string) build {
	b := build{place: place}
	compiler := c.compiler
	compiler.Note = func(note error) { b.notes = append(b.notes, note) }
	b.program, b.err = compiler.Build(c.Context(), *c.entries[place].submission, workDir)
	return b
}

func showFirstErrors(command *cobra.Command, refused *kit.BuildError) {
	p := errorPrinter(command)
	for _, line := range refused.FirstErrors {
		command.PrintErrln("   ", p.Encode(p.Error(errors.New(line))))
	}
}
