package kit

import (
	"context"
	"errors"
	"regexp"
	"strconv"
	"strings"
)

// conversionsOfC is a wrapper that converts a value to whatever its place asks for.
const (
	conversionsHeader = kitFolder + "/conversions.h"
	conversionsOfC    = `template <class From> struct kit_converted {
  From value;
  template <class To> operator To() const { return (To)value; }
};
template <class From> kit_converted<From> kit_convert(From value) { return {value}; }
`
)

var (
	refusedConversion = regexp.MustCompile(`error: (?:cannot initialize|assigning to|incompatible (?:pointer|integer))`)
	refusedCall       = regexp.MustCompile(`error: no matching function for call`)
	refusedArgument   = regexp.MustCompile(`not viable: .*?(\d+)(?:st|nd|rd|th) argument`)
	lastRange         = regexp.MustCompile(`\{(\d+):(\d+)-(\d+):(\d+)\}$`)
)

// allowConversions does for clang what -fpermissive does for g++: it wraps each value whose conversion clang refuses.
func (b *build) allowConversions(ctx context.Context, unit compilation) (compilation, string, error) {
	unit = unit.with("-ferror-limit=0", "-include", "../"+conversionsHeader)
	output, err := b.attempt(ctx, unit.with("-fdiagnostics-print-source-range-info"))
	if err != nil && !errors.Is(err, errRefused) {
		return unit, output, err
	}
	diagnostics := b.diagnostics(output)
	for i, d := range diagnostics {
		text := b.staged[sourceFolder+"/"+d.file]
		start, end := offsets(text, lastRange.FindStringSubmatch(d.ranges))
		if refusedCall.MatchString(d.text) && i+1 < len(diagnostics) {
			start, end = argument(code(text), end, refusedArgument.FindStringSubmatch(diagnostics[i+1].text))
		} else if !refusedConversion.MatchString(d.text) {
			continue
		}
		if start < end {
			unit.insertions = append(unit.insertions, insertion{d.file, start, "kit_convert("}, insertion{d.file, end, ")"})
		}
	}
	output, err = b.attempt(ctx, unit)
	return unit, output, err
}

// offsets returns the start and the end of a match of lastRange, or zeros if it is not within a text.
func offsets(text string, match []string) (start, end int) {
	if match == nil {
		return 0, 0
	}
	offset := func(lineText, columnText string) int {
		line, _ := strconv.Atoi(lineText) // These are digits.
		column, _ := strconv.Atoi(columnText)
		lines := strings.SplitAfterN(text, "\n", line)
		if len(lines) != line || line == 0 || column < 1 || column > len(lines[line-1])+1 {
			return -1
		}
		return len(text) - len(lines[line-1]) + column - 1
	}
	start, end = offset(match[1], match[2]), offset(match[3], match[4])
	if start < 0 || end < start {
		return 0, 0
	}
	return start, end
}

// argument returns the start and the end of the argument that a match of refusedArgument names, in the call after an offset.
func argument(code string, offset int, match []string) (start, end int) {
	if match == nil || offset == 0 {
		return 0, 0
	}
	wanted, _ := strconv.Atoi(match[1]) // These are digits.
	depth, count := 0, 0
	for at := offset; at < len(code); at++ {
		char := code[at]
		if strings.IndexByte("([{", char) >= 0 {
			depth++
		}
		if depth == 1 && strings.IndexByte("(,)", char) >= 0 {
			if count == wanted {
				return start, at
			}
			start, count = at+1, count+1
		}
		if strings.IndexByte(")]}", char) >= 0 {
			depth--
		}
	}
	return 0, 0
}
