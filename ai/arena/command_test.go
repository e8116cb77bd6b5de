package arena

import (
	"errors"
	"os/exec"
	"reflect"
	"runtime"
	"strings"
	"testing"
)

func TestBackslashesAreKeptOnWindowsAlone(t *testing.T) {
	for _, c := range []struct {
		system, text string
		want         []string
	}{
		{"windows", `C:\bots\bot.exe -v`, []string{`C:\bots\bot.exe`, "-v"}},
		{"windows", `"C:\my bots\bot.exe" "D:\O'Neil\" .\`, []string{`C:\my bots\bot.exe`, `D:\O'Neil\`, `.\`}},
		{"windows", `python '\\host\a b\bot.py' "\\host\$x"`, []string{"python", `\\host\a b\bot.py`, `\\host\$x`}},
		{"solaris", `my\ bot "a\"b"`, []string{"my bot", `a"b`}},
	} {
		if got, err := splitWords(c.text, c.system); err != nil || !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s on %s: got %q, %v", c.text, c.system, got, err)
		}
	}
}

func TestWindowsHasNoShellToLeaveACommandTo(t *testing.T) {
	const text = `C:\PROGRA~1\bot.exe`
	for system, want := range map[string][]string{"windows": {text}, "linux": {"/bin/sh", "-c", text}} {
		if got, err := splitCommand(text, system); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("on %s: got %q, %v", system, got, err)
		}
	}
}

func TestACommandThatCannotStartIsRefusedAtOnce(t *testing.T) {
	for _, command := range []string{"", "no-such-program-here", "no-such-program-here | cat", "'open", t.TempDir()} {
		if _, err := Program("bot", command); !errors.Is(err, errCannotStart) {
			t.Errorf("%q: got %v", command, err)
		}
	}
}

func TestAShellReadsBackAPrintedCommand(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it needs a shell")
	}
	words := []string{"", "a b", "it's", "#x", "~", "$HOME`id`", "a\nb", "-\xff%s\\", "é", "x=y"}
	line := ShellLine(append([]string{"printf", "%s/"}, words...))
	out, err := exec.Command("sh", "-c", line).Output()
	if err != nil || string(out) != strings.Join(words, "/")+"/" || strings.Contains(line, "\n") {
		t.Errorf("%s gives %q, %v", line, out, err)
	}
}

func TestAPrintedCommandDoesNotOpenWithAnAssignment(t *testing.T) {
	if line := ShellLine([]string{"v=2/bergerie", "a=b"}); line != "'v=2/bergerie' a=b" {
		t.Errorf("got %s", line)
	}
}
