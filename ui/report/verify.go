package report

import (
	"strconv"

	"bergerie/ai/solve"
	"bergerie/board/lamb"
)

// Walk is what came of playing every reply of the lamb's against the wolves' strategy.
type Walk struct {
	Verified  bool  `json:"verified"`
	Positions int64 `json:"positions"`
	// Starts is the number of the lamb's squares that the walk had to start from.
	Starts int `json:"starts"`
}

// Verification writes an analysis with the walk that checked it.
func (p *Printer) Verification(position *lamb.Position, analysis solve.Analysis, walk Walk) string {
	return p.analysis(position, analysis, &walk)
}

func (p *Printer) walkRows(walk *Walk) [][]string {
	if walk == nil {
		return nil
	}
	verdict := p.words.T("no")
	switch {
	case walk.Verified && walk.Starts > 1:
		verdict = p.words.T("yes: the wolves beat every reply, from all %d starts", walk.Starts)
	case walk.Verified:
		verdict = p.words.T("yes: the wolves beat every reply")
	}
	return [][]string{{p.words.T("Verified"), verdict}, {p.words.T("Positions"), strconv.FormatInt(walk.Positions, 10)}}
}
