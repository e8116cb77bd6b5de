package escape

import (
	"testing"

	"bergerie/ai/solve/internal/solvetest"
	"bergerie/ai/solve/internal/work"
	"bergerie/board/lamb"
)

func TestASearchKeepsToItsContext(t *testing.T) {
	p := solvetest.Start(t, 13, 14, 0, lamb.Lamb)
	found, _ := Find(solvetest.Countdown(1), &p, Effort{Nodes: 1 << 20}, &work.Progress{})
	notes := 0
	for i := range found.leaves {
		notes += found.leaves[i].used
	}
	if notes > 2*nodesPerCheck {
		t.Errorf("it made %d notes", notes)
	}
}
