package main

import (
	"encoding/json"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestEqualResultsShareARankInEveryFormat(t *testing.T) {
	const line = "tournament war flee attack flee --games 2 --seed 1 "
	bergerie("", line).expect(t, 0, "\n2  flee  ", "\n2  flee#2  ", "  1    2.1    2.2\n", "+-  ?\n", "\n?: too few games")
	bergerie("", line+"--csv").expect(t, 0, ",forfeit_reason,rank\n", ",9999,,1\n", ",9999,,2\n")
	if r := bergerie("", line+"--json").expect(t, 0); strings.Count(r.out, `"rank": 2`) != 2 || strings.Contains(r.out, "comparisons") {
		t.Errorf("got %s", r.out)
	}
}

func TestTwoEntrantsGetAVerdict(t *testing.T) {
	const line = "tournament war random fusion --seed 1 --move-time 1m --games "
	bergerie("", line+"4").expect(t, 0, "random against fusion: too few games to tell (won 0, lost 4).\nAt this rate, about 20 games")
	if r := bergerie("", line+"12 --csv --lang fr").expect(t, 0); !strings.HasPrefix(r.errOut, "hasard est moins bon que fusion (") {
		t.Errorf("got %+v", r)
	}
	var got struct {
		Comparisons []struct {
			Name, Opponent, Verdict string
			Pairs                   [5]int
		}
	}
	r := bergerie("", line+"12 --json").expect(t, 0)
	if err := json.Unmarshal([]byte(r.out), &got); err != nil || len(got.Comparisons) != 1 {
		t.Fatalf("got %s, %v", r.out, err)
	}
	if c := got.Comparisons[0]; c.Name != "random" || c.Opponent != "fusion" || c.Verdict != "worse" || c.Pairs != [5]int{6} {
		t.Errorf("got %+v", c)
	}
}

func TestForfeitsGiveNoVerdict(t *testing.T) {
	need(t, "sh")
	bergerie("", "tournament war flee x=true --games 12").expect(t, 0, "too few games to tell (won 12, lost 0).\nGames decided by forfeit: 12.")
}

func TestExcelGetsUTF16WithTabs(t *testing.T) {
	need(t, "sh")
	r := bergerie("", "tournament war flee --games 2 --excel", "Équipe; 4=true", "1-2=true").expect(t, 0)
	decoded, err := unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM).NewDecoder().String(r.out)
	for _, want := range []string{"name\twins\t", "\trank\r\nflee\t4\t0\t", "\r\nÉquipe; 4\t0\t4\t", "\r\n'1-2\t0\t4\t"} {
		if err != nil || !strings.HasPrefix(r.out, "\xff\xfen\x00") || !strings.Contains(decoded, want) {
			t.Errorf("no %q in %q, %v", want, decoded, err)
		}
	}
	for _, other := range []string{"--json", "--csv", "--markdown"} {
		bergerie("", "tournament war flee ia1 --excel", other).expect(t, exitUsage, "do not go together")
	}
}
