package main

import "testing"

// lambEscapes is a whole standard game, which the lamb wins.
const lambEscapes = "e1-d2 h8-g7 d2-c3 g7-h6 c3-b4 b8-c7 b4-a5 h6-g5 a5-b6 g5-h4 b6-a7 h4-g3 a7-b8"

// wolvesTrap is one that the wolves win.
const wolvesTrap = "e1-f2 h8-g7 f2-e1 f8-e7 e1-d2 d8-c7 d2-c1 b8-a7 c1-b2 a7-b6 b2-a3 c7-d6 a3-b4 e7-f6 " +
	"b4-c5 f6-e5 c5-b4 d6-c5 b4-a3 g7-h6 a3-b4 h6-g5 b4-a5 c5-b4"

func TestALevelIsBeatenOnlyOnTheBoard(t *testing.T) {
	put := newHome(t)
	put("archive/1.txt", "[Id f1][LambName A][WolvesMachine level4][Forfeit wolves] 1. e1-d2")
	put("archive/2.txt", "[WolvesName A][LambMachine level5][Forfeit lamb]")
	put("archive/3.txt", "[LambName A][WolvesMachine level3][Resigned wolves] 1. e1-d2")
	put("archive/4.txt", "[LambName A][WolvesMachine level2]"+lambEscapes)
	bergerie("", "scores --csv").expect(t, 0, "\nA,4,4,0,0,3,0,1,0,2,0,false,0,0,0,0,0,2,,0,0,0,0,0\n")
}

func TestABuiltInPlayerIsKnownHoweverItIsSpelt(t *testing.T) {
	for typed, want := range map[string]string{
		"Level3": "level3", "LEVEL3": "level3", "level 3": "level3", "Niveau\u00a03": "level3", "level_3": "level3", "Random": "random",
		"Méthode": "method",
		"TEAM7":   "TEAM7", "DeepWolf": "DeepWolf", "Level 33": "Level 33", "IA1": "IA1",
	} {
		bergerie("", "show --json", fileWith(t, `[WolvesMachine "`+typed+`"] e1-d2`)).expect(t, 0, `"name": "`+want+`"`)
	}
	bergerie("", "show --json", fileWith(t,
		`[Game war][Position "1 1 2 1 5 1 1 9 5 8 14"][Player1Machine "Ia 1"][Player2Machine Fuite]`)).expect(t, 0, `"ia1"`, `"flee"`)
	put := newHome(t)
	put("archive/1.txt", "[LambName A][WolvesMachine Level3]"+lambEscapes)
	put("archive/2.txt", `[LambName A][WolvesMachine "niveau 3"]`+lambEscapes)
	bergerie("", "scores --csv").expect(t, 0, ",3,,0,0,0,0,0\n", "\nlevel3,2,")
}

func TestABotCannotPassForABuiltInPlayer(t *testing.T) {
	need(t, "true")
	bergerie("", "--opponent", "Niveau 3=true").expect(t, exitUsage, "another name")
	bergerie("", "tournament lamb Random Level3=true").expect(t, exitUsage, "another name")
	bergerie("", "tournament lamb Random Level33=true --games 1 --csv").expect(t, 0, "\nrandom,", "\nLevel33,")
}
