package method

// family is a set of shapes that the wolves keep to.
type family struct {
	*graph
	allowed []bool
	// verdicts remembers, for each node, whether it is won within the allowed shapes.
	verdicts []verdict
}

type verdict uint8

const (
	unjudged verdict = iota
	won
	lost
)

// holds reports whether the wolves win from every start. It must be called after any change to allowed.
func (f *family) holds() bool {
	for i := range f.verdicts {
		f.verdicts[i] = unjudged
	}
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
	if f.allowed[n.shape] && f.firstWin(n) != nil {
		return won
	}
	return lost
}

func (f *family) firstWin(n *node) *edge {
	for i := range n.wins {
		if f.winsAll(n.wins[i].replies) {
			return &n.wins[i]
		}
	}
	return nil
}

// winBy returns nil unless the move wins.
func (f *family) winBy(n *node, move int) *edge {
	for i := range n.wins {
		if n.wins[i].move == move && f.winsAll(n.wins[i].replies) {
			return &n.wins[i]
		}
	}
	return nil
}

// reduce drops, in the order given, each shape that the wolves can do without.
func (f *family) reduce(order []int) {
	for _, shape := range order {
		if f.allowed[shape] {
			f.allowed[shape] = false
			f.allowed[shape] = !f.holds()
		}
	}
	f.holds()
}
