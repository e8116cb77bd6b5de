//go:build !windows

package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"bergerie/ai/arena"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/ui/internal/keys"
)

// botScript writes a bot that prints in colour, and then answers each request by a shell command.
func botScript(t *testing.T, answer string) string {
	path := filepath.Join(t.TempDir(), "bot")
	script := "#!/bin/sh\nread greeting; echo ready\nwhile read word rest; do [ $word = go ] || exit\n" +
		"printf '\\033[31mI [red] think\\033[0m\\n' >&2; " + answer + "\ndone\n"
	if err := os.WriteFile(path, []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	return path
}

func openAgainstBot(t *testing.T, answer string) *player {
	bot, err := arena.Program("mine", botScript(t, answer))
	if err != nil {
		t.Fatal(err)
	}
	seats := [2]record.Seat{{}, {Machine: "mine"}}
	return open(t, Options{Game: lambGame(t, 8), Seats: seats, Bots: [2]*arena.Entrant{bot}, MoveTime: time.Minute})
}

func TestABotPlaysOnScreenAndItsForfeitSaysWhy(t *testing.T) {
	p := openAgainstBot(t, "echo move b8-a7").sees("Bot, mine", "mine prints", "Nothing so far").presses("B").
		sees("No outside bot has played")
	p.presses("9").sees("1. e1-f2 b8-a7").awaits("│ I [red] think ").presses("B").sees("> go 60000 8x8:", "< move b8-a7").presses("Esc")
	p.presses("9").sees("You win").reads("mine forfeits.", `It played "b8-a7": there is no piece on b8.`)
	p.reads("Save, to get a command").presses("s Ctrl-U").types("lost").presses("Enter").awaits("bergerie retry -- lost")
	p.presses("v End").reads("no piece on b8").presses("Esc e y").sees("Lamb to move")
	if archive := p.shell.Store.Archive(); len(archive) != 1 || archive[0].Result() != "lamb" {
		t.Errorf("the archive holds %+v", archive)
	}
}

func TestUndoWhileABotThinksIsNoForfeit(t *testing.T) {
	p := openAgainstBot(t, "sleep 600")
	p.send(keys.Event("9"))
	p.awaits("think ").send(keys.Event("Space"))
	p.sees("thinking").send(keys.Event("e"))
	p.presses("y").sees("Lamb to move").seesNo("forfeits", "1. ")
}

func TestABotIsEnteredInTheDialogAndItsCommandIsNeverStored(t *testing.T) {
	command := botScript(t, "echo move b8-a7")
	p := openLamb(t, 8, "", "level1").presses("t Up").pastes(command).presses("Enter").sees("Bot, bot")
	p.presses("t Up").types("level2=x").presses("Enter").sees("give the bot another name")
	p.presses("Ctrl-U").types("mine=/no/such").presses("Enter").sees("cannot be started")
	p.presses("Ctrl-U").pastes("mine="+command).presses("Enter 9").sees("Bot, mine", "1. e1-f2 b8-a7")
	p = p.restart(Options{}).presses("y").sees("Who plays?", "mine is an outside program")
	err := filepath.Walk(p.shell.Store.Dir, func(path string, _ os.FileInfo, err error) error {
		if data, _ := os.ReadFile(path); strings.Contains(string(data), command) {
			t.Errorf("%s holds the command", path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestBothDialogsReadABotAsTheCommandsDo(t *testing.T) {
	path := botScript(t, `echo move "$A$1"`)
	for text, want := range map[string]string{
		"sh " + path + " --depth=3": `bot forfeits`,
		"DeepWolf=env A=1 " + path:  `DeepWolf forfeits`,
	} {
		openLamb(t, 8, "", "level1").presses("t Up").pastes(text).presses("Enter 9").reads(want, "is not a move")
		p := openLamb(t, 8, "", "").presses("T Down Right Down Right Down Right Down Right Down Right Down Right Down").pastes(text)
		p.send(keys.Event("Enter"))
		p.awaits("Game 4 of 4").settle().presses("Enter End").reads(want, "is not a move")
	}
	for _, toField := range []string{"t Up", "T Down Down Down Down Down Down Down"} {
		p := openLamb(t, 8, "", "level1").presses(toField)
		p.pastes("Level2=true").presses("Enter").sees("give the bot another name")
		p.presses("Ctrl-U").pastes("/gone/a=true").presses("Enter").sees("no such file")
	}
}

func TestATournamentShowsAGameAsItIsPlayed(t *testing.T) {
	gate := filepath.Join(t.TempDir(), "gate")
	command := botScript(t, "while [ ! -e "+gate+" ]; do sleep 0.01; done; exit 3")
	p := openLamb(t, 8, "", "").presses("T Down Right Down Right Down Right Down Right Down Right Down Right Down").
		pastes("mine=" + command)
	p.presses("Down 2 Down 6 0 0 0 0")
	p.send(keys.Event("Enter"))
	p.awaits("as it is played").awaits("Played: 0 of 2").awaits("mine").send(keys.Event("T"))
	p.awaits("watch live").send(keys.Event("w"))
	p.awaits("Bot, mine")
	if err := os.WriteFile(gate, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	p.awaits("Game 2 of 2").settle().presses("Enter End").reads("mine forfeits", "exit status 3")
}

func TestAFolderOfRecordsIsListedAndComesBack(t *testing.T) {
	p := open(t, Options{}).hasFile("t/0001.txt", "[Round 1][LambMachine a][WolvesMachine b][Forfeit wolves] e1-d2 {b forfeits: late}")
	dir := filepath.Join(p.hasFile("t/0002.txt", "e1-e2").hasFile("t/logs/0001.log", "").shell.Store.Dir, "t")
	p = p.restart(Options{Folder: &Folder{Path: dir, Entries: save.List(dir)}}).sees("a - b", "lamb won (forfeit)", "0002", "damaged").
		seesNo("logs")
	p.presses("Enter End").reads("b forfeits: late").presses("Esc").sees("a - b").presses("Down Enter").sees("Damaged file")
}
