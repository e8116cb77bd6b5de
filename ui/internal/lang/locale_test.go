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
		"LANG=en_IN":                              {"en", text.Unicode, false},
		"LANG=sr_RS@latin":                        {"en", text.Unicode, false},
		"LANG=ca_ES@valencia":                     {"en", text.Unicode, false},
		"LANG=ca_ES@euro":                         {"en", text.ASCII, false},
		"LANG=en_US":                              {"en", text.ASCII, false},
		"LANG=POSIX":                              {"en", text.ASCII, false},
		"TERM=vte-256color":                       {"en", text.Unicode, false},
		"TERM=linux-16color":                      {"en", text.Console, false},
		"TERM=screen.linux":                       {"en", text.Console, false},
		"LANG=en_GB.UTF-8 LANGUAGE=fr":            {"fr", text.Unicode, false},
		"LANG=C.UTF-8 LANGUAGE=de::fr_CA:en":      {"fr", text.Unicode, false},
		"LANG=fr_FR.UTF-8 LANGUAGE=en_GB:fr":      {"en", text.Unicode, false},
		"LANG=fr_FR.UTF-8 LANGUAGE=de":            {"en", text.Unicode, false},
		"LC_ALL=C LANGUAGE=fr":                    {"en", text.ASCII, false},
		"LANGUAGE=fr":                             {"en", text.Unicode, false},
		"RUNEWIDTH_EASTASIAN=1":                   {"en", text.EastAsian, false},
		"LANG=ja_JP.UTF-8":                        {"en", text.Unicode, false},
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
