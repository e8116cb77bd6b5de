package save

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"bergerie/board"
	"bergerie/save/record"
)

const playerSettings = "player"

const errRenaming board.Message = "a renaming needs the tags From, To, Date and Progress"

// Player returns the name of the person who is playing, or "" if none was ever stored.
func (s Store) Player() (string, error) {
	tags, err := s.readSettings(playerSettings)
	return strings.TrimSpace(board.Lookup(tags, "Name")), err
}

// OtherPlayers returns the names of those who have been the player before.
func (s Store) OtherPlayers() []string {
	tags, _ := s.readSettings(playerSettings) // Player reports any damage.
	var names []string
	for _, tag := range tags {
		if strings.HasPrefix(strings.ToLower(tag.Name), "other") {
			names = append(names, tag.Value)
		}
	}
	return names
}

// RememberPlayers stores those names, unless that would overwrite a damaged file.
func (s Store) RememberPlayers(name string, others []string) error {
	if _, err := s.Player(); isDamage(err) {
		return err
	}
	tags := []board.Tag{{Name: "Name", Value: name}}
	for i, other := range others {
		tags = append(tags, board.Tag{Name: "Other" + strconv.Itoa(i+1), Value: other})
	}
	return writeFile(s.settingsPath(playerSettings), record.TagsText(tags...), true)
}

// renaming gives a person's earlier results to a new name. No other file is rewritten, so it
// happens whole or not at all, and someone else may take the old name afterwards.
type renaming struct {
	from, to string
	// It applies to the games played up to date, and to the exercises numbered up to progress.
	date     time.Time
	progress uint64
}

// Renamings holds all that were made, earliest first.
type Renamings []renaming

// RenamePlayer gives all that a person has done so far to another name, which may be in use already.
func (s Store) RenamePlayer(from, to string) error {
	tags := []board.Tag{
		{Name: "From", Value: from}, {Name: "To", Value: to}, {Name: "Date", Value: time.Now().UTC().Format(time.RFC3339Nano)},
		{Name: "Progress", Value: strconv.FormatUint(s.lastNumber(progressFolder), 10)},
	}
	return s.addNumbered(renamingsFolder, record.TagsText(tags...))
}

// Renamings reads them. The error names the first damaged file, and the others still apply.
func (s Store) Renamings() (all Renamings, damage error) {
	for _, file := range s.numbered(renamingsFolder) {
		r, err := readRenaming(file)
		if err == nil {
			all = append(all, r)
		} else if damage == nil {
			damage = err
		}
	}
	return all, damage
}

func readRenaming(file Entry) (renaming, error) {
	if file.Err != nil {
		return renaming{}, file.Err
	}
	tags, _, err := readTags(file.Path)
	if err != nil {
		return renaming{}, errFile.With(file.Path, err)
	}
	date, badDate := time.Parse(time.RFC3339Nano, board.Lookup(tags, "Date"))
	progress, badNumber := strconv.ParseUint(board.Lookup(tags, "Progress"), 10, 63)
	r := renaming{from: board.Lookup(tags, "From"), to: board.Lookup(tags, "To"), date: date, progress: progress}
	if badDate != nil || badNumber != nil || r.from == "" || r.to == "" {
		return renaming{}, errFile.With(file.Path, errRenaming)
	}
	return r, nil
}

// Apply returns a record with the present names of those who played it.
func (all Renamings) Apply(game record.Record) record.Record {
	for _, r := range all {
		for side, seat := range game.Seats {
			if !game.Date.After(r.date) && record.IsSameName(seat.Name, r.from) {
				game.Seats[side].Name = r.to
			}
		}
	}
	return game
}

// nameAfter returns the present name of the person who did the exercise of some number.
func (all Renamings) nameAfter(name string, number uint64) string {
	for _, r := range all {
		if number <= r.progress && record.IsSameName(name, r.from) {
			name = r.to
		}
	}
	return name
}

// Read is the function Read followed by WithPresentNames.
func (s Store) Read(path string) (record.Record, error) {
	game, err := Read(path)
	if err != nil {
		return record.Record{}, err
	}
	return s.WithPresentNames(game, path), nil
}

// WithPresentNames gives a record an id if it has none, and then applies the renamings. A file
// outside the store keeps its names, which may be other people's.
func (s Store) WithPresentNames(game record.Record, path string) record.Record {
	game = game.Identified()
	store, storeErr := os.Stat(s.Dir)
	above, aboveErr := os.Stat(filepath.Join(filepath.Dir(path), ".."))
	if storeErr != nil || aboveErr != nil || !os.SameFile(store, above) {
		return game
	}
	renamings, _ := s.Renamings() // The archive reports any damage.
	return renamings.Apply(game)
}

// renamed lists a folder of games under the present names of their players. A damaged renaming is listed as a damaged game.
func (s Store) renamed(folder string) []Entry {
	entries := s.list(folder)
	renamings, damage := s.Renamings()
	for i := range entries {
		entries[i].Record = renamings.Apply(entries[i].Record)
	}
	if damage != nil && folder == archiveFolder {
		entries = append(entries, Entry{Name: renamingsFolder, Err: damage})
	}
	return entries
}
