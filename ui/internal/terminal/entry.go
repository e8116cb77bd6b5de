package terminal

import (
	"regexp"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"

	"bergerie/board"
)

// commonTerminal is the terminal that modern ones imitate.
const commonTerminal = "xterm-256color"

var (
	decTerminal = regexp.MustCompile(`^vt\d`)
	manyColors  = regexp.MustCompile(`-(256color|direct|truecolor)`)
)

// findEntry returns a description of the terminal that TERM names, which the caller may change.
func findEntry(name string) (*terminfo.Terminfo, error) {
	common, err := terminfo.LookupTerminfo(commonTerminal)
	if err != nil {
		return nil, errNoTerminal.With(err)
	}
	shared, err := tcell.LookupTerminfo(name)
	isGuessed := err != nil
	if isGuessed {
		// tcell does not export this error.
		if name == "dumb" || name == "unknown" || strings.Contains(err.Error(), "not cursor addressable") {
			return nil, errTermUnfit.With(board.Excerpt(name))
		}
		shared = nearestEntry(name, common)
	}
	entry := *shared
	// The themes use the palette alone. An entry for direct colour would take its numbers for shades of blue.
	if entry.Colors > common.Colors || isGuessed && manyColors.MatchString(name) {
		entry.Colors, entry.SetFg, entry.SetBg, entry.SetFgBg = common.Colors, common.SetFg, common.SetBg, common.SetFgBg
	}
	// COLORTERM adds these. With them, tcell would report millions of colours, yet round a theme to the entry's eight.
	entry.SetFgRGB, entry.SetBgRGB, entry.SetFgBgRGB = "", "", ""
	// An emulator that calls itself a VT100 may well mark pastes, and a real one ignores the request.
	if decTerminal.MatchString(name) && strings.HasPrefix(entry.SetCursor, csi) {
		entry.EnablePaste, entry.DisablePaste = csi+"?2004h", csi+"?2004l"
	}
	// tcell sleeps for padding while it fills its buffer, which slows the screen and pads nothing.
	entry.PadChar = ""
	// tcell would end a hyperlink at each change of style. None is ever begun.
	entry.EnterUrl, entry.ExitUrl = " ", ""
	return &entry, nil
}

// nearestEntry returns a substitute for an entry that is not installed, as is usual after ssh.
// It tries the family that the name starts with, such as screen for screen.rxvt.
func nearestEntry(name string, common *terminfo.Terminfo) *terminfo.Terminfo {
	family := name[:strings.IndexAny(name+"-", "-.+")]
	if decTerminal.MatchString(family) {
		family = "vt100"
	}
	if entry, err := terminfo.LookupTerminfo(family); err == nil && family != "xterm" {
		return entry
	}
	return common
}
