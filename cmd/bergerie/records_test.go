package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// newHome gives the test an empty data folder, and a way to put files in it.
func newHome(t *testing.T) (put func(name, text string) string) {
	home := t.TempDir()
	t.Setenv("BERGERIE_HOME", home)
	return func(name, text string) string {
		path := filepath.Join(home, name)
		if os.MkdirAll(filepath.Dir(path), 0o755) != nil || os.WriteFile(path, []byte(text), 0o644) != nil {
			t.Fatal("cannot write", path)
		}
		return path
	}
}

const lambWins = "[Size 4x4] c1-b2 b4-a3 b2-c3 a3-b2 c3-b4"

func TestShowChecksAndPrintsARecord(t *testing.T) {
	put := newHome(t)
	put("saves/won.txt", lambWins)
	bergerie("", "show won").expect(t, 0, "1. c1-b2 b4-a3", "4x4:d4,b2:b4:wolves", "lamb won: the lamb has reached")
	bergerie("", "show won --json").expect(t, 0, `"game": "lamb"`, `"winner": "lamb"`, `"c3-b4"`)
	bergerie("", "show --json", put("new.txt", "[Size 6x6]")).expect(t, 0, `"winner": null`, `"moves": []`)
	for _, command := range []string{"show", "replay", "resume"} {
		bergerie("", command, put("bad.txt", "e1-d2\ne1-d2")).expect(t, exitFailed, "bad.txt: line 2, move 1", "no piece on e1")
	}
	bergerie("", "show nothing").expect(t, exitFailed, "nothing: no such file")
	bergerie("", "resume").expect(t, exitFailed, "no unfinished game")
}

func TestScoresComeFromTheArchive(t *testing.T) {
	put := newHome(t)
	bergerie("", "scores --json").expect(t, 0, `"players": []`)
	for i, tags := range []string{"[WolvesMachine level2]", "[WolvesMachine level4][Assisted yes]", "[WolvesName level2]"} {
		put(fmt.Sprintf("archive/%d.txt", i), `[LambName "=1+1"]`+tags+lambWins)
	}
	put("archive/cut.txt", "[Size")
	csv := bergerie("", "scores --csv").
		expect(t, 0, "\n'=1+1,3,3,0,0,3,0,0,0,0,1,false,0,0,0,0,0,,,0,0,0,0,0\n", "\nlevel2,1,0,1,0,0,0,0,1,0,0,true,0,0,0,0,0,,,0,0,0,0,0\n",
			"\nlevel2,1,0,1,0,0,0,0,1,0,0,false,0,0,0,0,0,,,0,0,0,0,0\n")
	if !strings.Contains(csv.errOut, "cut.txt") {
		t.Errorf("the damaged file is not named: %+v", csv)
	}
	bergerie("", "scores --size 8X8").expect(t, 0, "No finished game")
	// Only this win is on a board large enough to count towards the highest level.
	put("archive/large.txt", `[LambName "=1+1"][WolvesMachine level2]`+lambEscapes)
	bergerie("", "scores --json --sort name").expect(t, 0, `"name": "=1+1"`, `"highest_level_beaten": 2`)
	for _, flags := range []string{"--json --csv", "--sort luck", "--game chess", "--size big"} {
		bergerie("", "scores "+flags).expect(t, exitUsage)
	}
}

func TestAResignationIsShownAndCounted(t *testing.T) {
	put := newHome(t)
	path := put("archive/a.txt", "[LambName Ann][WolvesMachine level2][Resigned lamb] e1-d2")
	bergerie("", "show", path).expect(t, 0, "wolves won: lamb resigned")
	bergerie("", "show --json", path).expect(t, 0, `"winner": "wolves"`, `"resigned": "lamb"`)
	bergerie("", "show --json", put("won.txt", lambWins)).expect(t, 0, `"resigned": null`)
	bergerie("", "scores").expect(t, 0, "Resigned\n", " 1\n")
	bergerie("", "scores --json").expect(t, 0, `"resignations": 1`, `"resignations": 0`)
	bergerie("", "scores --csv").expect(t, 0, ",machine,resignations,", "\nAnn,1,0,1,0,0,1,0,0,0,0,false,1,", ",true,0,")
}

func TestOnlyTablesTranslateTheNamesOfPlayers(t *testing.T) {
	put := newHome(t)
	put("saves/a.txt", "[LambName Player 1][WolvesMachine level2] e1-d2")
	put("archive/a.txt", "[LambName Player 1][WolvesMachine level2]"+lambWins)
	for _, c := range []struct{ command, english, french string }{
		{"show a", "level2", "Joueur 1 - niveau 2"},
		{"scores", "level2", "niveau 2"},
		{"tournament lamb level1 random --size 6 --games 2", "random", "hasard"},
		{"buffy stats --runs 1 --strategy intercept", "intercept\"", "interception"},
	} {
		if r := bergerie("", c.command+" --lang fr").expect(t, 0, c.french); strings.Contains(r.out, c.english) {
			t.Errorf("got %s", r.out)
		}
		bergerie("", c.command+" --lang fr --json").expect(t, 0, c.english)
	}
}

func TestWarningsGoToStandardErrorAndIntoJSON(t *testing.T) {
	put := newHome(t)
	const warning = "line 1: the tag Wolfs is unknown"
	path := put("archive/slip.txt", "[Wolfs 2]"+lambWins)
	for _, r := range []result{bergerie("", "show", path), bergerie("", "scores")} {
		if r.status != 0 || !strings.Contains(r.errOut, "warning: "+path+": "+warning) {
			t.Errorf("got %+v", r)
		}
	}
	if r := bergerie("", "show --json --lang fr", path).expect(t, 0, `"`+warning); !strings.Contains(r.errOut, "la balise Wolfs") {
		t.Errorf("got %+v", r)
	}
	bergerie("", "show --json", put("clean.txt", lambWins)).expect(t, 0, `"warnings": []`)
}
