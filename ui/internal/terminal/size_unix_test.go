//go:build !windows

package terminal

import (
	"os"
	"testing"
)

func TestATerminalThatRefusesToTellItsSizeGetsOne(t *testing.T) {
	// Like a Solaris terminal with no size, this answers TIOCGWINSZ with an error.
	sizeFile, err := os.Open(os.DevNull)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = sizeFile.Close() }()
	for _, c := range []struct {
		columns, lines string
		width, height  int
	}{
		{"", "", 80, 24}, {"132", "43", 132, 43}, {"", "30", 80, 30}, {"wide", "-1", 80, 24}, {"99999999", "0", 80, 24},
	} {
		t.Setenv("COLUMNS", c.columns)
		t.Setenv("LINES", c.lines)
		size, err := (&tty{sizeFile: sizeFile}).WindowSize()
		if err != nil || size.Width != c.width || size.Height != c.height {
			t.Errorf("%+v: got %+v, %v", c, size, err)
		}
	}
}
