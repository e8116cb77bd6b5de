package terminal

import (
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"
)

// These start a report of the mouse, in the form of xterm's mode 1006 and in the older one.
const sgrReport, legacyReport = csi + "<", csi + "M"

// mouse reads xterm's reports. tcell takes the Back button for the left one, drops the
// sideways wheel, and lets go of the left button whenever another one or the wheel is used.
type mouse struct {
	// held is the left button while it is down. The others are not tracked, since the terminal's own menu may take their release.
	held tcell.ButtonMask
}

// read returns the event for a whole sequence, or nil if it is no report, or is of a button that has no use.
func (m *mouse) read(sequence string) tcell.Event {
	var code, column, row int
	if strings.HasPrefix(sequence, legacyReport) && len(sequence) == len(legacyReport)+3 {
		const offset, anyRelease = ' ', 3
		values := sequence[len(legacyReport):]
		code, column, row = int(values[0])-offset, int(values[1])-offset, int(values[2])-offset
		if code&^modifierBits == anyRelease {
			return m.event(code&modifierBits, column, row, true)
		}
		return m.event(code, column, row, false)
	}
	var final rune
	if _, err := fmt.Sscanf(sequence, sgrReport+"%d;%d;%d%c", &code, &column, &row, &final); err != nil || final != 'M' && final != 'm' {
		return nil
	}
	return m.event(code, column, row, final == 'm')
}

// A report's code is a button, with these bits added.
const modifierBits, motionBit = 4 | 8 | 16, 32

var mouseButtons = map[int]tcell.ButtonMask{
	0: tcell.ButtonPrimary, 1: tcell.ButtonMiddle, 2: tcell.ButtonSecondary,
	64: tcell.WheelUp, 65: tcell.WheelDown, 66: tcell.WheelLeft, 67: tcell.WheelRight,
}

func (m *mouse) event(code, column, row int, isRelease bool) tcell.Event {
	button, isKnown := mouseButtons[code&^(modifierBits|motionBit)]
	switch {
	case !isKnown:
		return nil
	case code&motionBit != 0:
		button = tcell.ButtonNone
	case isRelease:
		m.held &^= button
		button = tcell.ButtonNone
	case button == tcell.ButtonPrimary:
		m.held = button
	}
	return tcell.NewEventMouse(column-1, row-1, m.held|button, modifiersOf(code&modifierBits>>2))
}
