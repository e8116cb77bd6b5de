package kit

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func folderOf(t *testing.T, texts map[string]string) Submission {
	dir := t.TempDir()
	must(t, writeAll(dir, texts))
	return Submission{"group", dir}
}

func TestEachEntryIsAnEntrantOrIsNamed(t *testing.T) {
	class := folderOf(t, map[string]string{"b/x.cpp": "", "b.c": "", "-é t.CPP": "", "a.zip": "", "._b.c": "", "__MACOSX/b.c": ""})
	found, skipped, err := Submissions(class.Path)
	must(t, err)
	var names []string
	for _, s := range found {
		names = append(names, s.Name)
	}
	if got := strings.Join(names, "|"); got != "-é t|b|b.c" {
		t.Errorf("entrants: %s", got)
	}
	if len(skipped) != 3 || !errors.Is(skipped[2], errNotEntrant) {
		t.Errorf("skipped: %v", skipped)
	}
}

func TestAFingerprintFollowsTheSourcesOnly(t *testing.T) {
	fingerprint := func(table, report string) string {
		sum, err := folderOf(t, map[string]string{"a.cpp": `#include "t.txt"`, "t.txt": table, "report.txt": report}).Fingerprint()
		must(t, err)
		return sum
	}
	if fingerprint("1", "a") != fingerprint("1", "b") {
		t.Error("it depends on the folder or on the report")
	}
	if fingerprint("1", "a") == fingerprint("2", "a") {
		t.Error("it misses an included file")
	}
}

func TestTheFileThatDefinesIAIsChosenAmongOthers(t *testing.T) {
	const ia = "void ia(int t, type_jeu& j, type_deplacement& d)\n{}"
	for want, texts := range map[string]map[string]string{
		"ia0.cpp":            {"ia0.cpp": ia, "ia0_old.cpp": ia, "ia0 (1).cpp": ia, "backup/ia0.cpp": ia},
		"mine.cc":            {"ia0.cpp": files["ia0.cpp"], "mine.cc": ia},
		"b.cpp":              {"a.cpp": "/* " + ia + " */\n#if 0\n" + ia + "\n#endif", "b.cpp": ia},
		"Copie de p/old.cpp": {"Copie de p/old.cpp": ia},
	} {
		p, err := newPlan(texts)
		must(t, err)
		if p.ia != want {
			t.Errorf("chose %q, want %q", p.ia, want)
		}
	}
}

func TestAnOversizedSubmissionIsRefusedAndStillHasAFingerprint(t *testing.T) {
	many := map[string]string{}
	for i := 0; i <= maxSources; i++ {
		many[fmt.Sprint(i, ".h")] = ""
	}
	large := map[string]string{"a.cpp": strings.Repeat(" ", maxMebibytes<<20), "b.cpp": " "}
	for want, texts := range map[error]map[string]string{errManySources: many, errTooLarge: large} {
		s := folderOf(t, texts)
		if _, _, err := s.read(); !errors.Is(err, want) || !isFault(err) {
			t.Errorf("got %v, want %v", err, want)
		}
		_, err := s.Fingerprint()
		must(t, err)
	}
}

func TestWriteAddsNothingBesideAFileThatDiffers(t *testing.T) {
	dir := folderOf(t, map[string]string{"jeu.h": "mine"}).Path
	if err := Write(dir); !errors.Is(err, errTaken) {
		t.Errorf("got %v", err)
	}
	if _, err := os.Stat(filepath.Join(dir, "Makefile")); err == nil {
		t.Error("a part of the kit was written")
	}
}
