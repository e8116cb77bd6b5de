package report

import (
	"strings"

	"bergerie/ai/method"
	"bergerie/board/lamb"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/wording"
)

type entryJSON struct {
	Wolves []string `json:"wolves"`
	Lamb   string   `json:"lamb,omitempty"`
	Move   string   `json:"move"`
	Idea   string   `json:"idea"`
}

type methodJSON struct {
	Shapes     int         `json:"shapes"`
	Exceptions int         `json:"exceptions"`
	Positions  int         `json:"positions"`
	Entries    []entryJSON `json:"entries"`
}

// Method writes the table of the wolves' method, its counts, and the number of positions in which it was checked.
func (p *Printer) Method(table method.Table, positions int) string {
	var english lang.Catalogue
	out := methodJSON{Positions: positions}
	out.Shapes, out.Exceptions = table.Counts()
	rows := [][]string{p.words.All("Wolves", "Lamb", "Move", "Idea")}
	for _, e := range table {
		entry := entryJSON{Wolves: strings.Fields(e.Shape.String()), Move: e.Move.String(), Idea: wording.IdeaName(&english, e.Idea())}
		wolves, when := e.Shape.String(), p.words.T("usual")
		if e.Exception {
			entry.Lamb = lamb.SquareName(e.Lamb)
			wolves, when = "", entry.Lamb
		}
		out.Entries = append(out.Entries, entry)
		rows = append(rows, []string{wolves, when, entry.Move, wording.IdeaName(&p.words, e.Idea())})
	}
	if p.Format == JSON {
		return toJSON(out)
	}
	return lines(append(text.Columns(rows, 4), "",
		p.words.T("%d shapes and %d exceptions.", out.Shapes, out.Exceptions),
		p.words.T("Checked against every reply from every start: %d positions.", positions)))
}
