package tournament

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
	"unicode"

	"bergerie/board"
	"bergerie/save"
	"bergerie/save/record"
)

const (
	errDiffers       board.Message = "the tournament in %s cannot be resumed: %v"
	errAbout         board.Message = "%s: %v"
	errDamagedRecord board.Message = "%v\nMove that file away, and --resume will play its game again."
	noteAnother      board.Message = "%s already holds a tournament, and this is another: --resume would go on with that one, or print it again"
	noteResuming     board.Message = "games already played: %d of %d"
)

// tournamentTag tells a tournament's records from others in the same folder.
const tournamentTag = "Tournament"

// retryComment leaves the bot's own command to the log, since records are passed around.
const retryComment = "To ask it again: bergerie retry RECORD PLAYER. The whole command is in the game's log."

// folder is where one tournament keeps its records and logs.
type folder struct {
	dir, id string
	// forfeits has the record of each game that was forfeited, by its number.
	forfeits map[int]string
	tidied   sync.Once
}

// openFolder starts a tournament's folder or, to resume, counts the games that it holds.
func (t *Tournament) openFolder(ctx context.Context) error {
	if t.Records == "" {
		return nil
	}
	t.folder = &folder{dir: t.Records, id: record.NewID(), forfeits: map[int]string{}}
	if t.Resume {
		return t.resume(ctx)
	}
	if plans, _ := readPlans(t.Records); len(plans) > 0 {
		t.Reporter.Note(noteAnother.With(t.Records))
	}
	return t.plan().write(t.Records, t.folder.id)
}

func (t *Tournament) resume(ctx context.Context) error {
	stored, id, err := t.planToResume()
	if err != nil {
		return err
	}
	t.folder.id = id
	if !t.IsSeedChosen {
		t.Seed = stored.Seed
	}
	if err := stored.difference(t.plan()); err != nil {
		return errDiffers.With(t.Records, err)
	}
	if err := t.countRecords(ctx); err != nil {
		return err
	}
	t.Reporter.Note(noteResuming.With(t.standings.Played(), t.Total()))
	return nil
}

func (t *Tournament) countRecords(ctx context.Context) error {
	files, err := os.ReadDir(t.Records)
	if err != nil {
		return err
	}
	t.resumed = map[int]bool{}
	for _, file := range files {
		if err := ctx.Err(); err != nil {
			return err
		}
		if file.IsDir() || strings.HasPrefix(file.Name(), ".") || filepath.Ext(file.Name()) != ".txt" {
			continue
		}
		if err := t.countRecord(filepath.Join(t.Records, file.Name())); err != nil {
			return errDamagedRecord.With(err)
		}
	}
	return nil
}

// countRecord passes over a game from elsewhere, and over a copy of one already counted.
func (t *Tournament) countRecord(path string) error {
	rec, err := save.Read(path)
	if err != nil || board.Lookup(rec.Extra, tournamentTag) != t.folder.id {
		return err
	}
	result, err := t.resultOf(rec)
	if err != nil {
		return errAbout.With(path, err)
	}
	if t.resumed[result.Number] {
		return nil
	}
	t.resumed[result.Number] = true
	t.standings.Add(result)
	if result.Outcome.Why == board.Forfeit {
		t.folder.forfeits[result.Number] = path
	}
	return nil
}

// keep writes a game's record and then, if a bot took part, its log.
func (t *Tournament) keep(result Result) error {
	path, err := t.folder.writeRecord(result)
	if err != nil {
		return err
	}
	var retries [2]string
	for side, fault := range result.Faults {
		if fault == nil {
			continue
		}
		t.folder.forfeits[result.Number] = path
		if player := t.entries[result.places[side]].retryPlayer; player != "" {
			retries[side] = t.RetryCommand(path, player)
		}
	}
	if result.Logs != [2]string{} || result.Outcome.Why == board.Forfeit {
		err = t.folder.writeLog(strings.TrimSuffix(filepath.Base(path), ".txt"), result.log(retries))
	}
	return err
}

// writeRecord leaves alone a record of the same name from an earlier tournament. It returns the path.
func (f *folder) writeRecord(result Result) (string, error) {
	f.tidied.Do(func() { save.RemoveOldDrafts(f.dir) })
	rec := result.Record()
	rec.ID = record.NewID()
	rec.Date = time.Now().Truncate(time.Second)
	rec.Extra = append(rec.Extra, board.Tag{Name: tournamentTag, Value: f.id})
	if result.Outcome.Why == board.Forfeit && result.Logs[result.Outcome.Winner.Other()] != "" {
		rec.Comments = append(rec.Comments, record.Comment{Ply: len(result.Moves), Text: retryComment})
	}
	name := fmt.Sprintf("%04d-%s-%s", result.Number, fileWord(rec.Seats[0].Machine), fileWord(rec.Seats[1].Machine))
	path := filepath.Join(f.dir, name+".txt")
	err := save.Create(path, rec)
	if errors.Is(err, save.ErrExists) {
		path = filepath.Join(f.dir, name+"-"+rec.ID+".txt")
		err = save.Create(path, rec)
	}
	return path, err
}

// writeLog keeps a log private, since it holds a bot's command and all that the bot printed.
func (f *folder) writeLog(name, log string) error {
	logs := filepath.Join(f.dir, "logs")
	if err := os.MkdirAll(logs, 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(logs, name+".log"), []byte(log), 0o600)
}

// fileWord makes a name fit to be a part of a file's name on any system.
func fileWord(name string) string {
	return strings.Map(func(r rune) rune {
		if r < unicode.MaxLatin1 && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return r
		}
		return '_'
	}, board.Excerpt(name))
}

// Retries returns the command that repeats the first forfeit of each player and cause, in the order of the standings.
// Without a folder of records there is none, and needsRecords tells whether there would have been. Run must have returned.
func (t *Tournament) Retries() (commands []string, needsRecords bool) {
	for _, standing := range t.Standings().Ranked() {
		player := t.entries[t.placeOf(standing.Name)].retryPlayer
		if player == "" {
			continue
		}
		for _, cause := range standing.Causes {
			if t.folder == nil {
				return nil, true
			}
			if path := t.folder.forfeits[cause.First]; path != "" {
				commands = append(commands, t.RetryCommand(path, player))
			}
		}
	}
	return commands, false
}
