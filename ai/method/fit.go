package method

import (
	"math/bits"
	"sort"
)

// situation is all that a table can tell apart: a shape, and the lamb's square beside it.
type situation struct{ shape, square int }

// fit is a table for a family, in the graph's numbers.
type fit struct {
	usual      []int // for each shape of the graph
	shapes     []int // those that play reaches
	exceptions []exception
}

type exception struct{ node, move int }

func (f *fit) size() int { return len(f.shapes) + len(f.exceptions) }

// fitBy makes an exception wherever the usual move does not win within the family. It
// fails if a situation needs different moves at different heights.
func (f *family) fitBy(usual []int) (fit, bool) {
	result := fit{usual: usual}
	chosen := map[situation]int{}
	reached := make([]bool, len(f.shapes))
	seen := make([]bool, len(f.nodes))
	waiting := append([]int(nil), f.openings...)
	for i := 0; i < len(waiting); i++ {
		number := waiting[i]
		if seen[number] {
			continue
		}
		seen[number] = true
		n := &f.nodes[number]
		if !reached[n.shape] {
			reached[n.shape] = true
			result.shapes = append(result.shapes, n.shape)
		}
		key := situation{n.shape, n.lamb.Y*side + n.lamb.X}
		if _, known := chosen[key]; !known {
			chosen[key] = usual[n.shape]
			if f.winBy(n, usual[n.shape]) == nil {
				chosen[key] = f.firstWin(n).move
				result.exceptions = append(result.exceptions, exception{number, chosen[key]})
			}
		}
		win := f.winBy(n, chosen[key])
		if win == nil {
			return fit{}, false
		}
		waiting = append(waiting, win.replies...)
	}
	return result, true
}

// bestFit changes one usual move at a time, for as long as the table improves.
func (f *family) bestFit() (fit, bool) {
	usual := make([]int, len(f.shapes))
	for shape, moves := range f.used {
		usual[shape] = bits.TrailingZeros8(uint8(moves))
	}
	best, found := f.fitBy(usual)
	for improved := found; improved; {
		improved = false
		for _, e := range best.exceptions {
			shape := f.nodes[e.node].shape
			changed := append([]int(nil), best.usual...)
			changed[shape] = e.move
			if other, ok := f.fitBy(changed); ok && f.prefers(other, best, shape) {
				best = other
				improved = true
				break
			}
		}
	}
	return best, found
}

// prefers compares two fits that differ in one shape's usual move. Between equal sizes it takes
// the wolf farther to the right, as the plain advance does.
func (g *graph) prefers(a, b fit, shape int) bool {
	if a.size() != b.size() {
		return a.size() < b.size()
	}
	moves := g.moves[shape]
	return moves[a.usual[shape]].From.X > moves[b.usual[shape]].From.X
}

// table lists the shapes in the order in which play first meets them.
func (g *graph) table(f fit) Table {
	var t Table
	for _, shape := range f.shapes {
		t = append(t, Entry{Shape: g.shapes[shape], Move: g.moves[shape][f.usual[shape]]})
		var exceptions Table
		for _, e := range f.exceptions {
			if n := g.nodes[e.node]; n.shape == shape {
				exceptions = append(exceptions, Entry{g.shapes[shape], true, n.lamb, g.moves[shape][e.move]})
			}
		}
		sort.Slice(exceptions, func(i, j int) bool { return before(exceptions[i].Lamb, exceptions[j].Lamb) })
		t = append(t, exceptions...)
	}
	return t
}
