package verify

import (
	"runtime"

	"bergerie/board"
	"bergerie/board/yield"
)

// group is the positions of one round that share a formation. A square may be in lambs twice.
type group struct {
	wolves       formation
	lambs        []square
	wolvesToMove bool // only at the start
}

// result is what comes of walking a group.
type result struct {
	positions int
	next      []group
	flaw      *Flaw
}

// walker walks one group at a time, on one goroutine.
type walker struct {
	field
	strategy Strategy
	meter    yield.Meter
	// The rest is kept only to save allocations.
	wolves  []board.Cell
	replies []square
	moves   []move
	seen    [stride * stride]bool
}

func newWalkers(claim Claim) []*walker {
	walkers := make([]*walker, runtime.GOMAXPROCS(0))
	for i := range walkers {
		walkers[i] = &walker{field: field{size: claim.Size}, strategy: claim.Strategy}
	}
	return walkers
}

// walk plays every move of the lamb's in a group, and the wolves' answer to each.
func (w *walker) walk(g group) (r result) {
	w.wolves = w.wolves[:0]
	for i := 0; i < g.wolves.count(); i++ {
		w.hasWolf[g.wolves.wolf(i)] = true
		w.wolves = append(w.wolves, g.wolves.wolf(i).cell())
	}
	lambs := w.distinct(g.lambs)
	if !g.wolvesToMove {
		r.positions = len(lambs)
		lambs = w.distinct(w.stepLambs(lambs))
	}
	r.next, r.flaw = w.answer(g.wolves, lambs)
	for i := 0; i < g.wolves.count(); i++ {
		w.hasWolf[g.wolves.wolf(i)] = false
	}
	return r
}

// distinct drops the repeats from some squares, in place.
func (w *walker) distinct(squares []square) []square {
	kept := squares[:0]
	for _, s := range squares {
		if !w.seen[s] {
			w.seen[s] = true
			kept = append(kept, s)
		}
	}
	for _, s := range kept {
		w.seen[s] = false
	}
	return kept
}

// stepLambs lists where the lambs can go. One that is trapped adds nothing: the wolves have won.
func (w *walker) stepLambs(lambs []square) []square {
	w.replies = w.replies[:0]
	for _, s := range lambs {
		lamb := s.cell()
		if w.hasEscaped(lamb) {
			w.replies = append(w.replies, s) // It started there, and must not be taken for trapped.
			continue
		}
		for _, step := range lambSteps {
			if to := (board.Cell{X: lamb.X + step.X, Y: lamb.Y + step.Y}); w.isOpen(to) {
				w.replies = append(w.replies, squareOf(to))
			}
		}
	}
	return w.replies
}

// answer plays the strategy's move against each lamb, and returns a group for each distinct move.
func (w *walker) answer(wolves formation, lambs []square) ([]group, *Flaw) {
	var next []group
	propose := w.strategy(w.wolves)
	w.moves = w.moves[:0]
	for _, s := range lambs {
		w.meter.Add(1)
		lamb := s.cell()
		if w.hasEscaped(lamb) {
			return nil, newFlaw(ErrEscape, wolves, lamb)
		}
		from, to, ok := propose(lamb)
		if !ok {
			return nil, newFlaw(ErrNoMove, wolves, lamb)
		}
		m := move{from, to}
		if !w.allows(m, lamb) {
			return nil, newFlaw(ErrIllegal, wolves, lamb)
		}
		i := indexOf(w.moves, m)
		if i == len(next) {
			w.moves = append(w.moves, m)
			next = append(next, group{wolves: wolves.after(m)})
		}
		next[i].lambs = append(next[i].lambs, s)
	}
	return next, nil
}

// indexOf returns the place of a move in a list, or the list's length.
func indexOf(moves []move, wanted move) int {
	for i, m := range moves {
		if m == wanted {
			return i
		}
	}
	return len(moves)
}

func newFlaw(reason board.Message, wolves formation, lamb board.Cell) *Flaw {
	flaw := &Flaw{Reason: reason, Lamb: lamb}
	for i := 0; i < wolves.count(); i++ {
		flaw.Wolves = append(flaw.Wolves, wolves.wolf(i).cell())
	}
	return flaw
}
