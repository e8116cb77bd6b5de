package solve

import (
	"context"

	"bergerie/ai"
	"bergerie/ai/solve/proof"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

// minSpareBytes is what the user of a strategy may always take, out of memory.Reserved.
const minSpareBytes = 4 << 20

// Strategy proposes the wolves' moves in one game, from a table or a proof. It always proposes
// the same move in the same position, and several goroutines may use it.
type Strategy struct {
	// SpareBytes is what the table or the proof leaves of the solver's memory.
	SpareBytes int64

	evaluator evaluator
	size      board.Size
}

// WithStrategy values some positions, which differ only in the lamb's square. If the wolves win
// them all, it calls use once. use must not keep the strategy or call a solver, whose next
// build may have to wait for it.
func (s *Solver) WithStrategy(ctx context.Context, starts []lamb.Position, progress func(ai.Progress), use func(*Strategy)) []Value {
	values := make([]Value, len(starts))
	used := false
	call := s.begin(ctx, progress)
	s.useBestMethods(call, &starts[0], proofBeforeSlowTable, func(e evaluator) {
		if used {
			return
		}
		for i := range starts {
			values[i] = e.analyse(&starts[i]).Value
		}
		for _, value := range values {
			if !value.WonBy(lamb.Wolves) {
				return
			}
		}
		used = true
		spare := ints.Max64(call.Limits.Own()-e.Bytes(), minSpareBytes)
		use(&Strategy{SpareBytes: spare, evaluator: e, size: starts[0].Size()})
	})
	return values
}

// For returns the move that the wolves on some squares make against each square of the lamb's, or
// false where none is known to win. Many squares share the work on a formation. The result is for
// one goroutine, and reads wolves.
func (s *Strategy) For(wolves []board.Cell) func(at board.Cell) (from, to board.Cell, ok bool) {
	var replies proof.Replies
	if s.evaluator.proof != nil {
		replies = s.evaluator.proof.RepliesFor(wolves)
	}
	return func(at board.Cell) (from, to board.Cell, ok bool) {
		move, ok := replies.Against(at)
		if !ok {
			move, ok = s.bestMove(wolves, at)
		}
		return move.From, move.To, ok
	}
}

// bestMove values every move. It serves for tables, and for a last move that leaves a proof's family.
func (s *Strategy) bestMove(wolves []board.Cell, at board.Cell) (lamb.Move, bool) {
	position, err := lamb.NewPosition(s.size, wolves, at, lamb.Wolves)
	if err != nil {
		return lamb.Move{}, false
	}
	var best MoveValue
	for _, move := range s.evaluator.analyse(&position).Moves {
		if move.Merit(lamb.Wolves) > best.Merit(lamb.Wolves) {
			best = move
		}
	}
	return best.Move, best.WonBy(lamb.Wolves)
}
