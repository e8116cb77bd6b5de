package model

import (
	"math"

	"bergerie/board"
	"bergerie/board/buffy/internal/buckets"
)

// maxLinearSearch is the size of the largest group whose members are compared one by one.
const maxLinearSearch = 32

// group is the humanoids of one kind, oldest first.
type group struct {
	members []Humanoid
	cells   []board.Cell
	index   *buckets.Index
}

func (f *Field) groupOf(kind string) *group {
	if g := f.groups[kind]; g != nil {
		return g
	}
	g, list := &group{}, f.others
	if kind == HumanKind {
		list = f.humans
	}
	for _, h := range list {
		if h.Kind() == kind {
			g.members = append(g.members, h)
			g.cells = append(g.cells, h.Position())
		}
	}
	if f.groups == nil {
		f.groups = map[string]*group{}
	}
	f.groups[kind] = g
	return g
}

func (f *Field) cellsOf(kind string) []board.Cell { return f.groupOf(kind).cells }

// Count returns the number of humanoids of a kind.
func (f *Field) Count(kind string) int { return len(f.groupOf(kind).members) }

// Nearest returns the humanoid of a kind that is nearest to another in a straight line,
// and of equally near ones the oldest. It returns nil if there is none.
func (f *Field) Nearest(kind string, to Humanoid) Humanoid {
	g := f.groupOf(kind)
	if len(g.members) <= maxLinearSearch || to.Kind() == kind {
		f.meter.Add(len(g.members) / maxLinearSearch)
		return g.compareAll(to)
	}
	if g.index == nil {
		g.index = &buckets.Index{}
		g.index.Fill(f.size, g.cells)
	}
	return g.members[g.index.Nearest(to.Position())]
}

func (g *group) compareAll(to Humanoid) Humanoid {
	var nearest Humanoid
	from, best := to.Position(), uint64(math.MaxUint64)
	for i, cell := range g.cells {
		if rank := buckets.Rank(from, cell, i); rank < best && g.members[i].body() != to.body() {
			nearest, best = g.members[i], rank
		}
	}
	return nearest
}
