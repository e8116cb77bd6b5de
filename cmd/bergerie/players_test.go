//go:build linux && !gccgo

package main

import (
	"path/filepath"
	"strings"
	"testing"
)

// botCommands are the command lines that take a bot as their last argument.
func botCommands(t *testing.T) []string {
	record := fileWith(t, `[Game war][Position "1 1 2 1 5 1 1 9 5 8 14"]`)
	return []string{
		"tournament war random", "war --opponent", "war --play none --against", "retry " + record,
		"war " + record + " --opponent", "resume " + record + " --opponent",
	}
}

func TestEveryCommandRefusesABotWithABuiltInName(t *testing.T) {
	for _, line := range botCommands(t) {
		bergerie("", line, "IA2=true").expect(t, exitUsage, "IA2 is a built-in player: give the bot another name")
		bergerie("", line, "=true").expect(t, exitUsage, `"=true" has no name`)
	}
	bergerie("", "engine --player ia2=true").expect(t, exitUsage, "is not a player")
	bergerie("", "selfplay level1 level2=true").expect(t, exitUsage, "is not a player")
}

func TestEveryCommandKeepsTheEqualsSignsOfACommand(t *testing.T) {
	for _, line := range botCommands(t) {
		bergerie("", line, "x=no-such-program A=1 --depth=3").expect(t, exitFailed, `"no-such-program A=1 --depth=3" cannot be started`)
		if !strings.HasPrefix(line, "retry") {
			bergerie("", line, "sh bot --depth=3").expect(t, exitUsage, `"sh bot --depth=3" has no name`)
		}
	}
	inScratchFolder(t)
	writeProgram(t, "bot", "#!/bin/sh\nread line; echo ready; read line; echo move $A$1\n")
	for player, heard := range map[string]string{"sh bot --depth=3": "--depth=3", "x=env A=1 ./bot": "1", "My Bot=env A=2 ./bot": "2"} {
		bergerie("", "retry", fileWith(t, "e1-d2"), player).expect(t, 0, "< move "+heard+"\n")
	}
	bergerie("", "tournament lamb random --games 1", "x=env A=1 ./bot").expect(t, 0, `x: it played "1"`)
}

func TestNoCommandRunsAPathThatIsGone(t *testing.T) {
	inScratchFolder(t)
	writeProgram(t, "class/other", "")
	for _, line := range botCommands(t) {
		bergerie("", line, "touch MARK x.cpp").expect(t, exitFailed, "no such file")
		if r := bergerie("", line, "class/a=touch MARK"); r.status == 0 || !strings.Contains(r.errOut, "class/a=touch MARK") {
			t.Errorf("%s: got %+v", line, r)
		}
	}
}

func TestASourceFileGivenAsAPlayerIsToldWhatToDo(t *testing.T) {
	inScratchFolder(t)
	writeProgram(t, "group4.cpp", "")
	writeProgram(t, "bot.py", "")
	for _, line := range []string{"tournament war random", "war --opponent"} {
		bergerie("", line, "group4.cpp").expect(t, exitUsage, "write NAME=PATH", "--class DIR")
		bergerie("", line, "bot.py").expect(t, exitUsage, "'mine=python3 bot.py'")
	}
	bergerie("", "tournament war random group4.cpp --lang fr").expect(t, exitUsage, "NOM=CHEMIN")
}

func TestABotsNameKeepsItsCapitals(t *testing.T) {
	dir := t.TempDir()
	bergerie("", "tournament lamb random DeepWolf=false --games 1 --records", dir).expect(t, 0, "First forfeit of DeepWolf")
	bergerie("", "show", filepath.Join(dir, "0001-random-DeepWolf.txt")).expect(t, 0, "random - DeepWolf")
	bergerie("", "--play none --opponent DeepWolf=true --against DeepWolf=false").expect(t, exitUsage, "two bots are named DeepWolf")
}

func TestEveryCommandTakesABuiltInPlayerInAnySpelling(t *testing.T) {
	const notCovered = "the method covers only"
	for _, r := range []result{
		bergerie("bergerie 1 lamb\ngo 1000 4x4:a3,d4:c3:lamb\n", "engine --player Méthode"),
		bergerie("", "selfplay --size 4 Méthode Niveau_1"),
		bergerie("", "tournament lamb --size 4 --games 1 Méthode Niveau_1"),
	} {
		if r.status != 0 || !strings.Contains(r.errOut, notCovered) {
			t.Errorf("got %+v", r)
		}
	}
	bergerie("", "resume --opponent Niveau_1").expect(t, exitUsage, "holds its own settings")
}
