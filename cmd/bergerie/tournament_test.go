package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestATournamentPrintsStandingsAndKeepsRecords(t *testing.T) {
	dir := t.TempDir()
	for again := 0; again < 2; again++ {
		bergerie("", "tournament war random attack random --games 2 --seed 1 --tie both --records", dir).
			expect(t, 0, "1  attack ", "random#2", "2-0-0", "Games: 6 of 6")
	}
	records, _ := filepath.Glob(filepath.Join(dir, "*.txt"))
	if len(records) != 12 {
		t.Fatalf("got %v", records)
	}
	bergerie("", "show --json", records[0]).expect(t, 0, `"game": "war"`, `"winner": "player2"`)
	bergerie("", "tournament lamb level1 random --size 6 --games 2 --json").expect(t, 0, `"standings"`, `"forfeits": 0`, `"draws": 0`)
}

func TestATournamentIsCheckedBeforeAnyGame(t *testing.T) {
	for line, cause := range map[string]string{
		"war ia1": "2 to", "chess a b": "not a game", "war ia1 level2": "ia2", "war ia1 ia2 --size 8": "does not apply",
		"lamb random =x": "NAME=COMMAND", "war ia1 ia2 --tie me": "defender", "war ia1 ia2 --move-time 0s": "1ms",
	} {
		bergerie("", "tournament "+line).expect(t, exitUsage, cause)
	}
	if r := bergerie("", "tournament war ia1 bot=no-such-program-here").expect(t, exitFailed, "cannot be started"); r.out != "" {
		t.Errorf("got %+v", r)
	}
}

func need(t *testing.T, program string) {
	_, err := exec.LookPath(program)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatal(err)
	}
	if err != nil || testing.Short() {
		t.Skip("it needs time, and", program)
	}
}

func TestAForfeitIsExplainedAndRecorded(t *testing.T) {
	need(t, "sh")
	dir := t.TempDir()
	bergerie("", "tournament lamb random --games 1 --records", dir, "x/../../y=echo ready; read a; read b; echo move a1-a2").
		expect(t, 0, `First forfeit of x/../../y: it played "a1-a2"`)
	bergerie("", "show", filepath.Join(dir, "0001-random-x_______y.txt")).
		expect(t, 0, "lamb won: the opponent forfeits", "{x/../../y forfeits: ")
}

func TestTheWarEngineAnswersWithThreeNumbers(t *testing.T) {
	bergerie("bergerie 1 war losses=none tie=both\ngo 500 1 1 2 1 9 1 1 9 2 1 4\n", "engine --player ia2").
		expect(t, 0, "ready\nmove 1 1 4\n")
}

func compileBot(t *testing.T, source string) string {
	need(t, "g++")
	kit, bot := "../../docs/bots/cpp", filepath.Join(t.TempDir(), "bot")
	flags := []string{"-std=c++11", "-Wall", "-Wextra", "-Werror", "-I", kit, "-o", bot}
	if out, err := exec.Command("g++", append(flags, source, kit+"/jeu.cpp", kit+"/main.cpp")...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return bot
}

func TestTheExampleBotsPlayEachOther(t *testing.T) {
	need(t, "python3")
	example := compileBot(t, "../../docs/bots/cpp/ia0.cpp")
	r := bergerie("", "tournament war --games 2 --move-time 1m --json", "cpp="+example, "python=python3 ../../docs/bots/bot.py").
		expect(t, 0)
	if strings.Count(r.out, `"forfeits": 0`) != 2 {
		t.Errorf("got %+v", r)
	}
}

// The student's bot aborts if a strategy is forgotten, or if the referee's position is
// not one that the kit's rules lead to.
func TestTheKitKeepsTheRulesAndEachUnitsStrategy(t *testing.T) {
	student := compileBot(t, "testdata/student.cpp")
	for _, rules := range []string{"", "--losses none --tie both", "--tie defender"} {
		r := bergerie("", "tournament war attack --games 6 --seed 1 --move-time 1m --json "+rules, "student="+student).expect(t, 0)
		if strings.Count(r.out, `"forfeits": 0`) != 2 {
			t.Errorf("%s: got %+v", rules, r)
		}
	}
}
