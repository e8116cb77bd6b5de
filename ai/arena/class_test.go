package arena

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/war"
)

func TestSidesAndFirstMovesAreAsEvenAsTheyCanBe(t *testing.T) {
	for players := 2; players <= 9; players++ {
		for games := 1; games <= 4; games++ {
			tournament := warTournament(games, make([]*Entrant, players)...)
			sides, firsts := make([]int, players), make([]int, players)
			for number := 1; number <= tournament.Total(); number++ {
				r := tournament.Planned(number)
				first := r.Game.Start().Turn()
				sides[r.Entrants[0]]++
				sides[r.Entrants[1]]--
				firsts[r.Entrants[first]]++
				firsts[r.Entrants[first.Other()]]--
			}
			for _, excess := range append(sides, firsts...) {
				if excess*excess > 1 || (excess == 0) != tournament.EvenSides() {
					t.Fatalf("%d players, %d games: sides %v, first moves %v", players, games, sides, firsts)
				}
			}
		}
	}
}

func TestNobodyWinsAGameForWhichNeitherGetsReady(t *testing.T) {
	silent, _ := script(t, "exit 1")
	_, ranked := playAll(t, warTournament(2, silent, Absent("broken", errors.New("broken")), randomEntrant("random")))
	for _, row := range ranked[1:] {
		if row.Score != (Score{Losses: 4}) || len(row.Causes) != 1 || row.Causes[0].Count != 4 || row.Causes[0].First != 1 {
			t.Errorf("got %+v", row)
		}
	}
	// Each has lost two games to random, which with the made-up draw is odds of 5 to 1: 280 points.
	if ranked[0].Wins != 4 || ranked[0].Elo != 1686 || ranked[1].Elo != 1407 || ranked[2].Elo != 1407 {
		t.Errorf("got %+v", ranked)
	}
}

func TestEachMoveIsAnnouncedAndSkippedGamesAreNotPlayed(t *testing.T) {
	tournament := warTournament(2, randomEntrant("a"), randomEntrant("b"))
	tournament.Skip = map[int]bool{1: true}
	var seen []Result
	tournament.Moved = func(r Result) { seen = append(seen, r) }
	results, _ := playAll(t, tournament)
	if results[0].Number != 0 || len(seen) != len(results[1].Moves)+1 || len(seen[0].Moves) != 0 || len(seen[3].Moves) != 3 {
		t.Errorf("%d announcements for %+v", len(seen), results)
	}
}

func TestALogKeepsTheStartAndTheEndOfAFlood(t *testing.T) {
	entrant, _ := script(t, "read a; echo hello; echo ready; read b; seq 100000 >&2; printf last >&2; exit 1")
	tournament := warTournament(1, entrant, randomEntrant("random"))
	tournament.KeepLogs = true
	results, _ := playAll(t, tournament)
	log := results[0].Logs[0]
	for _, part := range []string{"> bergerie 1 war", "| hello\n< ready\n> go 60000 ", "! 1\n", "[lines left out: ", "! 100000\n! last\n"} {
		if !strings.Contains(log, part) {
			t.Errorf("%q is missing", part)
		}
	}
	if len(log) > 2*logPart+100 || results[0].Logs[1] != "" {
		t.Errorf("the log has %d bytes", len(log))
	}
}

func TestAnIllegalMoveIsGivenInTheKitsTermsToo(t *testing.T) {
	game := war.GameFrom(war.Deal(war.Rules{}, 1))
	for move, want := range map[string]string{
		"1 9 3": "x_final = 2, y_final = 8)", "0 0 0": "did not fill in", "1 0 0": "are -1", "0 2 2": "gives a unit", "up": "like 3 4 5",
	} {
		entrant, _ := script(t, "read a; echo ready; read b; echo move "+move+"; read c")
		session, err := entrant.Opponent(time.Minute, nil).Open(context.Background(), game, 0)
		if err != nil {
			t.Fatal(err)
		}
		_, err = session.Choose(context.Background(), ai.Request{State: game.Start()})
		session.Close()
		if !errors.Is(err, ErrIllegal) || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v", move, err)
		}
	}
}

func TestARetryAsksTheEarlierPositionsOfTheSameSideFirst(t *testing.T) {
	start, _ := war.ParsePosition(war.Rules{}, "1 1 2 1 9 1 1 9 2 8 14")
	var game board.Game = war.GameFrom(start)
	retry := Retry{Game: game, Moves: []string{"1:1,2", "9:8,13"}, MoveTime: time.Minute, ReadyTime: time.Minute}
	entrant, _ := script(t, "read a; echo ready; read b; echo move 1 1 3; read c; exit 3")
	verdict, err := retry.Run(context.Background(), entrant, nil)
	if err != nil || verdict.Ply != 2 || !verdict.Differs || !errors.Is(verdict.Fault, ErrExited) {
		t.Errorf("got %+v, %v", verdict, err)
	}
}
