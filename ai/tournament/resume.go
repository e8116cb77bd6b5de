package tournament

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sort"
	"strings"

	"bergerie/board"
	"bergerie/save"
)

const (
	errDiffers       board.Message = "the tournament in %s cannot be resumed: %v"
	errDamagedRecord board.Message = "%v\nMove that file away, and --resume will play its game again."
	errNoLongerBuilt board.Message = "%q has played, and the same sources no longer compile: give the same compiler (CXX) as before"
	noteLate         board.Message = "%q is new: it meets the others"
	noteChanged      board.Message = "%q has changed: its games are played again, and its earlier ones no longer count"
	noteBack         board.Message = "%q is back as it was: its earlier games count again"
	noteNowBuilt     board.Message = "%q could not be built before, and now can: its games are played again"
	noteRemoved      board.Message = "%q is no longer there: its games stay in %s, and no longer count"
	noteResuming     board.Message = "games already played: %d of %d"
)

// storedTournament is what a folder holds of the tournament that is resumed.
type storedTournament struct {
	plan
	// results have neither names nor places, which are known only once the players have been matched with the plan's.
	results []Result
	// played and absent have the indexes of the players whose program was started, and of those that had none.
	played, absent map[int]bool
}

// readStored reads the plan and the games, and refuses other settings.
func (t *Tournament) readStored(ctx context.Context) (*storedTournament, error) {
	p, id, err := t.planToResume()
	if err != nil {
		return nil, err
	}
	if !t.IsSeedChosen {
		t.Seed = p.Seed
	}
	if err := p.difference(t.plan()); err != nil {
		return nil, errDiffers.With(t.Records, err)
	}
	t.folder = &folder{dir: t.Records, id: id, records: map[int]string{}}
	t.schedule = newSchedule(p, t.Games, asStored(t.Gauntlet), nil)
	files, err := os.ReadDir(t.Records)
	if err != nil {
		return nil, err
	}
	stored := &storedTournament{plan: p, played: map[int]bool{}, absent: map[int]bool{}}
	for _, file := range files {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if file.IsDir() || strings.HasPrefix(file.Name(), ".") || filepath.Ext(file.Name()) != ".txt" {
			continue
		}
		if err := t.readRecord(stored, filepath.Join(t.Records, file.Name())); err != nil {
			return nil, errDamagedRecord.With(err)
		}
	}
	return stored, nil
}

// readRecord passes over a game from elsewhere, and over a copy of one already read.
func (t *Tournament) readRecord(stored *storedTournament, path string) error {
	rec, err := save.Read(path)
	if err != nil || board.Lookup(rec.Extra, tournamentTag) != t.folder.id {
		return err
	}
	result, err := t.resultOf(rec)
	if err != nil {
		return errAbout.With(path, err)
	}
	if t.folder.records[result.Number] != "" {
		return nil
	}
	t.folder.records[result.Number] = path
	_, players := t.schedule.players(result.Number)
	for side, player := range players {
		if isAbsence(result.Faults[side]) {
			stored.absent[player] = true
		} else {
			stored.played[player] = true
		}
	}
	result.Game, result.Moves = nil, nil // There may be many, and the standings need neither.
	stored.results = append(stored.results, result)
	return nil
}

// resume matches the entries with the plan's players, adds a stage if they differ, and counts the
// games between those that are still there. No record is changed, so an interruption loses nothing.
func (t *Tournament) resume(stored *storedTournament) error {
	before := stored.stages()[len(stored.stages())-1]
	stages, present := stored.stages(), t.matchPlayers(stored, before)
	places := make([]int, len(stored.Entrants))
	for player := range places {
		places[player] = gone
	}
	for place, player := range present {
		places[player] = place
	}
	for _, player := range before {
		if name := stored.Entrants[player].Name; places[player] == gone && !stored.hasName(present, name) {
			t.Reporter.Note(noteRemoved.With(name, t.Records))
		}
	}
	sort.Ints(present)
	isChanged := len(present) != len(before) || !containsAll(before, present)
	if isChanged {
		stored.Stages = append(stages, present)
	}
	t.schedule = newSchedule(stored.plan, t.Games, asStored(t.Gauntlet), places)
	t.countStored(stored)
	if err := t.checkStillBuilt(stored); err != nil {
		return errDiffers.With(t.Records, err)
	}
	t.Reporter.Note(noteResuming.With(t.standings.Played(), t.Total()))
	if !isChanged {
		return nil
	}
	return stored.write(t.Records, t.folder.id)
}

// matchPlayers returns each entry's index in the plan, to which it adds those that are new. It says what has changed.
func (t *Tournament) matchPlayers(stored *storedTournament, before []int) (present []int) {
	for place, now := range t.plan().Entrants {
		player := stored.find(now)
		isNowBuilt := stored.absent[player] && t.entries[place].submitted.forfeit() == nil
		switch {
		case isNowBuilt:
			t.Reporter.Note(noteNowBuilt.With(now.Name))
		case player == gone && stored.hasName(before, now.Name):
			t.Reporter.Note(noteChanged.With(now.Name))
		case player == gone:
			t.Reporter.Note(noteLate.With(now.Name))
		case !containsAll(before, []int{player}):
			t.Reporter.Note(noteBack.With(now.Name))
		}
		if player == gone || isNowBuilt {
			player = len(stored.Entrants)
			stored.Entrants = append(stored.Entrants, now)
		}
		present = append(present, player)
	}
	return present
}

// find returns the latest index of a player with the same name and program, or gone.
func (p plan) find(now plannedPlayer) int {
	for index := len(p.Entrants) - 1; index >= 0; index-- {
		old := p.Entrants[index]
		if old.Name == now.Name && old.Hash == now.Hash && (old.Program == "" || old.Program == now.Program) {
			return index
		}
	}
	return gone
}

func (p plan) hasName(players []int, name string) bool {
	for _, player := range players {
		if p.Entrants[player].Name == name {
			return true
		}
	}
	return false
}

// containsAll reports whether a sorted list holds some numbers.
func containsAll(sorted, numbers []int) bool {
	for _, number := range numbers {
		if at := sort.SearchInts(sorted, number); at == len(sorted) || sorted[at] != number {
			return false
		}
	}
	return true
}

func (t *Tournament) countStored(stored *storedTournament) {
	t.resumed = map[int]bool{}
	for _, result := range stored.results {
		if !t.schedule.counts(result.Number) {
			delete(t.folder.records, result.Number)
			continue
		}
		t.resumed[result.Number] = true
		t.standings.Add(t.seated(result))
	}
}

// seated gives a result that was read its names and places.
func (t *Tournament) seated(result Result) Result {
	result.round, result.places = t.schedule.find(result.Number)
	for side, place := range result.places {
		result.Names[side] = t.entries[place].Name
		// A record has the details of a refusal in English only.
		if fault := t.entries[place].submitted.forfeit(); fault != nil && errors.Is(result.Faults[side], errRefused) {
			result.Faults[side] = fault
		}
	}
	return result
}

// checkStillBuilt keeps a group from forfeiting its last games because the teacher's compiler has changed.
func (t *Tournament) checkStillBuilt(stored *storedTournament) error {
	for player, place := range t.schedule.places {
		if place == gone || !stored.played[player] || t.standings.Played() == t.Total() {
			continue
		}
		if e := t.entries[place]; e.submitted.forfeit() == errNotCompiled {
			return errNoLongerBuilt.With(e.Name)
		}
	}
	return nil
}
