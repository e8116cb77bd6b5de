package tournament

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"bergerie/ai"
	"bergerie/ai/arena"
	"bergerie/ai/kit"
	"bergerie/ai/roster"
	"bergerie/board"
)

const (
	errNoSubmission board.Message = "%s holds no submission: a folder of C++ sources, an archive of them, or a .cpp or .c file"
	errNotCompiled  board.Message = "it does not compile"
	errRefused      board.Message = "its submission is refused: %v"
	noteRenamed     board.Message = "another player has the name %q, so %q plays as %q"
)

// submitted is what is known of an entrant that is a submission.
type submitted struct {
	kit.Submission
	// Once it has been compiled, it has a build and, if it cannot play, a refusal.
	build   kit.Build
	refusal *kit.BuildError
}

// Submitter is a line of the list that says who has entered with which file.
type Submitter struct {
	Name string
	// File is the one that defines ia, or else Refusal says why the submission will not play.
	File    string
	Refusal error
}

// enterClass lists the submissions, if there is a class.
func (t *Tournament) enterClass(ctx context.Context, game string, others []roster.Player, stored storedPlayers) error {
	if t.Class == "" {
		return nil
	}
	found, notes, err := kit.Collect(ctx, t.Class, t.ownFolders())
	if err != nil {
		return err
	}
	for _, note := range notes {
		t.Reporter.Note(note)
	}
	if len(found) == 0 {
		return errNoSubmission.With(t.Class)
	}
	uses := countNames(others, found)
	for _, submission := range found {
		name, file, hash := submission.Name, filepath.Base(submission.Path), submission.Fingerprint()
		switch {
		case stored.has(name, hash):
		case stored.has(file, hash):
			name = file // Release 3af4afe kept a course platform's suffix in a name.
		// A record could not tell a submission from a built-in player, even one that is not entered.
		case uses[name] > 1 || roster.IsBuiltIn(game, name):
			name = withFolderMark(submission.Path, file)
		}
		name = t.add(submissionEntry(name, submission))
		if name != submission.Name && !stored.has(name, hash) {
			t.Reporter.Note(noteRenamed.With(submission.Name, submission.Path, name))
		}
	}
	return nil
}

// ownFolders returns those that the tournament writes, which may lie in the class's.
func (t *Tournament) ownFolders() (folders []string) {
	for _, folder := range []string{t.Records, t.Feedback} {
		if folder != "" {
			folders = append(folders, folder)
		}
	}
	return folders
}

// submissionEntry returns an entry that is absent until it has been compiled.
func submissionEntry(name string, submission kit.Submission) entry {
	return entry{Entrant: arena.Absent(name, errNotCompiled), hash: submission.Fingerprint(), submitted: &submitted{Submission: submission}}
}

func countNames(others []roster.Player, found []kit.Submission) map[string]int {
	uses := map[string]int{}
	for _, player := range others {
		uses[player.Name] = 1
	}
	for _, submission := range found {
		uses[submission.Name]++
	}
	return uses
}

// withFolderMark puts a slash after a text if a path is a folder's.
func withFolderMark(path, text string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return text + "/"
	}
	return text
}

// retryPath writes a submission's path so that retry takes it for nothing else, even once it is gone.
func retryPath(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() || !kit.IsWrittenAsSubmission(path) {
		path += "/"
	}
	if !filepath.IsAbs(path) && (strings.HasPrefix(path, "-") || strings.Contains(path, "=")) {
		return "./" + path
	}
	return path
}

// compileSubmissions stops only for an error that is not a submission's own fault.
func (t *Tournament) compileSubmissions(ctx context.Context) (err error) {
	var entries []*entry
	var list []Submitter
	for place, e := range t.entries {
		if e.submitted != nil {
			file, refusal := e.submitted.Chosen()
			entries, list = append(entries, &t.entries[place]), append(list, Submitter{e.Name, file, refusal})
		}
	}
	if len(entries) == 0 {
		return nil
	}
	t.builder, err = NewBuilder(ctx, t.Deal(0).Name(), t.IsTrusted, t.Reporter)
	if err != nil {
		return err
	}
	t.Reporter.Entered(list)
	failures := make([]error, len(entries))
	t.onEachCore(len(entries), func(i int) {
		entries[i].submitted.build, failures[i] = t.builder.compiler.Build(ctx, entries[i].submitted.Submission, t.builder.workDir)
	})
	if err := ctx.Err(); err != nil {
		return err
	}
	for i, e := range entries {
		if err := t.useBuild(e, failures[i]); err != nil {
			return err
		}
	}
	return nil
}

// onEachCore does some pieces of work side by side, reports their progress, and returns once none is left running.
func (t *Tournament) onEachCore(count int, work func(piece int)) {
	cores, finished := make(chan struct{}, runtime.GOMAXPROCS(0)), make(chan struct{})
	for piece := 0; piece < count; piece++ {
		go func(piece int) {
			cores <- struct{}{}
			work(piece)
			<-cores
			finished <- struct{}{}
		}(piece)
	}
	for done := 1; done <= count; done++ {
		<-finished
		t.Reporter.Progressed(ai.Progress{Done: done, Total: count})
	}
}

// useBuild gives an entry its program, or says why it stays absent.
func (t *Tournament) useBuild(e *entry, failure error) error {
	t.Reporter.Built(e.Name, reportOf(e.submitted.build, failure))
	switch {
	case errors.As(failure, &e.submitted.refusal):
		e.Entrant = arena.Absent(e.Name, e.submitted.forfeit())
	case failure != nil:
		return failure
	default:
		e.Entrant = arena.Submitted(e.Name, e.submitted.build.Program)
		e.retryPlayer = retryPath(e.submitted.Path)
	}
	return nil
}

// forfeit returns the cause for which a submission loses every game, or nil if it plays. A nil submission plays.
func (s *submitted) forfeit() error {
	switch {
	case s == nil || s.refusal == nil:
		return nil
	case len(s.refusal.FirstErrors) > 0:
		return errNotCompiled
	}
	return errRefused.With(s.refusal.Reason)
}

// isAbsence reports whether a forfeit's cause is that there was no program to start.
func isAbsence(fault error) bool {
	return errors.Is(fault, errNotCompiled) || errors.Is(fault, errRefused)
}
