package lang

import (
	"strings"
	"testing"

	"bergerie/ui/internal/text"
)

func TestTheEnvironmentIsRead(t *testing.T) {
	for environment, want := range map[string]Locale{
		"TERM=xterm":                              {"en", text.Unicode, false},
		"TERM=sun-color":                          {"en", text.ASCII, false},
		"LANG=fr_FR.UTF-8 NO_COLOR=1":             {"fr", text.Unicode, true},
		"LANG=fr_CA.utf8 TERM=linux":              {"fr", text.Console, false},
		"LANG=fr_FR.ISO8859-15@euro":              {"fr", text.Latin1, false},
		"LANG=fr":                                 {"fr", text.ASCII, false},
		"LANG=fr_FR.UTF-8 LC_ALL=C":               {"en", text.ASCII, false},
		"LANG=en_GB.ISO-8859-1 LC_MESSAGES=fr_FR": {"fr", text.Latin1, false},
		"LANG=frr_DE.KOI8-R":                      {"en", text.ASCII, false},
	} {
		got := readLocale(func(name string) string {
			_, value, _ := strings.Cut(" "+environment, " "+name+"=")
			value, _, _ = strings.Cut(value, " ")
			return value
		})
		if got != want {
			t.Errorf("%s: got %+v", environment, got)
		}
	}
}
