package solve

import (
	"bergerie/ai/solve/escape"
	"bergerie/ai/solve/internal/cache"
	"bergerie/ai/solve/internal/value"
	"bergerie/ai/solve/proof"
	"bergerie/ai/solve/table"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

// evaluator values the positions of one game by a table of values or of winners, a proof or an escape. With none of them,
// it can value only finished games and races to the top. It implements cache.Result.
type evaluator struct {
	values  *table.Values
	winners *table.Winners
	proof   *proof.Proof
	escape  *escape.Escape
	// shortOfMemory tells that a proof or a search was given up, which the solver's own limit might have allowed.
	shortOfMemory bool
}

// workPerMove is the cost of valuing a move, for a yield.Meter.
const workPerMove = 64

// analyse values every move of a position, and the position by the best of them.
func (e evaluator) analyse(p *lamb.Position) Analysis {
	if outcome := p.Outcome(); outcome.Over {
		return Analysis{Value: value.WinIn(outcome.Winner, 0)}
	}
	var a Analysis
	var meter yield.Meter
	for i, move := range p.Moves() {
		after := e.valueAfter(p, move)
		meter.Add(workPerMove)
		a.Moves = append(a.Moves, MoveValue{Move: move, Value: after})
		if i == 0 || after.Merit(p.Turn()) > a.Merit(p.Turn()) {
			a.Value = after
		}
	}
	// Without a table, only an end on the spot is sure to be the shortest way.
	if e.values == nil && a.Plies > 1 {
		a.Exact, a.Plies = false, 0
	}
	return a
}

// valueAfter returns the value of a move. Its plies count the move itself.
func (e evaluator) valueAfter(p *lamb.Position, move lamb.Move) Value {
	p.Apply(move)
	after := e.value(p)
	p.Revert(move)
	if after.Exact {
		after.Plies++
	}
	return after
}

// value judges a position. Tables and proofs hold only positions with the lamb to move, so with
// the wolves to move it looks one ply ahead.
func (e evaluator) value(p *lamb.Position) Value {
	switch outcome := p.Outcome(); {
	case outcome.Over:
		return value.WinIn(outcome.Winner, 0)
	case e.values != nil && p.Turn() == lamb.Lamb:
		return e.values.LookUp(p)
	case e.winners != nil && p.Turn() == lamb.Lamb:
		return e.winners.LookUp(p)
	case e.values == nil && escape.WinsRace(p):
		return value.Win(lamb.Lamb)
	case e.escape != nil && e.escape.Covers(p):
		return value.Win(lamb.Lamb)
	case e.escape != nil && e.escape.RulesOut(p):
		return value.Win(lamb.Wolves)
	case p.Turn() == lamb.Wolves && (e.values != nil || e.winners != nil || e.proof != nil || e.escape != nil):
		return e.analyse(p).Value
	case e.proof != nil && e.proof.Covers(p):
		return value.Win(lamb.Wolves)
	}
	return Value{}
}

// result returns the one thing that the evaluator rests on, or nil.
func (e evaluator) result() cache.Result {
	switch {
	case e.values != nil:
		return e.values
	case e.winners != nil:
		return e.winners
	case e.proof != nil:
		return e.proof
	case e.escape != nil:
		return e.escape
	}
	return nil
}

func (e evaluator) Bytes() int64 {
	if result := e.result(); result != nil {
		return result.Bytes()
	}
	return 0
}

func (e evaluator) Free() {
	if result := e.result(); result != nil {
		result.Free()
	}
}
