package table

import (
	"context"
	"math"
	"sync"

	"bergerie/ai/solve/internal/value"
	"bergerie/ai/solve/internal/work"
	"bergerie/board/lamb"
)

// minSpanBytes is the least memory that is worth giving to the second pass.
const minSpanBytes = 1 << 20

// PassesBytes returns the least memory with which the two passes can start; the second may need more. It is infinite if a
// spanTable cannot hold the positions or the distances of the scope.
func (s Scope) PassesBytes() float64 {
	highest := (2*s.Squares - 1) / s.Size.Width
	if s.Wolves*highest >= maxSpan || s.formations()*float64(countSquares(s.Size)) > maxSpanKey {
		return math.Inf(1)
	}
	return s.WinnerBytes() + minSpanBytes
}

// Passes works out one position in two passes: every winner first, and then the distances that it needs.
type Passes struct {
	scope    Scope
	position lamb.Position

	// The mutex lets a caller that is out of time take what is known so far.
	mutex    sync.Mutex
	analysis value.Analysis
}

// NewPasses returns the passes for a position in which the game is not over.
func NewPasses(p lamb.Position) *Passes { return &Passes{scope: ScopeOf(&p), position: p} }

// Run makes both passes within some bytes. It finds the position's own value first, then those of the moves that keep
// the winner, and then the others. It stops early if memory runs out or ctx ends.
func (w *Passes) Run(ctx context.Context, bytes int64, progress *work.Progress) {
	p := &w.position
	moves := p.Moves()
	// The second pass has no known length, so it counts for a third of the progress, shared equally among its values.
	formations := int(w.scope.formations())
	share := formations / 2 / (len(moves) + 1)
	progress.Begin(formations + share*(len(moves)+1))
	first := findWinners(ctx, w.scope, progress)
	if first == nil {
		return
	}
	defer first.Free()
	a := value.Analysis{Value: value.Win(first.winnerOf(p))}
	for _, move := range moves {
		p.Apply(move)
		a.Moves = append(a.Moves, value.MoveValue{Move: move, Value: value.Win(first.winnerOf(p))})
		p.Revert(move)
	}
	w.publish(a)

	second := newDistances(ctx, first, bytes-first.entries.bytes())
	defer second.spans.clear()
	a.Value = second.value(p)
	if !a.Exact {
		return
	}
	w.publish(a)
	// The moves that keep the winner come first, as they share most of their positions with the search just made.
	for _, keepsWinner := range [2]bool{true, false} {
		for i, move := range a.Moves {
			if (move.Winner == a.Winner) != keepsWinner || ctx.Err() != nil {
				continue
			}
			progress.Add(share)
			a.Moves[i].Value = second.valueAfter(p, move.Move)
			w.publish(a)
		}
	}
}

// valueAfter returns the value of a move. Its plies count the move itself.
func (d *distances) valueAfter(p *lamb.Position, move lamb.Move) value.Value {
	p.Apply(move)
	defer p.Revert(move)
	crowded := d.spans.pages > 1
	found := d.value(p)
	if !found.Exact && crowded && d.ctx.Err() == nil {
		d.spans.clear() // The spans of other moves may be all that is in the way.
		found = d.value(p)
	}
	if !found.Exact {
		d.spans.clear()
		return found
	}
	found.Plies++
	return found
}

func (w *Passes) publish(a value.Analysis) {
	a.Moves = append([]value.MoveValue(nil), a.Moves...)
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.analysis = a
}

// Known returns what has been found so far. Any goroutine may call it.
func (w *Passes) Known() value.Analysis {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.analysis
}
