package main

import (
	"context"
	"errors"

	"bergerie/ai"
	"bergerie/ai/solve"
	"bergerie/ai/verify"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/ui/interrupt"
	"bergerie/ui/report"
)

const (
	errNotVerified board.Message = "not verified: %v"
	errLambWins    board.Message = "the lamb wins from %s, so the wolves have no winning strategy to walk"
	errNotProved   board.Message = "nothing is proved with the lamb on %s, so there is no strategy to walk"
	errFlaw        board.Message = "the solver is wrong: in %s, %v"
)

// verifyOne solves a position, and then walks the wolves' strategy. It fails unless that wins.
func (c *solveCommand) verifyOne(position lamb.Position) error {
	starts, err := c.startsFor(position)
	if err != nil {
		return err
	}
	ctx := c.Context()
	if anyChanged(c.Command, "time") {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, c.limit)
		defer cancel()
	}
	analysis := c.ask(ctx, position, nil)
	bar := newProgressBar(c.Command)
	positions, shortfall := c.walk(ctx, starts, bar)
	bar.erase()
	if analysis.ShortOfMemory && !analysis.Known {
		c.noteOnce(noteNoRoom)
	}
	if errors.Is(shortfall, errNotProved) && analysis.WonBy(lamb.Lamb) {
		shortfall = errLambWins.With(lamb.SquareName(position.Lamb()))
	}
	if errors.Is(shortfall, errFlaw) {
		analysis = solve.Analysis{} // What the solver says has just been shown to be unsound.
	}
	walked := report.Walk{Verified: shortfall == nil, Positions: positions, Starts: len(starts)}
	if err := show(c.Command, printer(c.Command).Verification(&position, analysis, walked)); err != nil {
		return err
	}
	if shortfall != nil {
		return failed(errNotVerified.With(shortfall))
	}
	return nil
}

// startsFor returns a position with each start of the lamb's, unless the user has chosen one.
func (c *solveCommand) startsFor(position lamb.Position) ([]lamb.Position, error) {
	if anyChanged(c.Command, "position", "start") {
		return []lamb.Position{position}, nil
	}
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

// walk returns the number of positions walked and, unless the wolves win them all, why not.
func (c *solveCommand) walk(ctx context.Context, starts []lamb.Position, bar *progressBar) (positions int64, err error) {
	claim := verify.Claim{Size: starts[0].Size(), Wolves: starts[0].Wolves(), WolvesFirst: starts[0].Turn() == lamb.Wolves}
	for i := range starts {
		claim.Lambs = append(claim.Lambs, starts[i].Lamb())
	}
	walked := false
	use := func(strategy *solve.Strategy) {
		walked = true
		claim.Strategy = strategy.For
		positions, err = verify.Walk(ctx, claim, strategy.SpareBytes, func(done, total int) {
			bar.show(ai.Progress{Done: done, Total: total})
		})
	}
	var values []solve.Value
	interrupt.Finish(func() { values = c.solver.WithStrategy(ctx, starts, bar.show, use) })
	var flaw *verify.Flaw
	switch {
	case errors.As(err, &flaw):
		return positions, explainFlaw(claim.Size, flaw)
	case walked && err == nil:
		return positions, nil
	case ctx.Err() != nil:
		return positions, errOutOfTime // After Ctrl-C, execute says "interrupted" instead.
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
