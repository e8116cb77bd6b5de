//go:build linux && !gccgo

package main

import (
	"archive/zip"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// writeDownload writes a zip as a course platform does, with one source for each group.
func writeDownload(t testing.TB, path string, sources map[string]string) {
	var content strings.Builder
	archive := zip.NewWriter(&content)
	for group, source := range sources {
		file, err := archive.Create(group + "_70101_assignsubmission_file/ia0.cpp")
		if err == nil {
			_, err = file.Write([]byte(source))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	writeTestFile(t, path, content.String())
}

// textsIn returns all that the files of a folder hold, with their names.
func textsIn(t *testing.T, dir string) string {
	var all strings.Builder
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(path)
		all.WriteString(strings.TrimPrefix(path, dir) + "\n" + string(content))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all.String()
}

func mustHold(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from\n%s", part, text)
		}
	}
}

func TestADownloadBecomesATableAndAFolderForEachGroup(t *testing.T) {
	need(t, "g++")
	program, dir := buildProgram(t), t.TempDir()
	writeDownload(t, filepath.Join(dir, "download.zip"), map[string]string{
		"Équipe 1": submission(`puts("secret of the sound");` + soundMove),
		"Groupe 2": submission(`puts("secret of the crash"); if (tour > 4) abort();` + soundMove),
		"Groupe 3": submission("undeclared();"),
	})
	shell := func(line string) result {
		var out, errOut strings.Builder
		command := exec.Command("sh", "-c", line)
		command.Env = []string{"PATH=" + filepath.Dir(program) + ":" + os.Getenv("PATH"), "BERGERIE_HOME=" + t.TempDir()}
		command.Dir, command.Stdout, command.Stderr = dir, &out, &errOut
		_ = command.Run() // The status is in the result.
		return result{command.ProcessState.ExitCode(), out.String(), errOut.String()}
	}
	const line = "bergerie tournament war --class download.zip --feedback feedback --games 2 --seed 1 --move-time 1m"
	r := shell(line).expect(t, 0, "1  Équipe 1", "2  Groupe 2", "3  Groupe 3")
	mustHold(t, r.errOut, "Équipe 1  ia0.cpp", "Games to play: 6. They should take", "feedback folders written in feedback: 3")

	sound, crash := textsIn(t, filepath.Join(dir, "feedback/Équipe 1")), textsIn(t, filepath.Join(dir, "feedback/Groupe 2"))
	mustHold(t, sound, "Rank: 1 of 3. Won 4, lost 0", "It forfeited no game", "! secret of the sound", "/submission/", "/games/0002-")
	mustHold(t, crash, "Forfeits: 2", "against Équipe 1: it stopped: signal: aborted", "Position: ", `y\x`, "    secret of the crash")
	mustHold(t, textsIn(t, filepath.Join(dir, "feedback/Groupe 3")), "Rank: 3 of 3", "ia0.cpp:4:", "undeclared",
		"bergerie check submission/ --move-time 1m")
	if strings.Contains(sound, "of the crash") || strings.Contains(crash, "of the sound") || strings.Contains(sound+crash, os.TempDir()) {
		t.Errorf("a folder holds what is not the group's:\n%s\n%s", sound, crash)
	}
	retry := regexp.MustCompile(`bergerie retry '?games/.*`).FindString(crash)
	shell("cd 'feedback/Groupe 2' && "+retry).expect(t, 0, "The bot forfeits: it stopped: signal: aborted")
	shell("bergerie replay 'feedback/Équipe 1/games'").expect(t, 0, "(forfeit)")

	shell("echo 17/20 >'feedback/Groupe 2/mark.txt'; "+line+" --records games --lang fr").expect(t, 0)
	mustHold(t, textsIn(t, filepath.Join(dir, "feedback")), "17/20", "Rang : 1 sur 3")
	shell("bergerie tournament war flee random --feedback games").expect(t, exitFailed, "holds other files")
}

func TestCheckGivesAStudentTheTournamentsVerdict(t *testing.T) {
	need(t, "g++")
	dir := t.TempDir()
	writeSubmissions(t, dir, map[string]string{"sound": "", "typo": "undeclared();", "crash": `puts("here"); if (tour > 8) abort();`})
	check := func(name string) result { return bergerie("", "check --move-time 1m", filepath.Join(dir, name)) }
	check("sound.cpp").expect(t, 0, "It forfeited no game", "ia1")
	mustHold(t, check("typo.cpp").expect(t, exitFailed, "it would forfeit: typo.cpp does not compile").out, "undeclared")
	mustHold(t, check("crash.cpp").expect(t, exitFailed, "it would forfeit: it stopped: signal: aborted").out, "Position: ", "    here")
	check("gone.cpp").expect(t, exitFailed, "no such file")

	// The kit's example plays only where the user names it.
	kit := filepath.Join(dir, "kit")
	bergerie("", "kit", kit).expect(t, 0)
	check("kit").expect(t, exitFailed, "is the kit's example")
	for _, path := range []string{kit, filepath.Join(kit, "ia0.cpp")} {
		if r := bergerie("", "tournament war flee --games 2 --move-time 1m", "mine="+path).expect(t, 0, "mine"); strings.Contains(r.out, "forfeit") {
			t.Errorf("got %s", r.out)
		}
	}
}
