package tournament

import (
	"context"
	"errors"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"bergerie/ai/arena"
	"bergerie/board"
	"bergerie/board/war"
)

// patient limits are never reached, however busy the machine.
var patient = arena.Limits{MoveTime: time.Minute, ReadyTime: time.Minute}

func warOptions(games int, players ...string) Options {
	deal := func(seed uint64) board.Game { return war.GameFrom(war.Deal(war.Rules{Tie: war.BothFall}, seed)) }
	retryCommand := func(_, player string) string { return player }
	return Options{Deal: deal, Games: games, Limits: patient, Seed: 1, Players: players, RetryCommand: retryCommand}
}

func mustPrepare(t *testing.T, options Options) *Tournament {
	t.Helper()
	tournament, err := Prepare(context.Background(), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(tournament.Close)
	return tournament
}

// playAll returns the results by number, with a zero one for a game that was not played.
func playAll(t *testing.T, tournament *Tournament) (results []Result, ranked []Standing) {
	t.Helper()
	results = make([]Result, tournament.Total())
	if err := tournament.Run(context.Background(), func(r Result) { results[r.Number-1] = r }); err != nil {
		t.Fatal(err)
	}
	return results, tournament.Standings().Ranked()
}

func needShell(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the bots are shell commands")
	}
}

func TestEveryoneMeetsEveryoneFromBothSidesWhateverTheThreads(t *testing.T) {
	options := warOptions(2, "random", "random", "random")
	options.Parallel = 1
	results, ranked := playAll(t, mustPrepare(t, options))
	for i, first := range results[:3] {
		back := results[i+3]
		if back.Names != [2]string{first.Names[1], first.Names[0]} || back.Game.Start().String() != first.Game.Start().String() {
			t.Errorf("game %d has no return game", first.Number)
		}
	}
	options.Parallel = 4
	again, rankedAgain := playAll(t, mustPrepare(t, options))
	if !reflect.DeepEqual(again, results) || !reflect.DeepEqual(ranked, rankedAgain) {
		t.Errorf("got %+v, then %+v", ranked, rankedAgain)
	}
}

func TestSidesAndFirstMovesAreAsEvenAsTheyCanBe(t *testing.T) {
	for players := 2; players <= 9; players++ {
		for games := 1; games <= 4; games++ {
			tournament := mustPrepare(t, warOptions(games, strings.Fields(strings.Repeat("random ", players))...))
			sides, firsts := make([]int, players), make([]int, players)
			for number := 1; number <= tournament.Total(); number++ {
				r := tournament.planned(number)
				first := r.Game.Start().Turn()
				sides[r.places[0]]++
				sides[r.places[1]]--
				firsts[r.places[first]]++
				firsts[r.places[first.Other()]]--
			}
			for _, excess := range append(sides, firsts...) {
				if excess*excess > 1 || (excess == 0) != tournament.EvenSides() {
					t.Fatalf("%d players, %d games: sides %v, first moves %v", players, games, sides, firsts)
				}
			}
		}
	}
}

func TestRatingsStayFinite(t *testing.T) {
	// The made-up draw weighs about half a game here, so 10 to 0 is odds of 42 to 1: 650 points.
	standings := newStandings([]string{"weak", "strong"})
	for game := 0; game < 10; game++ {
		standings.Add(Result{places: [2]int{0, 1}, round: game, Result: arena.Result{Outcome: board.Outcome{Over: true, Winner: 1}}})
	}
	ranked := standings.Ranked()
	top := ranked[0]
	if top.Name != "strong" || top.Elo != 1825 || ranked[1].Elo != 1175 || top.Margin != UnknownMargin || top.Against[1].Wins != 10 {
		t.Errorf("got %+v", ranked)
	}
}

func TestNobodyWinsAGameForWhichNeitherGetsReady(t *testing.T) {
	needShell(t)
	options := warOptions(2, "silent=exit 1", "random")
	options.Entrants = []*arena.Entrant{arena.Absent("broken", errors.New("broken"))}
	_, ranked := playAll(t, mustPrepare(t, options))
	for _, row := range ranked[1:] {
		firstGame := map[string]int{"silent": 1, "broken": 2}[row.Name]
		if row.Score != (Score{Losses: 4}) || len(row.Causes) != 1 || row.Causes[0].Count != 4 || row.Causes[0].First != firstGame {
			t.Errorf("got %+v", row)
		}
	}
	// Each has lost two games to random, which with the made-up draw is odds of 5 to 1: 280 points.
	if ranked[0].Wins != 4 || ranked[0].Elo != 1686 || ranked[1].Elo != 1407 || ranked[2].Elo != 1407 {
		t.Errorf("got %+v", ranked)
	}
}

func TestEachMoveIsAnnouncedAndResumedGamesAreNotPlayed(t *testing.T) {
	var seen []Result
	options := warOptions(2, "random", "random")
	options.OnMove = func(r Result) { seen = append(seen, r) }
	tournament := mustPrepare(t, options)
	tournament.resumed = map[int]bool{1: true}
	results, _ := playAll(t, tournament)
	if results[0].Number != 0 || len(seen) != len(results[1].Moves)+1 || len(seen[0].Moves) != 0 || len(seen[3].Moves) != 3 {
		t.Errorf("%d announcements for %+v", len(seen), results)
	}
}

func TestAGameThatEndsAfterAnInterruptionIsNotCounted(t *testing.T) {
	ctx, interrupt := context.WithCancel(context.Background())
	defer interrupt()
	options := warOptions(1, "random", "random")
	options.OnMove = func(r Result) {
		if r.Outcome.Over {
			interrupt()
		}
	}
	tournament := mustPrepare(t, options)
	err := tournament.Run(ctx, func(Result) { t.Error("a game was handed over") })
	if !errors.Is(err, context.Canceled) || tournament.Standings().Played() != 0 {
		t.Errorf("got %v", err)
	}
}

func TestAPrintedRetryNeverNamesABuiltInPlayer(t *testing.T) {
	needShell(t)
	options := warOptions(1, "random", "ia.2=exit 1")
	options.Records = t.TempDir()
	tournament := mustPrepare(t, options)
	playAll(t, tournament)
	if commands, _ := tournament.Retries(); len(commands) != 1 || commands[0] != "bot=exit 1" {
		t.Errorf("got %q", commands)
	}
}

func TestARetryAsksTheEarlierPositionsOfTheSameSideFirst(t *testing.T) {
	needShell(t)
	start, _ := war.ParsePosition(war.Rules{}, "1 1 2 1 9 1 1 9 2 8 14")
	retry, err := PrepareRetry(context.Background(), RetryOptions{
		Game: war.GameFrom(start), Moves: []string{"1:1,2", "9:8,13"}, Limits: patient,
		Player: "read a; echo ready; read b; echo move 1 1 3; read c; exit 3",
	})
	if err != nil {
		t.Fatal(err)
	}
	defer retry.Close()
	verdict, err := retry.Ask(context.Background(), nil)
	if err != nil || verdict.Ply != 2 || !verdict.Differs || !errors.Is(verdict.Fault, arena.ErrExited) {
		t.Errorf("got %+v, %v", verdict, err)
	}
}
