package report

import (
	"strconv"
	"strings"

	"bergerie/ai/solve"
	"bergerie/ai/solve/query"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/ui/internal/text"
)

type sizeJSON struct {
	Size        string    `json:"size"`
	Wolves      int       `json:"wolves"`
	LambFirst   valueJSON `json:"lamb_first"`
	WolvesFirst valueJSON `json:"wolves_first"`
}

// SizeResults writes the table of results, with a row for each board.
func (p *Printer) SizeResults(results []query.SizeResult) string {
	out := []sizeJSON{}
	rows := [][]string{{p.words.T("Size"), p.words.T("Wolves"), p.words.T("Lamb first"), p.words.T("Wolves first")}}
	for _, r := range results {
		lambFirst, wolvesFirst := r.ByFirst[lamb.Lamb], r.ByFirst[lamb.Wolves]
		out = append(out, sizeJSON{r.Size.String(), r.Wolves, toValueJSON(lambFirst), toValueJSON(wolvesFirst)})
		rows = append(rows, []string{r.Size.String(), strconv.Itoa(r.Wolves), p.describeBriefly(lambFirst), p.describeBriefly(wolvesFirst)})
	}
	switch p.Format {
	case JSON:
		return toJSON(out)
	case Markdown:
		return toMarkdown(rows)
	}
	return lines(text.Columns(rows, len(rows[0])))
}

func (p *Printer) describeBriefly(value solve.Value) string {
	winner := [2]board.Message{"lamb", "wolves"}[value.Winner]
	switch {
	case value.Exact:
		return p.words.T("%v in %d", winner, value.Plies)
	case value.Known:
		return p.words.T(winner)
	}
	return p.words.T("unknown")
}

// toMarkdown writes a header and its rows, none of which may hold markup.
func toMarkdown(rows [][]string) string {
	var all []string
	for i, row := range rows {
		all = append(all, "| "+strings.Join(row, " | ")+" |")
		if i == 0 {
			all = append(all, strings.Repeat("|---", len(row))+"|")
		}
	}
	return lines(all)
}
