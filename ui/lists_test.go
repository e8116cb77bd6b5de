package ui

import (
	"fmt"
	"regexp"
	"strconv"
	"testing"

	"bergerie/save"
)

const resignedWar = `[Position "1 1 3 1 7 4 4 2 3 4 5 9 5 4 9"][Resigned player1][Assisted yes]`

func openListsInFrench(t *testing.T) *player {
	return open(t, Options{Look: save.Look{Language: "fr"}})
}

func TestASaveIsRenamedAndStaysSelected(t *testing.T) {
	p := open(t, Options{}).hasFile("saves/apple.txt", "[Date 2026-01-02] a1-b2").hasFile("saves/pear", "[Date 2026-01-01] c1-d2")
	p.presses("l Down r").sees("Rename", "Name  pear").types("a/b").presses("Enter").sees("A name has").presses("Esc")
	p.clicksOn("rename").types("plum").clicksOn("OK").sees("Renamed to plum.").seesNo("pear")
	p.presses("r").sees("Name  plum").types("apple").presses("Enter").sees("Overwrite").presses("n Esc").sees("plum", "apple")
	p.presses("r").types("apple").presses("Enter y").seesNo("plum").presses("Enter").sees("1. c1-d2")
}

func TestRenamingAnAutomaticSaveKeepsACopy(t *testing.T) {
	p := openLamb(t, 8, "", "").plays("e1-d2").hasFile("saves/old.txt", "[Date 2001-01-01] a1-b2")
	p.presses("l End r").sees("Save a copy").types("mine").presses("Enter").sees("Saved as mine.", "(automatic)")
	p.presses("r").sees("Rename", "Name  mine")
}

func TestTheListOfReplaysRenamesTooAndSaysIfItCannot(t *testing.T) {
	p := open(t, Options{}).hasFile("saves/apple.txt", "a1-b2")
	p.presses("v").sees("Saved games").seesNo("Enter load").presses("r").types("pear").presses("Enter").sees("Renamed to pear.")
	p.presses("r").losesFile("saves/pear.txt").types("plum").presses("Enter").sees("Not renamed", "pear.txt")
}

func TestResignationsShowWholeInFullLists(t *testing.T) {
	const longNames = "[LambName Marie-Antoinette][WolvesName Jean-Sébastien Bach][Size 100x100][Resigned wolves]"
	for language, want := range map[string][]string{
		"en": {"wolves resigned", "army A resigned", "Resigned", "army A resigned (assisted)"},
		"fr": {"abandon : loups", "abandon : armée A", "Abandons", "abandon : armée A (avec aide)"},
	} {
		p := open(t, Options{Look: save.Look{Language: language}})
		p.hasFile("saves/a very long name for a game.txt", longNames).hasFile("saves/war.txt", resignedWar).
			hasFile("archive/war.txt", resignedWar)
		for i := 0; i < 30; i++ {
			p.hasFile(fmt.Sprintf("archive/%d.txt", i),
				fmt.Sprintf("[Date 2001-01-01][LambName %d][WolvesMachine level1][Resigned wolves]", i))
		}
		p.hasFile("archive/long.txt", longNames)
		p.presses("l").sees(want[0], want[1]).presses("Esc a").sees(want[2]).presses("Tab").sees(want[3])
	}
}

func TestFrenchListsNameThePlayersInFrench(t *testing.T) {
	const seats = "[LambName Player 1][WolvesMachine level1]"
	english := []string{"level1", "random", "Player"}
	p := openListsInFrench(t).hasFile("unfinished/a.txt", seats+"e1-d2").hasFile("saves/b.txt", "[LambMachine random][WolvesMachine team7]")
	p.hasFile("archive/c.txt", seats+"[Resigned lamb]")
	p = p.restart(Options{Look: save.Look{Language: "fr"}}).sees("Joueur 1 (Agneau) contre niveau 1")
	p.presses("Esc l").sees("Joueur 1-niveau 1", "hasard-team7").seesNo(english...)
	p.presses("Esc a").sees("niveau 1").seesNo(english...).presses("Enter").sees("Joueur 1-niveau 1")
	p.presses("Esc T").sees("hasard", "niveau 5").seesNo(english...)
}

func TestTheNameOfferedForASaveIsInTheScreensLanguage(t *testing.T) {
	openListsInFrench(t).presses("s").sees("Nom  loup-").presses("Esc g s").sees("Nom  guerre-")
	open(t, Options{}).presses("s").sees("Name  lamb-").presses("Esc g s").sees("Name  war-")
}

func TestATournamentListsItsGamesByNumber(t *testing.T) {
	p := open(t, Options{Seed: 1, Game: lambGame(t, 8), Look: save.Look{Language: "fr"}}).resizes(80, 120)
	p.presses("T Down Space Down Down Down Down Space Down Space Down Down").types("10").presses("Enter").sees("hasard-niveau 1").
		seesNo("level", "random")
	rows := regexp.MustCompile(`(\d+) +(?:hasard|niveau \d)-`).FindAllStringSubmatch(p.text(), -1)
	if len(rows) != 60 {
		t.Fatalf("%d games are listed:\n%s", len(rows), p.text())
	}
	for i, row := range rows {
		if row[1] != strconv.Itoa(i+1) {
			t.Fatalf("game %s is in row %d", row[1], i+1)
		}
	}
}
