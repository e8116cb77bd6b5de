package score

import (
	"fmt"
	"testing"

	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/save/record"
)

// wonByLamb returns a game that the lamb has won. It lacks its moves, as a listed one does.
func wonByLamb(t *testing.T, tags, name string) *save.Entry {
	rec, err := record.Parse([]byte(tags))
	if err != nil {
		t.Fatal(err)
	}
	rec.Seats = [2]record.Seat{{Name: name}, {Machine: "level5"}}
	rec.Outcome = board.Outcome{Over: true, Why: lamb.LambEscaped}
	return &save.Entry{Record: rec}
}

func table(entries ...*save.Entry) []Player {
	return Table(entries, Orders()[0], func(machine string) int { return map[string]int{"level5": 5}[machine] })
}

func TestOnePersonHasOneRow(t *testing.T) {
	var entries []*save.Entry
	for _, name := range []string{
		"Zoe\u0301", "ZOÉ", "zoé", "Ｚoé", "Joueur 1", "Player 1", "joueur\u00a01", "Strauß", "STRAUSS", "Zoe", "level5", "Zoé\u200b",
		"N'Golo", "N’Golo",
	} {
		entries = append(entries, wonByLamb(t, "[Size 8x8]", name))
	}
	got, players := "", table(entries...)
	for _, player := range players {
		got += fmt.Sprint(player.Name, " ", player.Wins, ", ")
	}
	if want := "Zoé 5, Player 1 3, N'Golo 2, Strauß 2, level5 1, Zoe 1, level5 0, "; got != want {
		t.Errorf("got %s want %s", got, want)
	}
	if !players[1].Holds(record.Seat{Name: "JOUEUR 1"}) || players[1].Holds(record.Seat{Name: "Joueur 2"}) {
		t.Error("a row does not find its own games")
	}
}

func TestOnlyAStandardGameCountsTowardsTheLevelBeaten(t *testing.T) {
	for tags, want := range map[string]int{
		"[Size 8x8]": 5, "[Size 12x9][First wolves][Start a1]": 5, "[Position 8x8:b8,d8,f8,h8:c1:lamb]": 5,
		"[Size 20x4][Wolves 1]": 0, "[Size 20x4]": 0, "[Size 7x8]": 0, "[Wolves 3]": 0, "[Wolves 24]": 0,
		"[Position 8x8:b2,d2,f2,h2:c7:lamb]": 0,
	} {
		if got := table(wonByLamb(t, tags, "Ann"))[0]; got.BestLevel != want || got.Wins != 1 {
			t.Errorf("%s: got %+v", tags, got)
		}
	}
}
