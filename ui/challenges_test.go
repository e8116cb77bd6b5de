package ui

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"bergerie/ai/challenge"
	"bergerie/ai/coach"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/save/score"
	"bergerie/ui/internal/lang"
)

func (p *player) progress() score.Progress {
	p.Helper()
	progress, err := score.ProgressOf(p.shell.Store, "Player 1")
	if err != nil {
		p.Fatal(err)
	}
	return progress
}

func (p *player) fits() *player {
	p.Helper()
	screen := p.text()
	if rows := strings.Split(screen, "\n"); strings.Contains(screen, "…") || !strings.ContainsAny(rows[22], "└╚") {
		p.Errorf("something does not fit:\n%s", screen)
	}
	return p
}

// fitsBesideTheBoard also asks that neither the exercise's panel nor the keys scroll.
func (p *player) fitsBesideTheBoard() *player {
	p.Helper()
	rows := strings.Split(p.text(), "\n")
	if strings.HasSuffix(rows[2], "█") || strings.HasSuffix(rows[21], "░") {
		p.Errorf("a panel scrolls:\n%s", p.text())
	}
	return p.fits()
}

func TestEveryChallengeIsWonInExactlyItsPar(t *testing.T) {
	skipIfShort(t)
	p := openIn(t, lang.Locale{Language: "fr"}, Options{Seed: 1}).presses("C Enter")
	c := coach.New()
	defer c.Close()
	for i, each := range challenge.All() {
		proof, err := each.Prove(context.Background(), c.Solver())
		if err != nil {
			t.Fatal(err)
		}
		par := coach.WinnersMoves(proof.Par)
		p.sees(fmt.Sprintf("Défi %d sur", i+1)).fitsBesideTheBoard().playsOut().fitsBesideTheBoard()
		p.sees(fmt.Sprintf("Vos coups : %d. Par : %d.", par, par), "Gagné dans le par").presses("Enter")
	}
	p.sees("Défis : Joueur 1", "gagné dans le par").fits()
	if got := p.progress(); len(got.ChallengesInPar) != len(challenge.All()) || len(p.shell.Store.Archive()) > 0 {
		t.Errorf("got %+v, or a challenge was kept as a game", got)
	}
}

func TestAChallengeIsWonAndThenWonInPar(t *testing.T) {
	p := open(t, Options{Seed: 1}).presses("C").sees("The narrow gate  5x6    the lamb      5").clicksOn("One wolf short")
	p.plays("e1-d2 d2-e1").playsOut().sees("and par is 7").reads("Your best: won.")
	p = p.restart(Options{}).presses("Esc C").sees("7  won").seesNo("won in par").clicksOn("One wolf short")
	p.playsOut().sees("Won in par").presses("R").plays("e1-d2 d2-e1").playsOut().reads("Your best: won in par.")
	p.presses("Enter").sees("Challenge 4 of", "Trap the lamb").reads("You are the wolves")
}

func TestHelpOrALosingMoveEarnsNoChallenge(t *testing.T) {
	for name, spoil := range map[string]func(*player){
		"hint":           func(p *player) { p.presses("h") },
		"analysis":       func(p *player) { p.presses("x x") },
		"undo":           func(p *player) { p.answers(true).presses("e y") },
		"hint in replay": func(p *player) { p.answers(true).presses("v End h Esc") },
		"playing on":     func(p *player) { p.answers(true).presses("v Home Right Enter") },
		"losing move":    func(p *player) { p.answers(false).presses("Tab") },
	} {
		p := open(t, Options{Seed: 1}).presses("C").clicksOn("The stray wolf")
		spoil(p)
		p.reads("no longer counts").playsOut().sees("Done, with help")
		if got := p.progress(); len(got.Challenges) > 0 {
			t.Errorf("%s: got %+v", name, got)
		}
		p.presses("R").seesNo("no longer").playsOut().sees("Won in par")
	}
}

func TestTodaysPuzzleAddsADayToTheStreak(t *testing.T) {
	today := time.Now()
	p := open(t, Options{})
	for _, daysAgo := range []int{1, 2, 4} {
		if err := score.NoteDaily(p.shell.Store, "Player 1", today.AddDate(0, 0, -daysAgo)); err != nil {
			t.Fatal(err)
		}
	}
	p.presses("D").sees("Puzzle of "+today.Format(save.DateLayout), "Days in a row: 2.").answers(true).sees("Days in a row: 2.")
	p.presses("h").playsOut().reads("no longer counts").presses("R").playsOut().reads("Solved today. Days in a row: 3.").sees("tomorrow")
	p.presses("R").playsOut().reads("Days in a row: 3.").presses("Enter").sees("Challenge 1 of")
	if got := p.progress(); got.Dailies != 4 || got.Puzzles != 0 || len(p.shell.Store.Exercises()) != 4 {
		t.Errorf("got %+v", got)
	}
}

func TestAnotherDatesPuzzleEarnsNoStreak(t *testing.T) {
	for _, days := range []int{-1, 2} {
		p := open(t, Options{Daily: time.Now().AddDate(0, 0, days)}).reads("It is not today's").playsOut().sees("D sets today's")
		if got := p.progress(); got.Dailies != 0 {
			t.Errorf("got %+v", got)
		}
	}
}

func TestTheExercisesFitInBothLanguages(t *testing.T) {
	skipIfShort(t)
	for _, language := range []string{"en", "fr"} {
		p := openIn(t, lang.Locale{Language: language}, Options{Seed: 1, Daily: time.Date(2001, 2, 3, 0, 0, 0, 0, time.UTC)})
		for _, start := range []string{"", "z Right Enter", "N", "N", "C Down Down Down Down Enter", "C Down Down Down Down Down Enter"} {
			p.presses(start).fitsBesideTheBoard().answers(false).fitsBesideTheBoard().presses("Tab").fitsBesideTheBoard()
			p.playsOut().fitsBesideTheBoard().presses("R").playsOut().fitsBesideTheBoard()
		}
		p.presses("C").fits().presses("Esc K").fits().sees("1! h8-g7", "21. c7-d6", "9! ", "e7-f6").seesNo("░").presses("K").seesNo("21. c7-d6")
	}
}

func TestAGameFromAPositionIsKeptAndBeatsNoLevel(t *testing.T) {
	const text = "8x8:g5,b4,d4,f4:e5:lamb"
	game, err := lamb.GameAt(text)
	if err != nil {
		t.Fatal(err)
	}
	p := open(t, Options{Seed: 1, Game: game, Seats: [2]record.Seat{1: {Machine: "level1"}}}).plays("e5-d6")
	p = p.restart(Options{}).presses("y").plays("d6-c7 c7-b8").sees("You win")
	isAtStart := func() {
		t.Helper()
		if position := p.position(); position.String() != text {
			t.Fatalf("the position is %v:\n%s", &position, p.text())
		}
	}
	p.presses("v Home")
	isAtStart()
	p.presses("Esc R")
	isAtStart()
	archive := p.shell.Store.Archive()
	for _, player := range score.Table(score.Filter(archive, "", ""), score.Orders()[0], func(string) int { return 1 }) {
		if player.BestLevel > 0 || player.Games != 1 {
			t.Errorf("got %+v", player)
		}
	}
	p.onLoop(func() { p.controller().Remember() })
	for _, start := range []func(){func() { p.presses("n y Enter") }, func() { p = p.restart(Options{}) }} {
		start()
		if position := p.position(); position.String() != "8x8:b8,d8,f8,h8:e1:lamb" {
			t.Errorf("the next game starts from %v", &position)
		}
	}
}
