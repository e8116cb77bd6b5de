package buffyview

import (
	"reflect"
	"testing"

	"bergerie/board/buffy"
	"bergerie/board/buffy/model"
)

func TestOnlyTheOldestPicturesAreDropped(t *testing.T) {
	setup := buffy.DefaultSetup()
	setup.Vampires, setup.Humans = 0, 9
	field, err := model.Experiment{Experiment: buffy.Experiment{Setup: setup}}.Start(0)
	if err != nil {
		t.Fatal(err)
	}
	h := newHistory(field, 35)
	var seen [][]piece
	for turn := 0; turn <= 10; turn++ {
		h.show(turn)
		seen = append(seen, h.pieces())
	}
	h.show(0)
	if h.shown != 8 || !reflect.DeepEqual(h.pieces(), seen[8]) || reflect.DeepEqual(seen[8], seen[10]) || len(h.counts[buffy.Human]) != 11 {
		t.Errorf("turn %d is shown, with %v", h.shown, h.pieces())
	}
}
