package query

import (
	"context"
	"errors"
	"time"

	"bergerie/ai"
	"bergerie/ai/solve"
	"bergerie/ai/verify"
	"bergerie/board"
	"bergerie/board/lamb"
)

const (
	errNotVerified board.Message = "not verified: %v"
	errLambWins    board.Message = "the lamb wins from %s, so the wolves have no winning strategy to walk"
	errNotProved   board.Message = "nothing is proved with the lamb on %s, so there is no strategy to walk"
	errFlaw        board.Message = "the solver is wrong: in %s, %v"
)

// Verification is an analysis, and what came of playing every reply of the lamb's against the wolves' strategy.
type Verification struct {
	Analysis solve.Analysis
	// Positions counts those that were walked, and Starts the lamb's squares that the walk had to start from.
	Positions int64
	Starts    int
	// Failure says why the wolves' win is not verified. It is nil if the win is.
	Failure error
}

// EveryStart returns a position with the lamb on each dark square of the bottom row in turn.
func EveryStart(position lamb.Position) ([]lamb.Position, error) {
	var starts []lamb.Position
	for _, square := range lamb.DarkSquares(position.Size(), 0) {
		start, err := lamb.NewPosition(position.Size(), position.Wolves(), square, position.Turn())
		if err != nil {
			return nil, err
		}
		starts = append(starts, start)
	}
	return starts, nil
}

// Verify solves a position, and then walks the wolves' strategy from some starts, which differ from it only in the lamb's
// square. The limit covers both together, and 0 stands for none.
func (r *Runner) Verify(ctx context.Context, position lamb.Position, starts []lamb.Position, limit time.Duration) Verification {
	timed := ctx
	if limit > 0 {
		var cancel context.CancelFunc
		timed, cancel = context.WithTimeout(ctx, limit)
		defer cancel()
	}
	analysis := r.analyse(ctx, timed, position, r.Warn)
	positions, err := r.walk(timed, starts)
	if analysis.ShortOfMemory && !analysis.Known {
		r.noteOnce(noteNoRoom)
	}
	if errors.Is(err, errNotProved) && analysis.WonBy(lamb.Lamb) {
		err = errLambWins.With(lamb.SquareName(position.Lamb()))
	}
	if errors.Is(err, errFlaw) {
		analysis = solve.Analysis{} // What the solver says has just been shown to be unsound.
	}
	verification := Verification{Analysis: analysis, Positions: positions, Starts: len(starts)}
	if err != nil {
		verification.Failure = errNotVerified.With(err)
	}
	return verification
}

// walk returns the number of positions walked and, unless the wolves win them all, why not.
func (r *Runner) walk(ctx context.Context, starts []lamb.Position) (positions int64, err error) {
	claim := verify.Claim{Size: starts[0].Size(), Wolves: starts[0].Wolves(), WolvesFirst: starts[0].Turn() == lamb.Wolves}
	for i := range starts {
		claim.Lambs = append(claim.Lambs, starts[i].Lamb())
	}
	walked := false
	var values []solve.Value
	r.Track(func(progress func(ai.Progress)) {
		values = r.Solver.WithStrategy(ctx, starts, progress, func(strategy *solve.Strategy) {
			walked = true
			claim.Strategy = strategy.For
			positions, err = verify.Walk(ctx, claim, strategy.SpareBytes, func(done, total int) {
				progress(ai.Progress{Done: done, Total: total})
			})
		})
	})
	var flaw *verify.Flaw
	switch {
	case errors.As(err, &flaw):
		return positions, explainFlaw(claim.Size, flaw)
	case walked && err == nil:
		return positions, nil
	case ctx.Err() != nil:
		return positions, errOutOfTime // After Ctrl-C, the command says "interrupted" instead.
	case walked:
		return positions, err
	}
	return 0, whyNoStrategy(claim.Lambs, values)
}

func explainFlaw(size board.Size, flaw *verify.Flaw) error {
	position, err := lamb.NewPosition(size, flaw.Wolves, flaw.Lamb, lamb.Wolves)
	if err != nil {
		return err
	}
	return errFlaw.With(position.String(), flaw.Reason)
}

// whyNoStrategy names a start that the lamb wins, or else one that is not known.
func whyNoStrategy(starts []board.Cell, values []solve.Value) error {
	var unknown board.Cell
	for i, value := range values {
		if value.WonBy(lamb.Lamb) {
			return errLambWins.With(lamb.SquareName(starts[i]))
		}
		if !value.Known {
			unknown = starts[i]
		}
	}
	return errNotProved.With(lamb.SquareName(unknown))
}
