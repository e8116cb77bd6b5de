package tournament

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

// meeting is the games of entrants a and b, as a sees them: w for a win, l for a loss and d for a draw.
// W and L are by forfeit, and a dash is a game that was not played.
type meeting struct {
	a, b  int
	games string
}

func resultsOf(meetings ...meeting) (results []Result) {
	leads := map[rune]int{'w': 1, 'W': 1, 'l': -1, 'L': -1}
	for _, m := range meetings {
		for round, game := range m.games {
			r := resultBetween(m.a, m.b, round, leads[game])
			if game == 'W' || game == 'L' {
				r.AddForfeit(r.Outcome.Winner.Other(), errNotCompiled)
			}
			if game != '-' {
				results = append(results, r)
			}
		}
	}
	return results
}

func standingsOf(entrants int, meetings ...meeting) *Standings {
	standings := numberedStandings(entrants)
	for _, r := range resultsOf(meetings...) {
		standings.Add(r)
	}
	return standings
}

func TestRanks(t *testing.T) {
	for _, c := range []struct {
		what     string
		meetings []meeting
		// want has each row's rank and name.
		want string
	}{
		{"no game", nil, "1:0 1:1 1:2 1:3"},
		{"equal results", []meeting{{3, 0, "w"}, {3, 1, "w"}, {3, 2, "w"}, {1, 2, "d"}, {1, 0, "w"}, {2, 0, "w"}}, "1:3 2:1 2:2 4:0"},
		{"wins before draws", []meeting{{0, 1, "dd"}, {0, 2, "dd"}, {0, 3, "dd"}, {1, 2, "ll"}, {1, 3, "wl"}, {2, 3, "wd"}}, "1:2 2:3 3:1 4:0"},
		{"cut short", []meeting{{0, 1, "wwlll"}, {2, 3, "wwl"}}, "1:2 2:1 3:0 4:3"},
		{"not yet played", []meeting{{1, 2, "w"}}, "1:1 2:2 3:0 3:3"},
		{"a gauntlet's entrant is below one that beats it", []meeting{{0, 1, "wwww"}, {0, 2, "wwww"}, {0, 3, "dddl"}}, "1:3 2:0 3:1 3:2"},
		{"and level with one that ties", []meeting{{2, 0, "llll"}, {2, 1, "wlwl"}, {2, 3, "wddd"}}, "1:0 2:1 2:2 4:3"},
	} {
		var rows []string
		for _, row := range standingsOf(4, c.meetings...).Ranked() {
			rows = append(rows, fmt.Sprintf("%d:%s", row.Rank, row.Name))
			if row.Elo < 500 || row.Elo > 2500 {
				t.Errorf("%s: got %+v", c.what, row)
			}
		}
		if got := strings.Join(rows, " "); got != c.want {
			t.Errorf("%s: got %s, want %s", c.what, got, c.want)
		}
	}
}

func TestEntrantsThatNeverMetHaveNoMadeUpDraw(t *testing.T) {
	// A draw between 1 and 2 would pull them together. Without one, 2 is as far from 0 as 1 is, whichever way.
	apart := standingsOf(3, meeting{0, 1, "wwwwll"}, meeting{0, 2, "llllww"}).Ranked()
	alike := standingsOf(3, meeting{0, 1, "wwwwll"}, meeting{0, 2, "wwwwll"}).Ranked()
	if difference := (apart[1].Elo - apart[2].Elo) - (alike[0].Elo - alike[2].Elo); difference*difference > 1 {
		t.Errorf("got %+v and %+v", apart, alike)
	}
}

func TestTheOrderOfResultsChangesNothing(t *testing.T) {
	meetings := []meeting{{0, 1, "wwdlw-wwl"}, {2, 0, "-ldwllldw"}, {1, 2, "wlddwlw"}}
	results, reversed := resultsOf(meetings...), numberedStandings(3)
	for i := range results {
		reversed.Add(results[len(results)-1-i])
	}
	inOrder := standingsOf(3, meetings...)
	copied := inOrder.clone()
	inOrder.Add(resultBetween(0, 1, 5, 1))
	if !reflect.DeepEqual(copied.Ranked(), reversed.Ranked()) || !reflect.DeepEqual(copied.Comparisons("0"), reversed.Comparisons("0")) {
		t.Errorf("got %+v, then %+v", copied.Ranked(), reversed.Ranked())
	}
}
