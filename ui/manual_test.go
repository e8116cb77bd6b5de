package ui

import (
	"flag"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"bergerie/ui/internal/widget"
)

var update = flag.Bool("update", false, "rewrite the generated parts of the manual")

func checkManual(t *testing.T, name, want string) {
	t.Helper()
	path := filepath.Join("..", "docs", name)
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != want {
		t.Errorf("docs/%s is stale (%v): run go test ./ui -run Manual -update", name, err)
	}
}

func TestManualListsTheKeys(t *testing.T) {
	p, tables := open(t, Options{}), ""
	p.onLoop(func() { tables = p.shell.KeyTables() })
	checkManual(t, "keys.md", `# Keys

<!-- Generated from the key table by: go test ./ui -run Manual -update -->

In a text field or a dialog, letters belong to it and to nothing else. Esc closes a
window; `+"`y` or `o` answers yes and `n`"+` no. In a form, Tab and `+"`↑` `↓` go from field to field,\n`←` `→`"+` change a choice, Space opens its list or ticks a box, and Enter accepts.
A click on a key's label presses it.
Ctrl-C quits, Ctrl-Z suspends and Ctrl-L redraws. [AZERTY](terminal.md#azerty) needs no Shift for digits.
`+tables)
}

func TestManualShowsTheRealScreen(t *testing.T) {
	if !widget.HasColor {
		t.Skip("the pictures are in colour")
	}
	checkManual(t, "pictures/lamb.svg", picture(openLamb(t, 8, "", "level3").resizes(110, 38).presses("7 9 9")))
	checkManual(t, "pictures/large.svg", picture(openLamb(t, 40, "level3", "").presses("o 1 o 1 o 1 o 1 o 1")))
	checkManual(t, "pictures/whole.svg", picture(open(t, Options{Tab: "buffy", Seed: 1}).presses("n n n Z")))
	checkManual(t, "pictures/war.svg", picture(open(t, Options{Tab: "war", Seed: 4}).presses("o o o o o o Down")))
	checkManual(t, "pictures/buffy.svg", picture(openBuffy(t, 18, 6, 40).presses("n n n n n n")))
	checkManual(t, "pictures/robots.svg", picture(open(t, Options{Tab: "robots", Seed: 1}).presses("t i n n n n n n n")))
}

// picture draws the screen as SVG, placing every character so that any font lines up.
func picture(p *player) string {
	const cellWidth, cellHeight, baseline = 9, 18, 14
	cells, width := p.cells()
	var shapes, letters strings.Builder
	for start, end := 0, 0; end < len(cells); start = end {
		var run strings.Builder
		var places []string
		for ; end < len(cells) && cells[end].Style == cells[start].Style && end/width == start/width; end++ {
			if text := string(cells[end].Runes); blocks[text] != [2]int{} {
				ink, _, _ := svgStyle(cells[end].Style)
				top, halves := blocks[text][0], blocks[text][1]
				fmt.Fprintf(&letters, svgRect, end%width*cellWidth, end/width*cellHeight+top*cellHeight/2, cellWidth, halves*cellHeight/2, ink)
			} else if text != " " {
				run.WriteString(text)
				places = append(places, fmt.Sprint(end%width*cellWidth))
			}
		}
		ink, paper, weight := svgStyle(cells[start].Style)
		x, y := start%width*cellWidth, start/width*cellHeight
		if paper != svgPaper {
			fmt.Fprintf(&shapes, svgRect, x, y, (end-start)*cellWidth, cellHeight, paper)
		}
		if run.Len() > 0 {
			fmt.Fprintf(&letters, `<text x="%s" y="%d" fill="%s"%s>%s</text>`+"\n", strings.Join(places, " "), y+baseline, ink, weight, html.EscapeString(run.String()))
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15" shape-rendering="crispEdges">
<rect width="100%%" height="100%%" fill="%s"/>
%s%s</svg>
`, width*cellWidth, len(cells)/width*cellHeight, svgPaper, shapes.String(), letters.String())
}

// blocks holds the top and the height, in halves of a cell, of the characters that terminals fill from edge to edge.
var blocks = map[string][2]int{"█": {0, 2}, "▀": {0, 1}, "▄": {1, 1}}

const svgRect = `<rect x="%d" y="%d" width="%d" height="%d" fill="%s"/>` + "\n"

const svgInk, svgPaper = "#dcdcdc", "#121212"

func svgStyle(style tcell.Style) (ink, paper, weight string) {
	foreground, background, attributes := style.Decompose()
	ink, paper = svgInk, svgPaper
	if foreground.Valid() {
		ink = foreground.CSS()
	}
	if background.Valid() {
		paper = background.CSS()
	}
	if attributes&tcell.AttrReverse != 0 {
		ink, paper = paper, ink
	}
	if attributes&tcell.AttrBold != 0 {
		weight = ` font-weight="bold"`
	}
	return ink, paper, weight
}
