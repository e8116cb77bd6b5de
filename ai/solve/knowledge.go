package solve

import (
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

// knowledge is a table of values or of winners, a proof, an escape or nothing, for one game. With
// nothing, only finished games and races to the top can be valued.
type knowledge struct {
	table   *table
	winners *winners
	proof   *proof
	escape  *escape
	// lacksProof tells that a proof was given up, which the solver's own limit might have allowed.
	lacksProof bool
}

// workPerMove is the cost of valuing a move, for a yield.Meter.
const workPerMove = 64

// analyse values every move of a position, and the position by the best of them.
func (k knowledge) analyse(p *lamb.Position) Analysis {
	if outcome := p.Outcome(); outcome.Over {
		return Analysis{Value: exactly(outcome.Winner, 0)}
	}
	var a Analysis
	var meter yield.Meter
	for i, move := range p.Moves() {
		value := k.valueAfter(p, move)
		meter.Add(workPerMove)
		a.Moves = append(a.Moves, MoveValue{move, value})
		if i == 0 || value.Merit(p.Turn()) > a.Merit(p.Turn()) {
			a.Value = value
		}
	}
	// Without a table, only an end on the spot is sure to be the shortest way.
	if k.table == nil && a.Plies > 1 {
		a.Exact, a.Plies = false, 0
	}
	return a
}

// valueAfter returns the value of a move. Its plies count the move itself.
func (k knowledge) valueAfter(p *lamb.Position, move lamb.Move) Value {
	p.Apply(move)
	value := k.value(p)
	p.Revert(move)
	if value.Exact {
		value.Plies++
	}
	return value
}

// value judges a position. Tables and proofs hold only positions with the lamb to move, so with
// the wolves to move it looks one ply ahead.
func (k knowledge) value(p *lamb.Position) Value {
	switch outcome := p.Outcome(); {
	case outcome.Over:
		return exactly(outcome.Winner, 0)
	case k.table != nil && p.Turn() == lamb.Lamb:
		return k.table.lookUp(p)
	case k.winners != nil && p.Turn() == lamb.Lamb:
		return k.winners.lookUp(p)
	case k.table == nil && lambWinsRace(p):
		return Value{Known: true, Winner: lamb.Lamb}
	case k.escape != nil && k.escape.covers(p):
		return Value{Known: true, Winner: lamb.Lamb}
	case k.escape != nil && k.escape.rulesOut(p):
		return Value{Known: true, Winner: lamb.Wolves}
	case p.Turn() == lamb.Wolves && (k.table != nil || k.winners != nil || k.proof != nil || k.escape != nil):
		return k.analyse(p).Value
	case k.proof != nil && k.proof.covers(p):
		return Value{Known: true, Winner: lamb.Wolves}
	}
	return Value{}
}

// bytes returns about how much memory the knowledge takes.
func (k knowledge) bytes() int64 {
	switch {
	case k.table != nil:
		return k.table.entries.bytes()
	case k.winners != nil:
		return k.winners.entries.bytes()
	case k.proof != nil:
		return k.proof.bytes()
	case k.escape != nil:
		return k.escape.bytes()
	}
	return 0
}

// dismantle cuts knowledge that nobody uses off from its pages. gccgo's collector takes any word
// on a stack for a pointer, and a stale one would keep them all.
func (k knowledge) dismantle() {
	if k.table != nil {
		k.table.entries.pages = nil
	}
	if k.winners != nil {
		k.winners.dismantle()
	}
	if k.proof != nil {
		*k.proof = proof{}
	}
	if k.escape != nil {
		*k.escape = escape{}
	}
}
