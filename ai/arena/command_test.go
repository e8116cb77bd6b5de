package arena

import (
	"reflect"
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
