package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// storedByRelease holds three folders of records that release 3af4afe wrote, with the tables that it printed. Never change them.
const storedByRelease = "testdata/3af4afe"

// copyOfFolder leaves out the folders within.
func copyOfFolder(t *testing.T, from string) string {
	to := t.TempDir()
	files, err := os.ReadDir(from)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		if file.IsDir() {
			continue
		}
		content, err := os.ReadFile(filepath.Join(from, file.Name()))
		if err != nil || os.WriteFile(filepath.Join(to, file.Name()), content, 0o600) != nil {
			t.Fatal("cannot copy", file.Name())
		}
	}
	return to
}

// statistics matches what is worked out from the results, and not stored: ranks, ratings and the note on unknown margins.
var statistics = regexp.MustCompile(`(?m)^[\d.]+ +|^[ \d.]+\n| +\d+ \+- *(\d+|\?)$|^\? ?: .*\n`)

// lastingPart keeps of a printed tournament the names, the scores, the cross table, and the forfeits with their causes.
func lastingPart(printed string) string { return statistics.ReplaceAllString(printed, "") }

// Each has a player whose name a new tournament refuses or changes: ia2, ./x and IA1.
func TestTheTournamentsOfTheReleaseOpenAndResume(t *testing.T) {
	for _, c := range []struct {
		folder, needs string
		arguments     []string
		// missing is a game between built-in players, which is played again.
		missing string
	}{
		{"war", "sh", []string{
			"war", "attack", "random", "ia2=read a; echo ready; read b; echo move 99 9 9; read c",
			"Crash=echo oops >&2; exit 3", "mute=sleep 600",
		}, "0001-attack-random.txt"},
		{"lamb", "sh", []string{
			"lamb", "level1", "random", "./x=read a; echo ready; read b; echo move a1-a2; read c", "late=read a; echo ready; sleep 600",
		}, "0001-level1-random.txt"},
		{"class", "g++", []string{"war", "flee", "random", "--class", storedByRelease + "/groups"}, "0006-flee-random.txt"},
	} {
		c := c
		t.Run(c.folder, func(t *testing.T) {
			need(t, c.needs)
			dir := copyOfFolder(t, filepath.Join(storedByRelease, c.folder))
			for _, path := range recordsIn(t, dir) {
				if shown := bergerie("", "show", path).expect(t, 0); shown.errOut != "" {
					t.Errorf("%s: %s", path, shown.errOut)
				}
			}
			bergerie("", "replay", dir).expect(t, 0, "(forfeit)")
			if err := os.Remove(filepath.Join(dir, c.missing)); err != nil {
				t.Fatal(err)
			}
			for _, language := range []string{"en", "fr"} {
				want, err := os.ReadFile(filepath.Join(storedByRelease, c.folder+"."+language+".out"))
				const line = "tournament --resume --games 1 --move-time 500ms --ready-time 2s --lang "
				got := bergerie("", line+language, append(c.arguments, "--records", dir)...).expect(t, 0)
				if err != nil || lastingPart(got.out) != lastingPart(string(want)) {
					t.Errorf("got\n%s\nwant\n%s%v", got.out, want, err)
				}
			}
		})
	}
}

// In testdata/stages, ia1 has taken the place of fusion. Never change it.
func TestATournamentWhosePlayersHaveChangedOpens(t *testing.T) {
	dir := copyOfFolder(t, "testdata/stages")
	r := bergerie("", "tournament war flee ia1 attack --games 1 --resume --records", dir).expect(t, 0, "Games: 3 of 3")
	if !strings.HasPrefix(r.errOut, "bergerie: games already played: 3 of 3") || len(recordsIn(t, dir)) != 5 {
		t.Errorf("got %+v", r)
	}
}

func TestAForfeitIsStoredAsACode(t *testing.T) {
	need(t, "sh")
	dir := t.TempDir()
	bergerie("", "tournament lamb random --games 1 --records", dir, "x=read a; echo ready; read b; echo move a1-a2").expect(t, 0)
	content, err := os.ReadFile(recordsIn(t, dir)[0])
	if err != nil || !strings.Contains(string(content), `[Cause2 "[\"illegal\",\"a1-a2\",[\"lamb-no-piece\",\"a1\"]]"]`) {
		t.Errorf("got %s, %v", content, err)
	}
}
