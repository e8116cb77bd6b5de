package report

import (
	"sort"
	"strconv"

	"bergerie/ai/solve"
	"bergerie/ai/solve/query"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/ui/internal/text"
)

type valueJSON struct {
	Winner string `json:"winner"`
	Plies  *int   `json:"plies"`
}

type moveJSON struct {
	Move string `json:"move"`
	valueJSON
}

type analysisJSON struct {
	Position string `json:"position"`
	valueJSON
	*Walk
	Moves []moveJSON `json:"moves"`
}

func toValueJSON(value solve.Value) valueJSON {
	out := valueJSON{Winner: "unknown"}
	if value.Known {
		out.Winner = lamb.SideName(value.Winner)
	}
	if value.Exact {
		out.Plies = &value.Plies
	}
	return out
}

// Value writes a value on one line, such as "wolves 44", "wolves -" or "unknown -", in any language.
func Value(value solve.Value) string {
	if out := toValueJSON(value); out.Plies == nil {
		return out.Winner + " -\n"
	}
	return lamb.SideName(value.Winner) + " " + strconv.Itoa(value.Plies) + "\n"
}

// Analysis writes the value of a position and of its moves, best first.
func (p *Printer) Analysis(position *lamb.Position, analysis solve.Analysis) string {
	return p.analysis(position, analysis, nil)
}

func (p *Printer) analysis(position *lamb.Position, analysis solve.Analysis, walk *Walk) string {
	moves := append([]solve.MoveValue(nil), analysis.Moves...)
	sort.SliceStable(moves, func(i, j int) bool { return moves[i].Merit(position.Turn()) > moves[j].Merit(position.Turn()) })
	out := analysisJSON{Position: position.String(), valueJSON: toValueJSON(analysis.Value), Walk: walk, Moves: []moveJSON{}}
	rows := [][]string{{p.words.T("Position"), out.Position}, {p.words.T("Result"), p.describe(analysis.Value)}}
	rows = append(rows, p.walkRows(walk)...)
	rows = append(rows, nil)
	for _, move := range moves {
		out.Moves = append(out.Moves, moveJSON{move.Move.String(), toValueJSON(move.Value)})
		rows = append(rows, []string{move.Move.String(), p.describe(move.Value)})
	}
	if p.Format == JSON {
		return toJSON(out)
	}
	return lines(text.Columns(rows, 2))
}

func (p *Printer) describe(value solve.Value) string {
	wins := [2]board.Message{"lamb wins", "wolves win"}[value.Winner]
	switch {
	case value.Exact && value.Plies == 1:
		return p.words.T("%v in 1 ply", wins)
	case value.Exact:
		return p.words.T("%v in %d plies", wins, value.Plies)
	case value.Known:
		return p.words.T("%v (proved; distance unknown)", wins)
	}
	return p.words.T("unknown")
}

// Walk is the JSON form of what came of playing every reply of the lamb's against the wolves' strategy.
type Walk struct {
	Verified  bool  `json:"verified"`
	Positions int64 `json:"positions"`
	// Starts is the number of the lamb's squares that the walk had to start from.
	Starts int `json:"starts"`
}

// Verification writes an analysis with the walk that checked it.
func (p *Printer) Verification(position *lamb.Position, v query.Verification) string {
	return p.analysis(position, v.Analysis, &Walk{Verified: v.Failure == nil, Positions: v.Positions, Starts: v.Starts})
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
