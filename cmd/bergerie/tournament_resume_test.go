package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const lateFault = `read a; echo ready; read b; echo '{a  "b"\}' >&2; exit 3`

func recordsIn(t *testing.T, dir string) []string {
	records, err := filepath.Glob(filepath.Join(dir, "*.txt"))
	if err != nil || len(records) == 0 {
		t.Fatalf("no records: %v", err)
	}
	return records
}

func TestAResumedTournamentEndsAsAnUninterruptedOne(t *testing.T) {
	need(t, "sh")
	dir := t.TempDir()
	const line = "tournament war --games 3 --lang fr --move-time 1m random attack"
	more := []string{"--records", dir, "a\nb=" + lateFault, "c=exit 1", "d=exit 2", "e=read a; echo ready; read b; echo move 1 9 9; read c"}
	whole := bergerie("", line, more...).expect(t, 0, "e, premier forfait : il a joué")
	records := recordsIn(t, dir)
	for _, path := range records[len(records)/2:] {
		if err := os.Remove(path); err != nil {
			t.Fatal(err)
		}
	}
	for _, played := range []string{"22 sur 45", "45 sur 45"} {
		resumed := bergerie("", line+" --resume", more...).expect(t, 0)
		if resumed.out != whole.out || !strings.Contains(resumed.errOut, played) || len(recordsIn(t, dir)) != len(records) {
			t.Errorf("got %+v\nwant %s", resumed, whole.out)
		}
	}
	for _, path := range records {
		if shown := bergerie("", "show", path).expect(t, 0); shown.errOut != "" {
			t.Errorf("%s: %s", path, shown.errOut)
		}
	}
}

func TestResumingNamesWhatDiffers(t *testing.T) {
	need(t, "sh")
	dir := t.TempDir()
	resume := func(line string) result { return bergerie("", "tournament --resume "+line+" --records", dir) }
	bergerie("", "tournament war flee random --resume").expect(t, exitUsage, "needs --records")
	resume("war flee random").expect(t, exitFailed, "no tournament")
	bergerie("", "tournament war flee random x=true --seed 1 --records", dir).expect(t, 0)
	for line, difference := range map[string]string{
		"war flee random x=true --seed 2": `seed was "1"`, "war flee random x=true --games 4": `games was "10"`,
		"war flee random x=true --tie both": "tie was", "war flee random x=true --ready-time 1s": "ready-time",
		"war flee random x=true --gauntlet x": "gauntlet", "lamb level1 random": `game was "war"`,
	} {
		resume(line).expect(t, exitFailed, difference)
	}
	damaged := recordsIn(t, dir)[0]
	if err := os.Truncate(damaged, 500); err != nil {
		t.Fatal(err)
	}
	resume("war flee random x=true").expect(t, exitFailed, filepath.Base(damaged))
	if err := os.Remove(damaged); err != nil {
		t.Fatal(err)
	}
	r := bergerie("", "tournament war flee random --seed 7 --records", dir).expect(t, 0)
	if !strings.Contains(r.errOut, "already holds a tournament") {
		t.Errorf("got %s", r.errOut)
	}
	resume("war flee random").expect(t, exitFailed, "2 tournaments", "--seed")
	resume("war flee random --seed 7").expect(t, 0, "10 of 10")
}

func TestResumingNoticesARebuiltProgram(t *testing.T) {
	need(t, "sh")
	dir, script := t.TempDir(), filepath.Join(t.TempDir(), "bot.sh")
	run := func(text, line string) result {
		if err := os.WriteFile(script, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return bergerie("", "tournament war flee --games 1 "+line+" --records", dir, "x=/bin/sh "+script)
	}
	run("exit 1", "--seed 1").expect(t, 0)
	run("exit 1", "--resume").expect(t, 0)
	r := run("exit 2", "--resume").expect(t, 0, "exit status 2")
	if !strings.Contains(r.errOut, `"x" has changed`) {
		t.Errorf("got %+v", r)
	}
}

// The built-in players here leave nothing to chance, so a resumed tournament must end as a new one of the same players does.
func TestResumingCopesWithALateAChangedAndARemovedPlayer(t *testing.T) {
	need(t, "sh")
	dir := t.TempDir()
	const line = "tournament war --games 2 --seed 3 --csv "
	bergerie("", line+"flee attack x=true --records", dir).expect(t, 0)
	for _, step := range []struct {
		players string
		said    []string
		records int
	}{
		{"flee fusion attack x=true", []string{`"fusion" is new`, "played: 6 of 12"}, 12},
		{"flee fusion attack x=false", []string{`"x" has changed`, "played: 6 of 12"}, 18},
		{"fusion attack x=false ia1", []string{`"flee" is no longer there`, `"ia1" is new`, "played: 6 of 12"}, 24},
		{"x=true ia1 flee attack", []string{`"flee" is back`, `"x" is back`, `"fusion" is no longer`, "played: 8 of 12"}, 28},
		{"attack flee ia1 x=true", []string{"played: 12 of 12"}, 28},
	} {
		resumed := bergerie("", line+step.players+" --resume --records", dir).expect(t, 0)
		for _, said := range step.said {
			if !strings.Contains(resumed.errOut, said) {
				t.Errorf("%s: %q is missing from %s", step.players, said, resumed.errOut)
			}
		}
		if anew := bergerie("", line+step.players); resumed.out != anew.out || len(recordsIn(t, dir)) != step.records {
			t.Errorf("%s: %d records, and\n%s\nwant\n%s", step.players, len(recordsIn(t, dir)), resumed.out, anew.out)
		}
	}
}

func TestAGauntletsPlayerMeetsEachOfTheOthers(t *testing.T) {
	bergerie("", "tournament war flee ia1 attack fusion --games 2 --gauntlet IA1").expect(t, 0, "Games: 6 of 6", "ia1 against flee")
	bergerie("", "tournament war flee ia1 --gauntlet mine").expect(t, exitUsage, "not one of the players: flee, ia1")
}

func TestNamesStayTextInCSVAndMarkdown(t *testing.T) {
	need(t, "sh")
	bots := []string{"+1,2=true", "a|b*x*<b>\n=true"}
	bergerie("", "tournament war flee --games 2 --csv", bots...).
		expect(t, 0, "name,wins,losses,draws,forfeits,", "\nflee,4,0,0,0,", "\n\"'+1,2\",0,4,0,4,")
	r := bergerie("", "tournament war flee --games 2 --markdown --lang fr", bots...).
		expect(t, 0, "| Matchs nuls |", `| a\|b\*x\*&lt;b&gt;? | 0 | 4 | 0 |`)
	if strings.Count(r.errOut, "premier forfait") != 2 {
		t.Errorf("got %s", r.errOut)
	}
	bergerie("", "tournament war flee ia1 --markdown --json").expect(t, exitUsage, "do not go together")
}

func TestUnevenSidesAreAdmitted(t *testing.T) {
	bergerie("", "tournament war flee random --games 1").expect(t, 0, "sides cannot be even")
	if r := bergerie("", "tournament war flee random attack --games 1").expect(t, 0); strings.Contains(r.out+r.errOut, "sides") {
		t.Errorf("got %+v", r)
	}
}

func TestARetryShowsWhatTheBotPrintsAndTheVerdict(t *testing.T) {
	need(t, "sh")
	dir := t.TempDir()
	bergerie("", "tournament war flee --games 1 --records", dir, "x="+lateFault).expect(t, 0)
	record := recordsIn(t, dir)[0]
	bergerie("", "retry", record, "x="+lateFault).
		expect(t, 0, "< ready\n> go 1000 ", `! {a  "b"`, "The bot forfeits: it stopped: exit status 3")
	bergerie("", "retry --ply 500", record, "true").expect(t, exitUsage, "--ply goes from 0")
	bergerie("", "retry --debugger no-such-debugger", record, "true").expect(t, exitFailed, "cannot be started")
}
