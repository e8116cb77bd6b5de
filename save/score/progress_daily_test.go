package score

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"bergerie/board/games"
	"bergerie/save"
	"bergerie/save/record"
)

func TestAStreakIsOfConsecutiveDatesInAnyZone(t *testing.T) {
	var done []save.Exercise
	for _, date := range []string{"2024-02-27", "2024-02-29", "2024-02-28", "2024-03-01", "2024-03-01", "2024-12-31", "2025-01-01"} {
		done = append(done, save.Exercise{Name: "Ann", Daily: date})
	}
	progress := AllProgress(append(done, save.Exercise{Name: "Bob", Daily: "2025-01-02"}))[0]
	if progress.Dailies != 6 || progress.BestDailyStreak != 4 || progress.Puzzles+progress.Streak != 0 {
		t.Errorf("got %+v", progress)
	}
	for now, want := range map[string]int{
		"2025-01-01T00:01:00+14:00": 2, "2025-01-02T23:59:00-12:00": 2, "2025-01-03T00:01:00+14:00": 0, "2024-03-01T12:00:00Z": 4,
	} {
		date, err := time.Parse(time.RFC3339, now)
		if got := progress.DailyStreakOn(date); err != nil || got != want {
			t.Errorf("%s: got %d, %v, want %d", now, got, err, want)
		}
	}
}

func TestChallengesAndDaysFollowARenaming(t *testing.T) {
	store := save.Store{Dir: t.TempDir()}
	for _, err := range []error{
		NoteChallenge(store, "Ann", "pen", true), NoteChallenge(store, "Ann", "pen", false), NoteChallenge(store, "Ann", "lane", false),
		NoteChallenge(store, "Bob", "lane", true), NoteDaily(store, "Ann", time.Now()), store.RenamePlayer("Ann", "Anna"),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	p, err := ProgressOf(store, "anna")
	if err != nil || len(p.Challenges) != 2 || !p.HasWonInPar("pen") || p.HasWonInPar("lane") || p.DailyStreak != 1 {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestAnUnclearChallengeOrDayIsDamage(t *testing.T) {
	for _, text := range []string{"[Daily 2025-02-30]", "[Challenge pen]", "[Challenge pen][InPar yes][Lesson rules]"} {
		store := save.Store{Dir: t.TempDir()}
		if err := NoteLesson(store, "Ann", "rules"); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(store.Dir, "progress", "2.txt"), []byte("[Name Ann]"+text), 0o600); err != nil {
			t.Fatal(err)
		}
		if p, err := ProgressOf(store, "Ann"); err == nil || len(p.Lessons) != 1 || len(p.Challenges)+p.Dailies > 0 {
			t.Errorf("%s: got %+v, %v", text, p, err)
		}
	}
}

func TestTheCurrentNameIsTheStoredOneOrElseTheLastSetups(t *testing.T) {
	store := save.Store{Dir: t.TempDir()}
	expect := func(want string, storing error) {
		t.Helper()
		if got, err := CurrentName(store); got != want || err != nil || storing != nil {
			t.Errorf("got %q, %v, %v, want %q", got, err, storing, want)
		}
	}
	game, err := games.Open(nil, nil)
	expect("Player 1", err)
	expect("Bob", store.RememberSetup(record.Record{Game: game, Seats: [2]record.Seat{{Name: "Ann", Machine: "level1"}, {Name: "Bob"}}}))
	expect("Cy", store.RememberPlayers("Cy", nil))
}

func TestTheFormatOfChallengesAndDaysOpensWhole(t *testing.T) {
	p, err := ProgressOf(save.Store{Dir: "../testdata/people"}, "Bob")
	if err != nil || !p.HasWonInPar("pen") || !p.HasSolvedDaily(time.Date(2026, 12, 31, 12, 0, 0, 0, time.UTC)) {
		t.Errorf("got %+v, %v", p, err)
	}
}
