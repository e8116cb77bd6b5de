package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
	"unicode"

	"bergerie/ai/arena"
	"bergerie/board"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/ui/report"
)

// tournamentTag tells a tournament's records from others in the same folder.
const tournamentTag = "Tournament"

// retryComment leaves the bot's own command to the log, since records are passed around.
const retryComment = "To ask it again: bergerie retry RECORD PLAYER. The whole command is in the game's log."

// recordFolder keeps one tournament's records and logs.
type recordFolder struct {
	dir, id string
	// forfeits has the record of each game that was forfeited, by its number.
	forfeits map[int]string
	tidied   sync.Once
}

// keep writes a game's record, beside any of the same name from an earlier tournament, and then its log.
func (f *recordFolder) keep(t *arena.Tournament, r arena.Result, retryCommand func(rec string, place int) string) error {
	f.tidied.Do(func() { save.RemoveOldDrafts(f.dir) })
	rec := report.TournamentRecord(t, r)
	rec.ID, rec.Date = record.NewID(), time.Now().Truncate(time.Second)
	rec.Extra = append(rec.Extra, board.Tag{Name: tournamentTag, Value: f.id})
	if r.Forfeit != nil && r.Logs[r.Outcome.Winner.Other()] != "" {
		rec.Comments = append(rec.Comments, record.Comment{Ply: len(r.Moves), Text: retryComment})
	}
	name := fmt.Sprintf("%04d-%s-%s", r.Number, fileWord(rec.Seats[0].Machine), fileWord(rec.Seats[1].Machine))
	err := save.Create(filepath.Join(f.dir, name+".txt"), rec)
	if errors.Is(err, save.ErrExists) {
		name += "-" + rec.ID
		err = save.Create(filepath.Join(f.dir, name+".txt"), rec)
	}
	if err != nil {
		return err
	}
	path := filepath.Join(f.dir, name+".txt")
	var retries [2]string
	for side, fault := range r.Faults() {
		if fault != nil {
			f.forfeits[r.Number] = path
			retries[side] = retryCommand(path, r.Entrants[side])
		}
	}
	if r.Logs == [2]string{} && r.Forfeit == nil {
		return nil
	}
	return f.writeLog(name, report.GameLog(t, r, retries))
}

// writeLog keeps a log private, since it holds a bot's command and all that the bot printed.
func (f *recordFolder) writeLog(name, log string) error {
	logs := filepath.Join(f.dir, "logs")
	if err := os.MkdirAll(logs, 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(logs, name+".log"), []byte(log), 0o600)
}

func fileWord(name string) string {
	return strings.Map(func(r rune) rune {
		if r < unicode.MaxLatin1 && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return r
		}
		return '_'
	}, board.Excerpt(name))
}
