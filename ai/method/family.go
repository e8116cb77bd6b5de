package method

import "bergerie/board/yield"

// moveSet has a bit for each of a shape's moves, of which there are at most two for each wolf.
type moveSet uint8

const everyMove = ^moveSet(0)

// family is the moves that the wolves keep to, for each shape.
type family struct {
	*graph
	allowed []moveSet
	// verdicts remembers, for each node, whether the allowed moves win it.
	verdicts []verdict
	// used holds the moves that the verdicts rest on.
	used []moveSet
}

type verdict uint8

const (
	unjudged verdict = iota
	won
	lost
)

func newFamily(g *graph) *family {
	return &family{graph: g, allowed: make([]moveSet, len(g.shapes)), verdicts: make([]verdict, len(g.nodes))}
}

// stillWins reports whether the wolves win from every start. It must be called after any change to allowed.
func (f *family) stillWins() bool {
	yield.Now()
	for i := range f.verdicts {
		f.verdicts[i] = unjudged
	}
	f.used = make([]moveSet, len(f.shapes))
	return f.winsAll(f.openings)
}

func (f *family) winsAll(nodes []int) bool {
	for _, n := range nodes {
		if f.verdicts[n] == unjudged {
			f.verdicts[n] = f.judge(&f.nodes[n])
		}
		if f.verdicts[n] == lost {
			return false
		}
	}
	return true
}

func (f *family) judge(n *node) verdict {
	win := f.firstWin(n)
	if win == nil {
		return lost
	}
	f.used[n.shape] |= 1 << win.move
	return won
}

func (f *family) wins(n *node, e *edge) bool {
	return f.allowed[n.shape]&(1<<e.move) != 0 && f.winsAll(e.replies)
}

func (f *family) firstWin(n *node) *edge {
	for i := range n.wins {
		if f.wins(n, &n.wins[i]) {
			return &n.wins[i]
		}
	}
	return nil
}

// winBy returns nil unless the move wins.
func (f *family) winBy(n *node, move int) *edge {
	for i := range n.wins {
		if n.wins[i].move == move && f.wins(n, &n.wins[i]) {
			return &n.wins[i]
		}
	}
	return nil
}

// cut is some moves of one shape, which the wolves may be able to do without.
type cut struct {
	shape int
	moves moveSet
}

// reduce makes, in the order given, each cut after which the wolves still win.
func (f *family) reduce(cuts []cut) {
	f.stillWins()
	needed := f.used
	for _, c := range cuts {
		kept := f.allowed[c.shape]
		f.allowed[c.shape] &^= c.moves
		if needed[c.shape]&c.moves == 0 {
			continue
		}
		if f.stillWins() {
			needed = f.used
		} else {
			f.allowed[c.shape] = kept
		}
	}
	f.stillWins()
}
