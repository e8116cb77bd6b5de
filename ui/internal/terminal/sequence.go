package terminal

import "strings"

const (
	escape = "\x1b"
	csi    = escape + "["
	ss3    = escape + "O"

	pasteStart, pasteEnd = csi + "200~", csi + "201~"

	// stringIntroducers follow ESC at the start of a string, such as a terminal's report.
	stringIntroducers = "]P^_X"
)

// isSequence reports whether the byte after ESC starts a sequence of ECMA-48, and is not a key pressed with Alt.
func isSequence(introducer byte) bool {
	return strings.IndexByte("[ON"+stringIntroducers, introducer) >= 0
}

// sequenceLength returns the length of the sequence that the input starts with, or 0 if its end is still to come.
// A control character cuts any sequence short, so that Ctrl-C always gets through.
func sequenceLength(input string) int {
	isString := strings.IndexByte(stringIntroducers, input[1]) >= 0
	isLegacyReport := strings.HasPrefix(input, legacyReport)
	for i := 2; i < len(input); i++ {
		switch b := input[i]; {
		case b == '\a' && isString:
			return i + 1
		case b < ' ' && b != 0: // An old report of the mouse has 0 for a column beyond 223.
			return i
		case isString:
		case isLegacyReport:
			if i == len(legacyReport)+2 {
				return i + 1
			}
		case b == '[' && i == 2: // The Linux console's function keys start with two brackets.
		case b >= '@' || b == '$' && !strings.ContainsAny(input[:i], "?;"): // rxvt ends some keys with a dollar.
			return i + 1
		}
	}
	return 0
}
