package ui

import (
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
)

func TestEachKeyOfALabelCanBeClicked(t *testing.T) {
	p := openLamb(t, 8, "", "").clicksOn("↑↓ move").clicksOn("→↑↓ move").sees("1. e1-f2")
	p.clicksOn("←→↑↓ move").clicksOn("↓ move").clicksOn("→↑↓ move").sees("d8-e7")
	p.presses("v").clicksOn("→ step").sees("move 1 of 1").clicksOn("- speed").sees("speed 2 of 8")
	p.clicksOn("back to the game").presses("a").clicksOn("sort").sees("Sorted by games").clicksOn("close").seesNo("Scores")
	p.clicksOn("help").clicksOn("↓ scroll").seesNo("║ Wolf and lamb").presses("End").clicksOn("S   ").sees("Language")
}

func TestAFormIsFilledInByMouse(t *testing.T) {
	p := openLamb(t, 8, "", "").clicksOn("new game").clicksOn("Yes ]").clicksOn("Height").types("6")
	p.clicksOn("[ OK").sees("Board 8×6").clicksOn("play the machine")
	p.presses("Down Space").sees("level 2").presses("Esc").sees("Against").seesNo("level 2")
	// Level 5 lies over the buttons, which must not take the click.
	p.clicksOn("level 1").clicksOn("level 5").sees("Against", "level 5").seesNo("level 3")
	p.clicksOn("[ OK").sees("Machine, level 5")
	p.presses("T").clicksOn("[x]").sees("[ ]").clicksOn("Cancel").seesNo("Tournament")
}

func TestButtonsAreReachedByKeys(t *testing.T) {
	p := openLamb(t, 8, "", "").plays("e1-d2").presses("e Right Enter").sees("1. e1-d2").seesNo("Take back")
	p.presses("s Tab Tab Enter").seesNo("Name", "Saved as").presses("s Tab Enter").sees("Saved as")
}

func TestEveryScrollbarCanBeClickedAndDragged(t *testing.T) {
	p := openLamb(t, 8, "", "").presses("?").seesNo("next game").clicks(79, 19).sees("next game")
	p.mouse(79, 19, tcell.Button1).mouse(40, 0, tcell.Button1).mouse(40, 0, tcell.ButtonNone).sees("reaching the top row")
	p.presses("Esc m").seesNo("next game").clicks(79, 19).clicksOn("next game").sees("Battlefield")

	p = openLamb(t, 8, "", "").pastes("e1-d2 b8-a7 d2-e1 d8-c7 e1-d2 f8-e7 d2-e1 h8-g7 e1-d2 a7-b6 d2-e1 c7-d6 e1-d2 b6-a5 d2-e1 d6-c5 e1-d2 e7-f6").seesNo("b8-a7")
	p.clicks(79, 7).sees("b8-a7").mouse(60, 8, tcell.WheelDown).sees("e7-f6")

	p = openRobots(t, "size 3x3")
	for _, letter := range "abcdefghijklmnopqrstuvwxyz" {
		p.hasFile("scenarios/"+string(letter)+".txt", "size 2x2")
	}
	p.presses("l").seesNo("spiral").clicks(77, 19).clicksOn("spiral").sees("15×15")
}

func TestTheMenuStartsWithANewGame(t *testing.T) {
	p := openLamb(t, 8, "", "").presses("m")
	if rows := strings.Split(p.text(), "\n"); !strings.Contains(rows[1], "Game") || !strings.Contains(rows[2], "new game") {
		t.Errorf("the menu is\n%s", p.text())
	}
	p.sees("Play", "Coach").presses("Enter").sees("Leave this game")
}

func TestAPasteIsTextOrMovesAndNeverKeys(t *testing.T) {
	p := open(t, Options{}).pastes("quit").sees("is not a move").pastes("g1-h2\nb8-a7\n").sees("1. g1-h2 b8-a7").seesNo("assisted")
	p.presses("t Tab Tab").pastes("[red]\x1bZoé\n").sees("[red]?Zoé").pastes(strings.Repeat("x", 200)).sees("takes 200 characters")
	p.presses("Tab Tab").pastes("5").sees("no text field").presses("Esc n").pastes("y").sees("Leave this game")
	p.presses("Esc g g").pastes("nnn").sees("Turn 0", "paste is refused")
	openWar(t, "").pastes("2 4 4\n9 4 8\n").sees("97. A2 joins A1", "98. B9 to row 4, col 8")
}
