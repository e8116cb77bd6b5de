package main

import (
	"os"
	"path/filepath"
	"strings"

	"bergerie/ai/arena"
	"bergerie/board"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/ui/report"
)

const (
	errDiffers       board.Message = "the tournament in %s cannot be resumed: %v"
	errAbout         board.Message = "%s: %v"
	errDamagedRecord board.Message = "%v\nMove that file away, and --resume will play its game again."
	noteAnother      board.Message = "%s already holds a tournament, and this is another: --resume would go on with that one, or print it again"
	noteCanResume    board.Message = "give the same command with --resume to play the rest"
	noteResuming     board.Message = "games already played: %d of %d"
)

// openRecords starts a tournament's folder or, for --resume, counts the games that it holds.
func (c *tournamentCommand) openRecords(standings *arena.Standings) error {
	if c.records == "" {
		return nil
	}
	c.KeepLogs = true
	c.folder = &recordFolder{dir: c.records, id: record.NewID(), forfeits: map[int]string{}}
	if !c.resume {
		if plans, _ := readPlans(c.records); len(plans) > 0 {
			complain(c.Command, noteAnother.With(c.records))
		}
		return c.plan().write(c.records, c.folder.id)
	}
	stored, id, err := c.planToResume()
	if err != nil {
		return err
	}
	c.folder.id = id
	if !anyChanged(c.Command, "seed") {
		c.Seed = stored.Seed
	}
	if err := stored.difference(c.plan()); err != nil {
		return errDiffers.With(c.records, err)
	}
	if err := c.countRecords(standings); err != nil {
		return err
	}
	complain(c.Command, noteResuming.With(standings.Played(), c.Total()))
	return nil
}

func (c *tournamentCommand) countRecords(standings *arena.Standings) error {
	files, err := os.ReadDir(c.records)
	if err != nil {
		return err
	}
	c.Skip = map[int]bool{}
	for _, file := range files {
		if err := interruption(c.Command); err != nil {
			return err
		}
		if file.IsDir() || strings.HasPrefix(file.Name(), ".") || filepath.Ext(file.Name()) != ".txt" {
			continue
		}
		if err := c.countRecord(filepath.Join(c.records, file.Name()), standings); err != nil {
			return errDamagedRecord.With(err)
		}
	}
	return nil
}

// countRecord passes over a game from elsewhere, and over a copy of one already counted.
func (c *tournamentCommand) countRecord(path string, standings *arena.Standings) error {
	rec, err := save.Read(path)
	if err != nil || board.Lookup(rec.Extra, tournamentTag) != c.folder.id {
		return err
	}
	r, err := report.TournamentResult(&c.Tournament, rec)
	if err != nil {
		return errAbout.With(path, err)
	}
	if c.Skip[r.Number] {
		return nil
	}
	c.Skip[r.Number] = true
	standings.Add(r)
	if r.Forfeit != nil {
		c.folder.forfeits[r.Number] = path
	}
	return nil
}
