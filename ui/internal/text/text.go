// Package text measures and lays out text in terminal columns. It also replaces control characters in
// users' text, and the characters that a terminal's character set lacks (charset.go).
package text

import (
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"bergerie/board/ints"
)

// isPrintableASCII reports whether s is printable ASCII, so that each byte takes one column.
func isPrintableASCII(s string) bool {
	for i := 0; i < len(s); i++ {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

// Harmless replaces the characters that would command a terminal, or reorder
// its text, by a question mark.
func Harmless(s string) string {
	if isPrintableASCII(s) {
		return s
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return '?'
		}
		return r
	}, s)
}

// Width returns the number of columns that s takes after Harmless.
func Width(s string) int {
	if isPrintableASCII(s) {
		return len(s)
	}
	return uniseg.StringWidth(Harmless(s))
}

// Cut makes s harmless and, if it is wider than width, ends it with an ellipsis.
func Cut(s string, width int) string {
	s = Harmless(s)
	if Width(s) <= width {
		return s
	}
	if width < 1 {
		return ""
	}
	head, _ := split(s, width-1)
	return head + "…"
}

// split cuts s after the last whole character that fits in width.
func split(s string, width int) (head, rest string) {
	if isPrintableASCII(s) {
		width = ints.Min(width, len(s))
		return s[:width], s[width:]
	}
	rest = s
	for state := -1; rest != ""; {
		_, after, clusterWidth, next := uniseg.FirstGraphemeClusterInString(rest, state)
		width -= clusterWidth
		if width < 0 {
			break
		}
		rest, state = after, next
	}
	return s[:len(s)-len(rest)], rest
}

// Pad adds spaces after s to make it width columns wide.
func Pad(s string, width int) string { return s + strings.Repeat(" ", ints.Max(0, width-Width(s))) }

// PadLeft adds spaces before s to make it width columns wide.
func PadLeft(s string, width int) string { return strings.Repeat(" ", ints.Max(0, width-Width(s))) + s }

// Wrap breaks text into lines of at most width columns, at spaces where it can.
func Wrap(text string, width int) []string {
	width = ints.Max(2, width)
	var lines []string
	for _, rest := range strings.Split(text, "\n") {
		for rest = Harmless(rest); ; {
			head, tail := split(rest, width)
			if space := strings.LastIndexByte(head, ' '); tail != "" && tail[0] != ' ' && space > 0 {
				head, tail = head[:space], rest[space:]
			}
			lines = append(lines, head)
			rest = strings.TrimLeft(tail, " ")
			if rest == "" || head == "" {
				break
			}
		}
	}
	return lines
}

// Columns lines up the cells of rows, two spaces apart. The first left columns
// are flush left and the others flush right.
func Columns(rows [][]string, left int) []string {
	var widths []int
	for _, row := range rows {
		for i, cell := range row {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = ints.Max(widths[i], Width(cell))
		}
	}
	lines := make([]string, len(rows))
	for r, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = PadLeft(Harmless(cell), widths[i])
			if i < left {
				cells[i] = Pad(Harmless(cell), widths[i])
			}
		}
		lines[r] = strings.TrimRight(strings.Join(cells, "  "), " ")
	}
	return lines
}
