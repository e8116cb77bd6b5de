package report

import (
	"fmt"
	"strconv"
	"strings"

	"bergerie/ai/slayer"
	"bergerie/board/ints"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/wording"
)

type buffyJSON struct {
	Size      string  `json:"size"`
	Vampires  int     `json:"vampires"`
	Humans    int     `json:"humans"`
	Strategy  string  `json:"strategy"`
	Runs      int     `json:"runs"`
	Successes int     `json:"successes"`
	Rate      float64 `json:"rate"`
	Low       float64 `json:"low"`
	High      float64 `json:"high"`
	Seed      uint64  `json:"seed"`
	Survivors []int   `json:"survivors"`
}

// Buffy writes statistics, a row for each experiment. In JSON a sweep is an array
// and a lone experiment an object. A table may end each row in a bar.
func (p *Printer) Buffy(rows []slayer.Row, sweep, bars bool) string {
	out := make([]buffyJSON, len(rows))
	for i, r := range rows {
		rate, low, high := r.Rate()
		out[i] = buffyJSON{r.Size.String(), r.Vampires, r.Humans, r.Strategy, r.Runs, r.Successes, rate, low, high, r.Seed, r.Survivors}
	}
	switch {
	case p.Format == JSON && !sweep:
		return toJSON(out[0])
	case p.Format == JSON:
		return toJSON(out)
	case p.Format == CSV:
		return buffyCSV(out)
	}
	return p.buffyTable(out, bars)
}

func buffyCSV(out []buffyJSON) string {
	rows := [][]string{strings.Fields("size vampires humans strategy runs successes rate low high seed")}
	for _, r := range out {
		rows = append(rows, strings.Fields(fmt.Sprintf("%s %d %d %s %d %d %.6f %.6f %.6f %d",
			r.Size, r.Vampires, r.Humans, r.Strategy, r.Runs, r.Successes, r.Rate, r.Low, r.High, r.Seed)))
	}
	return toCSV(rows)
}

func (p *Printer) buffyTable(out []buffyJSON, bars bool) string {
	const screenWidth = 79
	w := &p.words
	rows := [][]string{w.All("Strategy", "Size", "Vampires", "Humans", "Success", "95% interval")}
	for _, r := range out {
		rows = append(rows, []string{
			wording.MachineName(w, r.Strategy), r.Size, strconv.Itoa(r.Vampires), strconv.Itoa(r.Humans),
			w.Percent(r.Rate), w.Percent(r.Low) + " - " + w.Percent(r.High),
		})
	}
	table := text.Columns(rows, 2)
	for i := 0; bars && i < len(out); i++ {
		room := float64(ints.Max(10, screenWidth-2-text.Width(table[0])))
		table[i+1] += " |" + strings.Repeat("#", int(out[i].Rate*room+0.5))
	}
	return lines(append(table, "", w.T("Runs for each row: %d. Seed: %d.", out[0].Runs, out[0].Seed)))
}
