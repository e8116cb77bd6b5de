package arena

import (
	"errors"
	"testing"

	"bergerie/ai"
	"bergerie/board/war"
)

func TestASlipIsNamedOnlyIfTheMoveWouldBeLegalWithoutIt(t *testing.T) {
	// In the kit's terms, unit 1 is at x = 5, y = 1.
	position, err := war.ParsePosition(war.Rules{}, "1 1 2 1 9 2 6 9 2 8 14")
	if err != nil {
		t.Fatal(err)
	}
	for move, want := range map[string]error{
		"1 3 10": ErrKitFromOne, "1 7 2": ErrKitSwapped, "1 10 3": ErrKitFromOneSwapped,
		"1 8 13": nil, "9 3 10": nil, "257 3 10": nil,
	} {
		_, fault := play(war.NewState(position), ai.Choice{Move: move})
		for _, slip := range []error{ErrKitFromOne, ErrKitSwapped, ErrKitFromOneSwapped} {
			if !errors.Is(fault, ErrKitCell) || errors.Is(fault, slip) != (slip == want) {
				t.Errorf("%s: got %v", move, fault)
			}
		}
	}
}
