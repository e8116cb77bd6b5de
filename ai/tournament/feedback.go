package tournament

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"sort"
	"strings"
	"unicode"

	"bergerie/board"
	"bergerie/save"
	"bergerie/save/record"
)

const (
	errFeedbackFolder board.Message = "%s holds other files: give --feedback a new folder, or one that it has written"
	errWithheld       board.Message = "the cause is told to its own group"
	noteEarlier       board.Message = "the earlier feedback has been moved to %s"
)

// These are the parts of a group's folder. feedbackMark is in the folder above, and shows that this program wrote it.
const (
	reportFile   = "feedback.txt"
	gamesFolder  = "games"
	outputFolder = "output"
	feedbackMark = ".feedback"
)

// SubmissionFolder is where a group's folder has its sources.
const SubmissionFolder = "submission/"

// Feedback is all that one entrant is told. It holds nothing that another has printed or handed in.
type Feedback struct {
	// Standings has every row, and Row is the entrant's.
	Standings []Standing
	Row       int
	// IsSubmission is false for a command, which has no build.
	IsSubmission bool
	// File is the one that defines ia. Notes and Messages are what the build and the compiler have to say.
	File     string
	Notes    []error
	Messages string
	// Refusal is why it played no game, or nil.
	Refusal  error
	Forfeits []Forfeit
}

// Forfeit is a game that an entrant has lost by a fault.
type Forfeit struct {
	Number   int
	Opponent string
	Fault    error
	// IsFirst is true of the earliest forfeit of its kind.
	IsFirst bool
	// Position is the one that it was given last, and LastLines the end of its exchange.
	Position  board.State
	LastLines []string
	// Retry holds the record and the player that repeat the fault, from within the entrant's folder.
	Retry [2]string
}

// checkFeedbackFolder refuses, before any game is played, a folder in which the user's own files could be hit.
func (t *Tournament) checkFeedbackFolder() error {
	if t.Feedback == "" {
		return nil
	}
	entries, err := os.ReadDir(t.Feedback)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	_, unmarked := os.Stat(filepath.Join(t.Feedback, feedbackMark))
	if len(entries) > 0 && unmarked != nil || isWithin(t.Records, t.Feedback) || isWithin(t.Class, t.Feedback) {
		return errFeedbackFolder.With(t.Feedback)
	}
	return nil
}

func isWithin(path, folder string) bool {
	wholePath, _ := filepath.Abs(path) // Without a current folder, nothing can be written in any case.
	wholeFolder, _ := filepath.Abs(folder)
	return path != "" && strings.HasPrefix(wholePath+string(filepath.Separator), wholeFolder+string(filepath.Separator))
}

// markFeedbackFolder makes the folder early, so that one which cannot be written is reported before the games.
func (t *Tournament) markFeedbackFolder() error {
	if t.Feedback == "" {
		return nil
	}
	if err := os.MkdirAll(t.Feedback, 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(t.Feedback, feedbackMark), nil, 0o600)
}

// WriteFeedback writes a folder for each entrant that is not built in, and returns their number. The caller's
// word writes the report. What was there is moved aside, since a teacher may have added to it. Run must have returned.
func (t *Tournament) WriteFeedback(ctx context.Context, word func(Feedback) string) (count int, err error) {
	if err := t.setEarlierFeedbackAside(); err != nil {
		return 0, err
	}
	folders := t.feedbackFolders()
	all, err := t.gatherFeedback(ctx, func(place int, name, text string) error {
		return writeNew(filepath.Join(folders[place], name), text)
	})
	if err != nil {
		return 0, err
	}
	for place, folder := range folders {
		if err := writeNew(filepath.Join(folder, reportFile), word(all[place])); err != nil {
			return 0, err
		}
		if s := t.entries[place].submitted; s != nil {
			if err := s.WriteTo(filepath.Join(folder, SubmissionFolder)); err != nil {
				return 0, err
			}
		}
	}
	return len(folders), nil
}

// Checked returns the feedback of the submission that PrepareCheck was given. Run must have returned.
func (t *Tournament) Checked(ctx context.Context) (Feedback, error) {
	all, err := t.gatherFeedback(ctx, func(int, string, string) error { return nil })
	if err != nil {
		return Feedback{}, err
	}
	return all[t.placeOf(t.Gauntlet)], nil
}

func (t *Tournament) setEarlierFeedbackAside() error {
	entries, err := os.ReadDir(t.Feedback)
	if err != nil {
		return err
	}
	aside := ""
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") {
			continue
		}
		if aside == "" {
			aside, err = os.MkdirTemp(t.Feedback, ".earlier-")
			if err != nil {
				return err
			}
			t.Reporter.Note(noteEarlier.With(aside))
		}
		if err := os.Rename(filepath.Join(t.Feedback, entry.Name()), filepath.Join(aside, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

// feedbackFolders returns the folder of each entrant that gets one, by its place.
func (t *Tournament) feedbackFolders() map[int]string {
	folders, taken := map[int]string{}, map[string]bool{}
	for place, e := range t.entries {
		if !e.getsFeedback() {
			continue
		}
		name := folderName(e.Name)
		// Some systems take two names that differ by their case for one.
		for number := 2; taken[strings.ToLower(name)]; number++ {
			name = fmt.Sprint(folderName(e.Name), "#", number)
		}
		taken[strings.ToLower(name)] = true
		folders[place] = filepath.Join(t.Feedback, name)
	}
	return folders
}

func (e entry) getsFeedback() bool { return e.hash != "" }

// folderName changes as little of a name as makes it one visible folder on any system.
func folderName(name string) string {
	const maxBytes = 200
	if len(name) > maxBytes {
		name = name[:maxBytes]
	}
	name = strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) || r == unicode.ReplacementChar {
			return '_'
		}
		return r
	}, printable(strings.TrimSuffix(name, "/")))
	if name == "" || name[0] == '.' {
		return "_" + name
	}
	return name
}

func writeNew(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o666)
}

// fileHandler is given a file for the folder of the entrant at a place, by its slash-separated name.
type fileHandler func(place int, name, text string) error

// gatherFeedback reads each game once, hands over each side's files, and returns the feedback by place.
func (t *Tournament) gatherFeedback(ctx context.Context, onFile fileHandler) ([]Feedback, error) {
	all := t.feedbackWithoutGames()
	var numbers []int
	for number := range t.folder.records {
		numbers = append(numbers, number)
	}
	sort.Ints(numbers)
	for _, number := range numbers {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		rec, err := save.Read(t.folder.records[number])
		if err != nil {
			return nil, err
		}
		result, err := t.resultOf(rec)
		if err != nil {
			return nil, errAbout.With(t.folder.records[number], err)
		}
		result = t.seated(result)
		for side, place := range result.places {
			if e := t.entries[place]; !e.getsFeedback() || e.submitted.forfeit() != nil {
				continue
			}
			if err := t.addGame(&all[place], rec, result, board.Side(side), onFile); err != nil {
				return nil, err
			}
		}
	}
	return all, nil
}

func (t *Tournament) feedbackWithoutGames() []Feedback {
	all, ranked := make([]Feedback, len(t.entries)), t.Standings().Ranked()
	for row, standing := range ranked {
		place := t.placeOf(standing.Name)
		f := Feedback{Standings: ranked, Row: row}
		if s := t.entries[place].submitted; s != nil {
			f.IsSubmission, f.Notes, f.Messages = true, s.build.Notes, s.build.Messages
			f.File, _ = s.Chosen() // Its refusal is the build's too.
			if s.refusal != nil {
				f.Refusal = s.refusal.Reason
			}
		}
		all[place] = f
	}
	return all
}

// addGame gives one side its copy of a game, and what its own program printed.
func (t *Tournament) addGame(f *Feedback, stored record.Record, result Result, side board.Side, onFile fileHandler) error {
	place, storedPath := result.places[side], t.folder.records[result.Number]
	// A cause may quote what the other program printed.
	if result.Faults[side.Other()] != nil {
		result.Faults[side.Other()] = errWithheld
	}
	rec, name := result.Record(), filepath.Base(storedPath)
	rec.ID, rec.Date = stored.ID, stored.Date
	if err := onFile(place, path.Join(gamesFolder, name), rec.Text()); err != nil {
		return err
	}
	exchange, err := readExchange(logPath(storedPath, side))
	if err == nil && exchange != "" {
		err = onFile(place, path.Join(outputFolder, strings.TrimSuffix(name, ".txt")+".log"), exchange)
	}
	if err != nil || result.Faults[side] == nil {
		return err
	}
	forfeit := Forfeit{Number: result.Number, Opponent: result.Names[side.Other()], Fault: result.Faults[side]}
	forfeit.LastLines = lastLines(exchange)
	for _, cause := range f.Standings[f.Row].Causes {
		forfeit.IsFirst = forfeit.IsFirst || cause.First == result.Number
	}
	forfeit.Retry = [2]string{path.Join(gamesFolder, name), "mine=./bot"}
	if f.IsSubmission {
		forfeit.Retry[1] = SubmissionFolder
	}
	forfeit.Position = result.Game.Start()
	for _, move := range result.Moves {
		if _, err := forfeit.Position.Play(move); err != nil {
			return err
		}
	}
	f.Forfeits = append(f.Forfeits, forfeit)
	return nil
}

// readExchange returns a log without its last part, which has the teacher's paths.
// It returns "" for a game of release 3af4afe, whose one log mixes both sides.
func readExchange(path string) (string, error) {
	log, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	exchange, _, _ := strings.Cut(string(log), "\n\n")
	return strings.TrimSuffix(exchange, "\n") + "\n", err
}

// lastLines returns the end of what a program itself wrote in an exchange.
func lastLines(exchange string) (last []string) {
	const count = 5
	for _, line := range strings.Split(exchange, "\n") {
		if strings.HasPrefix(line, "! ") || strings.HasPrefix(line, "| ") {
			last = append(last, line[2:])
		}
	}
	if len(last) > count {
		return last[len(last)-count:]
	}
	return last
}
