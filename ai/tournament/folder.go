package tournament

import (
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
	errAbout    board.Message = "%s: %v"
	noteAnother board.Message = "%s already holds a tournament, and this is another: --resume would go on with that one, or print it again"
)

// tournamentTag tells a tournament's records from others in the same folder.
const tournamentTag = "Tournament"

// retryComment leaves the bot's own command to the log, since records are passed around.
const retryComment = "To ask it again: bergerie retry RECORD PLAYER. The whole command is in the game's log."

// folder is where one tournament keeps its records and logs.
type folder struct {
	dir, id string
	// isTemporary is true of one that only serves to give feedback.
	isTemporary bool
	// records has the path of each game that counts, by its number.
	records map[int]string
	tidied  sync.Once
}

// openFolder starts the folder of a new tournament, if its games are to be kept.
func (t *Tournament) openFolder() (err error) {
	if t.Records == "" && t.Feedback == "" && t.checked == nil {
		return nil
	}
	t.folder = &folder{dir: t.Records, id: record.NewID(), isTemporary: t.Records == "", records: map[int]string{}}
	if t.folder.isTemporary {
		t.folder.dir, err = newWorkDir()
		return err
	}
	if plans, _ := readPlans(t.Records); len(plans) > 0 {
		t.Reporter.Note(noteAnother.With(t.Records))
	}
	return t.plan().write(t.Records, t.folder.id)
}

// keep writes a game's record, and then the log of each bot that took part.
func (t *Tournament) keep(result Result) error {
	path, err := t.folder.writeRecord(result)
	if err != nil {
		return err
	}
	t.folder.records[result.Number] = path
	for side, exchange := range result.Logs {
		if exchange == "" {
			continue
		}
		retry := ""
		if player := t.entries[result.places[side]].retryPlayer; result.Faults[side] != nil && player != "" {
			retry = t.RetryCommand(path, player)
		}
		if err := writeLog(logPath(path, board.Side(side)), result.log(board.Side(side), retry)); err != nil {
			return err
		}
	}
	return nil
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
	if f.isTemporary {
		return path, os.WriteFile(path, []byte(rec.Text()), 0o600) // It need not wait for the disk.
	}
	err := save.Create(path, rec)
	if errors.Is(err, save.ErrExists) {
		path = filepath.Join(f.dir, name+"-"+rec.ID+".txt")
		err = save.Create(path, rec)
	}
	return path, err
}

// logPath returns the file of one side's log, from the path of the game's record.
func logPath(recordPath string, side board.Side) string {
	name := fmt.Sprintf("%s.side%d.log", strings.TrimSuffix(filepath.Base(recordPath), ".txt"), side+1)
	return filepath.Join(filepath.Dir(recordPath), "logs", name)
}

// writeLog keeps a log private, since it holds a bot's command and all that the bot printed.
func writeLog(path, log string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(log), 0o600)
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
			if t.Records == "" {
				return nil, true
			}
			if path := t.folder.records[cause.First]; path != "" {
				commands = append(commands, t.RetryCommand(path, player))
			}
		}
	}
	return commands, false
}
