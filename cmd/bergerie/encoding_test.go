package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const notUTF8 = "a byte is not UTF-8: save the file as UTF-8"

func (r result) warns(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(r.errOut, text) {
			t.Errorf("%q is missing from the standard error of %+v", text, r)
		}
	}
}

func fileWith(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "file.txt")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAStrayByteSpoilsOnlyItself(t *testing.T) {
	const record = "[LambName \"Zoé\"]\n\n1. e1-d2 {d\xe9but} b8-a7"
	for _, text := range []string{record, "\ufeff" + record, strings.ReplaceAll(record, "\n", "\r")} {
		bergerie("", "show", fileWith(t, text)).expect(t, 0, "Zoé - ", "{d\ufffdbut} b8-a7").warns(t, "line 3: "+notUTF8)
	}
	scenario := fileWith(t, "taille 5×5\npressé 1 1 # d\xe9but")
	bergerie("", "robots run --steps 0 --json", scenario).expect(t, 0, "hurried").warns(t, "line 2: "+notUTF8)
	put := newHome(t)
	put("progress/1.txt", "[Name \"Zoé\"]\n[Lesson rules] {d\xe9but}")
	bergerie("", "scores").expect(t, 0, "Zoé").warns(t, "1.txt: line 2: "+notUTF8)
}

func TestAStrayByteThatBearsOnTheGameIsTheError(t *testing.T) {
	for text, line := range map[string]string{
		"e1-d2\nb8\x96a7":                          "line 2, move 1",
		"[Wolfs 2]\n{\xe9}\ne1-d2\nb8-a7\xa0d2-e3": "line 4",
		"[Size 8x8]\ne1\x96d2 b8\x96a7":            "line 2",
		"[Size 8x8]\ne1\x96d2\nb8\x96a7":           "line 2",
		"[Size 8x8]\n1.\xa0e1-d2":                  "line 2",
		"e1\x96d2":                                 "line 1",
		"[Size \"8\xd78\"] e1-d2":                  "line 1",
		"[Size 8x8]\n[LambName \"Ann\x94] e1-d2":   "line 2",
	} {
		bergerie("", "show", fileWith(t, text)).expect(t, exitFailed, line, notUTF8)
	}
	bergerie("", "robots run --steps 0", fileWith(t, "size 5x5\npress\xe9 1 1")).expect(t, exitFailed, "line 2: "+notUTF8)
	r := bergerie("4\xd74:b4,d4:c1:lamb\n4×4:b4,d4:c1:lamb\n", "solve --batch").expect(t, exitFailed, "line 1: "+notUTF8)
	if r.out != "unknown -\nwolves 8\n" {
		t.Errorf("got %q", r.out)
	}
}

// The first release wrote a bot's Latin-1 name as U+FFFD in a tag, and as it came in a comment.
func TestAReleasesRecordOfALatin1NameOpensWhole(t *testing.T) {
	const tags = "[Format \"1\"]\n[LambMachine \"Zo\ufffd\"]\n[WolvesMachine \"Léa\"]\n[Forfeit \"lamb\"]\n\n"
	r := bergerie("", "show", fileWith(t, tags+"{Zo\xe9 forfeits: it stopped}\n")).expect(t, 0, "Zo\ufffd - Léa", "forfeits: it stopped}")
	if strings.Count(r.errOut, notUTF8) != 1 || !strings.Contains(r.errOut, "line 6") {
		t.Errorf("got %q", r.errOut)
	}
}
