//go:build !windows

package terminal

import (
	"os"
	"strconv"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"

	"bergerie/board/ints"
)

const (
	defaultColumns, defaultRows = 80, 24
	// maxSide is the most rows or columns that are used, since every cell takes memory.
	maxSide = 1000
)

// WindowSize always gives a size. A serial line has none: Linux then answers zero, which tcell
// takes for 25 rows, and Solaris an error, on which tcell draws nothing.
func (t *tty) WindowSize() (tcell.WindowSize, error) {
	var size tcell.WindowSize
	if known, err := unix.IoctlGetWinsize(int(t.sizeFile.Fd()), unix.TIOCGWINSZ); err == nil {
		size.Width, size.Height = int(known.Col), int(known.Row)
	}
	if size.Width == 0 {
		size.Width = sideFromEnv("COLUMNS", defaultColumns)
	}
	if size.Height == 0 {
		size.Height = sideFromEnv("LINES", defaultRows)
	}
	size.Width, size.Height = ints.Min(size.Width, maxSide), ints.Min(size.Height, maxSide)
	return size, nil
}

func sideFromEnv(name string, fallback int) int {
	side, err := strconv.Atoi(os.Getenv(name))
	if err != nil || side < 1 || side > maxSide {
		return fallback
	}
	return side
}

// unsetInvalidSize hides from tcell the values that it would allocate unchecked, such as LINES=-1.
func unsetInvalidSize() {
	for _, name := range []string{"COLUMNS", "LINES"} {
		if sideFromEnv(name, 0) == 0 {
			_ = os.Unsetenv(name)
		}
	}
}
