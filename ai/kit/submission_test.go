package kit

import (
	"context"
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
	return Submission{Name: "group", Path: dir}
}

func TestEachEntryIsAnEntrantOrIsNamed(t *testing.T) {
	class := folderOf(t, map[string]string{"b/x.cpp": "", "b.c": "", "-é t.CPP": "", "a.pdf": "", "._b.c": "", "__MACOSX/b.c": ""})
	found, skipped, err := Collect(context.Background(), class.Path, nil)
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
		return folderOf(t, map[string]string{"a.cpp": `#include "t.txt"`, "t.txt": table, "report.txt": report}).Fingerprint()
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
		"p (1).d/ia.cpp":     {"p (1).d/ia.cpp": ia, "p (1).d/ia_old.cpp": ia},
		"mine.h":             {"ia0.cpp": files["ia0.cpp"], "mine.h": ia, "a.cpp": `#include "mine.h"`},
		"a.cpp":              {"a.cpp": ia, "p.zip": zipOf(t, entry{"p/a.cpp", ia})},
		"p.zip/p/a.cpp":      {"a.cpp": ia, "p.zip": zipOf(t, entry{"p/a.cpp", ia}, entry{"p/more.h", ""})},
		"loose.cpp":          {"loose.cpp": ia, "report.rar": "Rar!\x1a\x07\x00...."},
		"Copie de p/old.cpp": {"Copie de p/old.cpp": ia},
	} {
		chosen, err := folderOf(t, texts).Chosen()
		must(t, err)
		if chosen != want {
			t.Errorf("chose %q, want %q", chosen, want)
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
		_, err := Compiler{}.Build(context.Background(), s, t.TempDir())
		if !errors.Is(err, want) || !isFault(err) {
			t.Errorf("got %v, want %v", err, want)
		}
		if s.Fingerprint() != hash(err.Error()) {
			t.Errorf("the fingerprint is not that of %v", err)
		}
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

func TestTheKitsExampleNeverPlaysForAStudent(t *testing.T) {
	example := files["ia0.cpp"]
	for _, text := range []string{
		example, "\ufeff" + strings.ReplaceAll(example, "\n", "\r\n"), strings.ReplaceAll(example, "\n", "\r"),
		strings.ReplaceAll(example, "  ", "\t"), inUTF16("\ufeff" + example), inUTF16(example),
	} {
		if _, err := folderOf(t, map[string]string{"mine.cpp": text, "helper.cpp": "int x;"}).Chosen(); !errors.Is(err, errExample) {
			t.Errorf("%.20q: got %v", text, err)
		}
	}
	if file, err := Example().Chosen(); file != "ia0.cpp" || err != nil {
		t.Errorf("the example itself: got %q, %v", file, err)
	}
}

// inUTF16 takes characters of 16 bits.
func inUTF16(text string) string {
	var encoded []byte
	for _, r := range text {
		encoded = append(encoded, byte(r), byte(r>>8))
	}
	return string(encoded)
}

func TestAFingerprintIsTheOneThatStoredTournamentsHold(t *testing.T) {
	// Release 3af4afe stored this one.
	const want = "f886cc302e8119fdbd3324276d31022b4f7aca1f490e7d0c2e752ef3211a80e9"
	if got := (Submission{Path: "testdata/class/course"}).Fingerprint(); got != want {
		t.Errorf("got %s", got)
	}
}

func TestSourcesAreReadOnce(t *testing.T) {
	dir := folderOf(t, map[string]string{"a.cpp": someIA}).Path
	s, err := At(dir)
	must(t, err)
	before := s.Fingerprint()
	must(t, os.RemoveAll(dir))
	copied := filepath.Join(t.TempDir(), "new")
	must(t, s.WriteTo(copied))
	if after := (Submission{Path: copied}).Fingerprint(); after != before {
		t.Errorf("got %s, want %s", after, before)
	}
}
