// Package query does the work of the solve command. It solves one position, a batch of them (batch.go) or the starts of a
// list of sizes (sizes.go), and has package verify check the wolves' strategy (verify.go). It returns facts and messages,
// and leaves their printing to the caller.
package query

import (
	"context"
	"time"

	"bergerie/ai"
	"bergerie/ai/solve"
	"bergerie/board"
	"bergerie/board/lamb"
)

const (
	errOutOfTime board.Message = "time is up: allow more with --time"
	errBeyond    board.Message = "no table fits in --memory, and no proof within it covers this position"
	noteNoTable  board.Message = "short of memory (%d MiB): no table fits, so the answer has no distance"
	noteNoRoom   board.Message = "short of memory (%d MiB): a table or a proof that does not fit might give the answer"
)

// Runner puts questions to one solver, and says why an answer falls short. It is for one goroutine.
type Runner struct {
	Solver *solve.Solver
	// Exact insists on a distance.
	Exact bool
	// TimeLimit is for each position, except in Verify.
	TimeLimit time.Duration
	// MemoryMiB is the budget of the process, for the notes that name it.
	MemoryMiB int
	// Track is given each long piece of work, and must call it with a function that shows its progress.
	Track func(work func(progress func(ai.Progress)))
	// Warn is given each reason why an answer falls short.
	Warn func(error)

	lacksDistance bool
	// noted holds what has been said of a shortage, so that a batch says each thing once.
	noted map[board.Message]bool
}

// LacksDistance reports whether a distance was insisted on, and some answer has had none.
func (r *Runner) LacksDistance() bool { return r.lacksDistance }

// Position solves one position. If ctx ends, it returns what is known so far.
func (r *Runner) Position(ctx context.Context, position lamb.Position) solve.Analysis {
	analysis, explained := r.analyseInTime(ctx, position, r.Warn)
	if !explained && !analysis.Known {
		r.Warn(errBeyond)
	}
	return analysis
}

// analyseInTime solves a position within the time limit. It reports whether the answer needs no further explanation, since
// it is exact, or ctx has ended, or a want of time or of memory has been warned of.
func (r *Runner) analyseInTime(ctx context.Context, position lamb.Position, warn func(error)) (analysis solve.Analysis, explained bool) {
	timed, cancel := context.WithTimeout(ctx, r.TimeLimit)
	defer cancel()
	analysis = r.analyse(ctx, timed, position, warn)
	switch {
	case analysis.Exact || ctx.Err() != nil:
	case timed.Err() != nil:
		warn(errOutOfTime)
	case r.Exact:
	case analysis.ShortOfMemory && analysis.Known:
		r.noteOnce(noteNoTable)
	case analysis.ShortOfMemory:
		r.noteOnce(noteNoRoom)
	default:
		return analysis, false
	}
	return analysis, true
}

// analyse solves a position until timed ends. If a distance was insisted on, it warns of the lack of one, unless the user
// has ended ctx.
func (r *Runner) analyse(ctx, timed context.Context, position lamb.Position, warn func(error)) solve.Analysis {
	var analysis solve.Analysis
	var err error
	r.Track(func(progress func(ai.Progress)) {
		if r.Exact {
			analysis, err = r.Solver.AnalyseExactly(timed, position, progress)
		} else {
			analysis = r.Solver.Analyse(timed, position, progress)
		}
	})
	if err != nil && ctx.Err() == nil {
		warn(err)
		r.lacksDistance = true
	}
	return analysis
}

func (r *Runner) noteOnce(message board.Message) {
	if r.noted[message] {
		return
	}
	if r.noted == nil {
		r.noted = map[board.Message]bool{}
	}
	r.noted[message] = true
	r.Warn(message.With(r.MemoryMiB))
}
