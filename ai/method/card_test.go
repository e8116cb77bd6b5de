package method

import (
	"testing"

	"bergerie/board/lamb"
)

func TestEveryEntryHasAnExampleThatCallsForIt(t *testing.T) {
	table := Stored()
	for i, example := range Examples() {
		advice, found := Advise(example.Position)
		if !found || advice.Move != example.Move || example.Entry != table[i] {
			t.Fatalf("entry %d has %+v", i, example)
		}
		if index, _ := table.entryFor(&example.Position); index != i {
			t.Errorf("entry %d is shown by a position of entry %d", i, index)
		}
	}
}

// readCard does as the card tells its reader: find the shape on any row, mirrored if need be, and look for an exception.
func readCard(card []Figure, p lamb.Position) (move lamb.Move) {
	shape, by := shapeOf(p.Wolves())
	for _, figure := range card {
		drawn, drawnBy := shapeOf(figure.Wolves)
		if drawn != shape {
			continue
		}
		toBoard, hasUsualMove := drawnBy-by, true
		for _, exception := range figure.Exceptions {
			hasUsualMove = hasUsualMove && exception.Move != figure.Move
			for _, square := range exception.Lambs {
				if toBoard.cell(square) == p.Lamb() {
					return toBoard.move(exception.Move)
				}
			}
		}
		if hasUsualMove {
			move = toBoard.move(figure.Move)
		}
	}
	return move
}

func TestTheCardGivesTheMethodsMoveEverywhere(t *testing.T) {
	card := Card()
	covered, err := Stored().adviceByPosition()
	if err != nil || len(covered) == 0 {
		t.Fatal(len(covered), err)
	}
	for p, advice := range covered {
		if got := readCard(card, p); got != advice.Move {
			t.Errorf("%s: the card gives %v, and the method %v", p.String(), got, advice.Move)
		}
	}
}
