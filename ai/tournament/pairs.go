package tournament

// pair sums up the games that two entrants play from one start: one from each side, once both are over.
// A start may favour a side, so the statistics count pairs, and never take their two games for independent.
type pair struct {
	// lead is the wins less the losses of the entrant that was entered first.
	games, lead int8
	// forfeits counts the games that were won by forfeit.
	forfeits int8
}

// points returns those of the entrant that was entered first: 1 for a win, and half for a draw.
func (p pair) points() float64 { return times(0.5, float64(p.games+p.lead)) }

// pairTable holds the pairs of entrants a < b at [a][b], by start.
type pairTable [][][]pair

func newPairTable(entrants int) pairTable {
	table := make(pairTable, entrants)
	for a := range table {
		table[a] = make([][]pair, entrants)
	}
	return table
}

func (t pairTable) clone() pairTable {
	table := newPairTable(len(t))
	for a := range t {
		for b, pairs := range t[a] {
			table[a][b] = append([]pair(nil), pairs...)
		}
	}
	return table
}

// add leaves out a game that both sides forfeit, which says nothing of which is stronger.
func (t pairTable) add(r Result) {
	if r.BothForfeit() {
		return
	}
	a, b, start := r.places[0], r.places[1], r.round/2
	if a > b {
		a, b = b, a
	}
	for len(t[a][b]) <= start {
		t[a][b] = append(t[a][b], pair{})
	}
	p := &t[a][b][start]
	p.games++
	switch {
	case r.Outcome.Draw:
	case r.places[r.Outcome.Winner] == a:
		p.lead++
	default:
		p.lead--
	}
	if r.Faults[0] != nil || r.Faults[1] != nil {
		p.forfeits++
	}
}
