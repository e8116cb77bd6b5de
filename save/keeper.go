package save

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"bergerie/board"
	"bergerie/save/record"
)

// longGame is the number of moves from which a game's file is written before its next move.
const longGame = 200

// Keeper saves one game as it is played: among the unfinished games until it
// ends, and then in the archive. Each keeper writes a file of its own, so that
// two programs that go on with the same game do not overwrite each other.
//
// Saving has a quick half, Write, and a slow one, Sync. One goroutine at a time may
// call Sync, while another calls the other methods.
type Keeper struct {
	store  Store
	tidied sync.Once

	mutex sync.Mutex
	// latest is the game as it stands, and journal its file. writeErr says why there is none.
	latest   *record.Record
	journal  *journal
	writeErr error
	// writes counts the calls of Write, and synced is that count at the last Sync that worked.
	writes, synced int
	// origin is the unfinished game that this one goes on from, and originText what it held.
	origin, originText string
	// outdated holds the paths of the keeper's earlier files. They and the origin go once the new one is safe.
	outdated []string

	// ending is a finished game that the archive has yet to take.
	ending *record.Record
	// firstResult is how the game first ended, and takenBack is true if it went on after that.
	firstResult string
	takenBack   bool
	isAside     bool
}

// Keeper returns the keeper for a game that was read from the file origin, or for
// a new one. A game that was set aside is in progress again.
func (s Store) Keeper(origin string) *Keeper {
	k := &Keeper{store: s, latest: &record.Record{}}
	there, errThere := os.Stat(filepath.Dir(origin))
	here, errHere := os.Stat(s.unfinishedDir())
	if origin != "" && errThere == nil && errHere == nil && os.SameFile(here, there) {
		data, _ := readFile(origin)
		k.origin, k.originText = origin, string(data)
		_ = os.Remove(asideMarker(origin))
	}
	return k
}

// Prepare tells the keeper of the game as it was read, so that the first move costs
// no more than any other. Nothing is listed until Write is called.
func (k *Keeper) Prepare(game record.Record) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if game.Outcome.Over {
		k.firstResult, k.takenBack = game.Result(), true
	} else if len(game.Moves) >= longGame {
		k.journal, _ = newJournal(k.store.unfinishedDir(), game) // Write will try again.
	}
}

// Write hands the game to the system, where it outlives the program. It writes only
// what has changed, and does not sync it. Sync reports its errors. The record must have an ID.
func (k *Keeper) Write(game record.Record) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.takenBack = k.takenBack || k.firstResult != "" && !game.Outcome.Over
	if k.takenBack && board.Lookup(game.Extra, firstResultTag) == "" {
		game.Extra = append([]board.Tag{{Name: firstResultTag, Value: k.firstResult}}, game.Extra...)
	}
	if game.Outcome.Over && k.ending == nil {
		k.ending = &game
	}
	if k.firstResult == "" {
		k.firstResult = game.Result()
	}
	k.latest = &game
	k.writes++
	k.writeErr = k.writeJournal()
}

func (k *Keeper) writeJournal() error {
	if k.journal != nil && !k.journal.update(*k.latest) {
		k.dropJournal()
	}
	var err error
	if k.journal == nil {
		k.journal, err = newJournal(k.store.unfinishedDir(), *k.latest)
	}
	if err == nil && k.journal.isHidden() {
		err = k.journal.publish()
	}
	if err != nil {
		return errWrite.With(k.store.unfinishedDir(), plain(err))
	}
	_ = os.Remove(asideMarker(k.journal.path)) // Another copy of the program may have set the game aside.
	return nil
}

func (k *Keeper) dropJournal() {
	if k.journal != nil {
		k.outdated = append(k.outdated, k.journal.path)
	}
	k.journal = nil
}

// Release ends the game's keeping; Sync must follow. A game that is set aside stays
// among the unfinished ones, but is no longer in progress.
func (k *Keeper) Release(setAside bool) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.isAside = k.isAside || setAside
	if k.writes == 0 && k.journal != nil {
		_ = os.Remove(k.journal.path)
		k.journal = nil
	}
}

// Sync tries again any write that failed, enters a finished game in the archive, and
// waits until the disk has it all. It returns nil if the game is safe.
func (k *Keeper) Sync() error {
	k.tidied.Do(k.store.tidy)
	k.mutex.Lock()
	if k.writeErr != nil {
		k.writeErr = k.writeJournal()
	}
	writes, ending, err := k.writes, k.ending, k.writeErr
	// A game that is over, or has no move, needs no file among the unfinished.
	isInProgress := !k.latest.Outcome.Over && len(k.latest.Moves) > 0
	path := k.path()
	k.mutex.Unlock()

	// The slow part holds no lock, so that the next Write does not wait for it.
	if !isInProgress {
		err = nil
	} else if err == nil && writes > k.synced {
		err = k.syncJournal(path)
	}
	var archiveErr error
	if ending != nil {
		archiveErr = k.store.archive(*ending)
	}

	k.mutex.Lock()
	defer k.mutex.Unlock()
	if archiveErr != nil {
		return archiveErr // The file stays, and Unfinished will try the archive again.
	}
	if k.ending == ending {
		k.ending = nil
	}
	if err != nil {
		return err
	}
	if writes > k.synced && writes == k.writes {
		k.removeOutdated(isInProgress)
		k.synced = writes
	}
	if k.isAside {
		return setAside(k.path())
	}
	return nil
}

// path returns the file that holds the game, or "".
func (k *Keeper) path() string {
	if k.journal != nil && !k.journal.isHidden() {
		return k.journal.path
	}
	return k.origin
}

// syncJournal gives the file up if it cannot be synced, since the system may have dropped what was written to it.
func (k *Keeper) syncJournal(path string) error {
	err := syncFile(path)
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return nil // If the file is gone, another program has the game.
	}
	k.mutex.Lock()
	defer k.mutex.Unlock()
	k.dropJournal()
	k.writeErr = errWrite.With(filepath.Dir(path), plain(err))
	return k.writeErr
}

func (k *Keeper) removeOutdated(isInProgress bool) {
	if !isInProgress {
		k.dropJournal()
		k.writeErr = nil
	}
	for _, path := range k.outdated {
		_ = os.Remove(path)
	}
	k.outdated = nil
	removeIfUnchanged(k.origin, k.originText)
	k.origin, k.originText = "", ""
}

// removeIfUnchanged leaves a file alone if another program has gone on in it. It renames
// the file before its last look, so that such a program notices, and writes a new one.
func removeIfUnchanged(path, text string) {
	taken := filepath.Join(filepath.Dir(path), record.NewID()+extension)
	if path != "" && hasText(path, text) && os.Rename(path, taken) == nil && hasText(taken, text) {
		_ = os.Remove(taken)
	}
}

func hasText(path, text string) bool {
	data, err := readFile(path)
	return err == nil && string(data) == text
}
