package terminal

import (
	"strings"
	"testing"
)

func TestATerminalWithNoEntryGetsTheNearest(t *testing.T) {
	t.Setenv("PATH", "") // Without infocmp, no entry of the system's is found.
	t.Setenv("COLORTERM", "truecolor")
	for name, want := range map[string]struct {
		entry  string
		colors int
	}{
		"wezterm": {commonTerminal, 256}, "rio": {commonTerminal, 256}, "contour": {commonTerminal, 256},
		"xterm-new": {commonTerminal, 256}, "vte-256color": {commonTerminal, 256}, "-": {commonTerminal, 256},
		"foot-direct": {"foot", 256}, "alacritty-direct": {"alacritty-direct", 256},
		"screen.xterm-256color": {"screen", 256}, "screen.linux": {"screen", 8}, "vt510": {"vt100", 0}, "xterm": {"xterm", 8},
	} {
		entry, err := findEntry(name)
		if err != nil {
			t.Fatal(err)
		}
		if entry.Name != want.entry || entry.Colors != want.colors || entry.SetFgRGB != "" {
			t.Errorf("%s: got %s in %d colours, and %q for RGB", name, entry.Name, entry.Colors, entry.SetFgRGB)
		}
		if green := entry.TParm(entry.SetFg, 22); want.colors == 256 && strings.ReplaceAll(green, ":", ";") != "\x1b[38;5;22m" {
			t.Errorf("%s: colour 22 is %q", name, green)
		}
	}
}
