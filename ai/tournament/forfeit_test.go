package tournament

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"bergerie/board"
	"bergerie/board/games"
)

// Each pair of lines in the file is a cause as release 3af4afe stored it, and as it is stored now.
func TestEveryReleasedCauseIsReadAsItsCode(t *testing.T) {
	content, err := os.ReadFile("testdata/causes.txt")
	if err != nil {
		t.Fatal(err)
	}
	pairs := strings.Split(strings.TrimSpace(string(content)), "\n\n")
	if len(pairs)+1 != len(releasedCodes) {
		t.Errorf("%d pairs and the text do not cover %d formats", len(pairs), len(releasedCodes))
	}
	for _, pair := range pairs {
		released, current, _ := strings.Cut(pair, "\n")
		fault := decodeFault(released)
		if encodeFault(fault) != current || !reflect.DeepEqual(decodeFault(current), fault) || strings.Contains(fault.Error(), "%!") {
			t.Errorf("%s is read as %q, and stored as %s", released, fault, encodeFault(fault))
		}
	}
}

func TestEveryIllegalMoveHasACode(t *testing.T) {
	moves := []string{"", "up"}
	for from := 0; from < 81; from++ {
		for to := 0; to < 81; to++ {
			moves = append(moves, fmt.Sprintf("%c%d-%c%d", 'a'+from%9, 1+from/9, 'a'+to%9, 1+to/9), fmt.Sprint(from%18, to%10, to/5))
		}
	}
	for _, descriptor := range games.All() {
		game, err := descriptor.Deal(nil, 1)
		if err != nil {
			t.Fatal(err)
		}
		state := game.Start()
		for ply := 0; ply < 4; ply++ {
			var legal string
			for _, move := range moves {
				_, err := state.Clone().Play(move)
				if err == nil {
					legal = move
				} else if stored := encodeFault(err); strings.Contains(stored, textCode) || decodeFault(stored).Error() != err.Error() {
					t.Fatalf("%q is stored as %s", err, stored)
				}
			}
			if _, err := state.Play(legal); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestACauseThatIsNotUnderstoodIsStillAForfeit(t *testing.T) {
	for _, stored := range []string{`["from-a-later-version",3]`, `["late"]`, `["%d %s %v"]`} {
		if fault := decodeFault(stored); fault == nil || fault.Error() != stored {
			t.Errorf("%s: got %v", stored, fault)
		}
	}
	for _, stored := range []string{"", "late", "[]", "[3]", `["late"`} {
		if fault := decodeFault(stored); fault != nil {
			t.Errorf("%s: got %v", stored, fault)
		}
	}
	const ofAnotherGame board.Message = "only %d%% of the sticks are left"
	if fault := decodeFault(encodeFault(ofAnotherGame.With(5))); fault.Error() != "only 5% of the sticks are left" {
		t.Errorf("got %v", fault)
	}
}
