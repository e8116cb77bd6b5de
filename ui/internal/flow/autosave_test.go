package flow

import (
	"strings"
	"testing"
	"time"

	"bergerie/save/record"
)

// slowClose is a keeper on a disk such as NFS, where a write ends with a close that waits for the server.
type slowClose struct {
	keeper
	closing chan struct{}
	release chan struct{}
}

func (k slowClose) Write(rec record.Record) {
	k.keeper.Write(rec)
	k.closing <- struct{}{}
	<-k.release
}

func TestAMoveDoesNotWaitForASlowClose(t *testing.T) {
	const hung = 30 * time.Second
	h := open(t, "")
	disk := slowClose{keeper: h.autosave().keeper, closing: make(chan struct{}, 100), release: make(chan struct{})}
	h.autosave().keeper = disk
	moves := strings.Fields(lambEscapes)
	h.play(moves[0])
	<-disk.closing
	watchdog := time.AfterFunc(hung, func() { close(disk.release) })
	for _, move := range moves[1:] {
		h.play(move)
	}
	h.Undo()
	h.Resign()
	if !watchdog.Stop() {
		t.Fatal("a move waited for the disk")
	}
	close(disk.release)
	h.expect(Over, len(moves)-1)
	if archive := h.store.Archive(); len(archive) != 1 || archive[0].Plies != len(moves) || len(h.store.Unfinished()) > 0 {
		t.Errorf("the first result does not stand alone: %+v", archive)
	}
	// The three moves before the last, the ending, the undo and the resignation.
	if writes := len(disk.closing); writes != 4 {
		t.Errorf("%d writes followed the slow one", writes)
	}
}
