package ui

import (
	"testing"

	"bergerie/save"
)

func openRobots(t *testing.T, scenario string) *player {
	world, err := save.ParseScenario([]byte(scenario))
	if err != nil {
		t.Fatal(err)
	}
	return open(t, Options{Tab: "robots", World: world, Seed: 1})
}

func TestTheRobotsTabOpensOnALivelyWorld(t *testing.T) {
	open(t, Options{}).presses("g g g").sees("Closed world", "████████", "P→", "!↓", "?→", "&→", "hurried").rushes("n Enter Space Space").
		sees("Turn 3")
}

func TestASelectedRobotIsFollowedAndExplainsItself(t *testing.T) {
	p := openRobots(t, "size 9x9\nhurried 9 9\nfriendly 1 1").presses("o n").
		sees("Cell 9, 8", "Robot 1: hurried", "Heading north, speed 1", "it turned left")
	p.presses("o").sees("Friend: 1, at 9, 8", "towards its friend").seesNo("•").presses("V n").sees("•")
}

func TestEditingByKeysAndByMouse(t *testing.T) {
	p := openRobots(t, "size 5x5").presses("j").sees("no robot under").presses("3 j > >").sees("P↓", "speed 3")
	p.presses("Delete").seesNo("P↓").clicks(12, 5).clicks(12, 5).sees("Edit this cell")
	p.presses("Right").clicksOn("east").clicksOn("south").clicksOn("[ OK").sees("?↓", "Robot 2: crazy")
}

func TestANewWorldRepeatsUnderItsSeed(t *testing.T) {
	p := openRobots(t, "size 3x3").presses("N Enter").sees("holds 0 to 9 robots").presses("Esc N 9 Tab Right Up Up 7 Enter n n").
		sees("Torus 9×9", "World no. 7")
	before := p.text()
	p.presses("N Up 7 Enter n n").seesAgain(before)
}

func TestScenariosAreSavedAndLoaded(t *testing.T) {
	p := openRobots(t, "size 4x3\npolite 1 1 south").presses("s").types("mine").presses("Enter").sees("Saved as mine")
	p.hasFile("scenarios/bad.txt", "size 2\nlazy 1 1").presses("l").clicksOn("bad").sees("Damaged file").presses("Esc").clicksOn("spiral").
		sees("15×15")
	p.presses("l").clicksOn("mine").sees("4×3", "P↓")
}

func TestAFixedRobotIsGivenNoHeading(t *testing.T) {
	openRobots(t, "size 9x9\nfixed 2 2").presses("o").sees("Robot 1: fixed").seesNo("Heading")
}

func TestTheLegendExplainsTheWorldAsFarAsThereIsRoom(t *testing.T) {
	p := openRobots(t, "size 9x9").sees("3 P polite   gives way", "→ its heading", "[] cursor", "The edge is a wall").seesNo("•")
	p.presses("V").sees("• where it has just been", "The edge is a wall")
	p.presses("?").sees("3 P polite: goes straight").presses("Esc")
	p.resizes(200, 55).sees("right at the edge", "one robot after", "the way that a robot faces", "these trails", "This world is closed")
	openRobots(t, "size 9x9\nworld torus").sees("Opposite edges join").resizes(200, 55).sees("This world is a torus")
}

func TestTheRobotsLeaveTheSharedKeysToTheirMeanings(t *testing.T) {
	p := openRobots(t, "size 5x5\npolite 3 3")
	for _, key := range []string{"u", "x", "r", "d", "t"} {
		p.presses(key).sees(key+" does nothing here", "P→")
	}
}
