package proof

import (
	"context"

	"bergerie/board/ints"
	"bergerie/board/yield"
)

// workspace holds whole verdicts for two tiers, a page for each chunk: the one being judged, and the one before.
type workspace struct {
	tier, before         []*[chunkShapes]verdict
	drafts, draftsBefore []*[verdictBands]draft
}

// draft is one band of a chunk's verdicts on its way to be stored.
type draft struct {
	numbers [chunkShapes]uint32 // as they were two layers below
	changes []uint16            // the shapes for which that number is wrong
	scratch [chunkShapes]uint16
}

// newWorkspace is incomplete if ctx ends first.
func newWorkspace(ctx context.Context, graphs []graph) *workspace {
	largest := 0
	for _, g := range graphs {
		for depths := range g {
			largest = ints.Max(largest, g[depths].count)
		}
	}
	w := &workspace{}
	for left := largest; left > 0 && yield.Err(ctx) == nil; left -= chunkShapes {
		w.tier = append(w.tier, new([chunkShapes]verdict))
		w.drafts = append(w.drafts, new([verdictBands]draft))
		w.draftsBefore = append(w.draftsBefore, new([verdictBands]draft))
		w.before = append(w.before, new([chunkShapes]verdict))
	}
	return w
}

func (w *workspace) swap() {
	w.tier, w.before = w.before, w.tier
	w.drafts, w.draftsBefore = w.draftsBefore, w.drafts
}

func (w *workspace) bytes() int64 {
	return int64(len(w.tier)) * chunkShapes * (2*8*windowRows + 2*6*verdictBands)
}

// compare drafts a chunk's bands, while its verdicts are still in the processor's cache.
// Most are as they were two layers below, which saves a look in the hash table.
func (p *Proof) compare(c *chunk, verdicts []verdict, drafts *[verdictBands]draft) {
	for b := 0; b < bandsOnBoard(p.layers); b++ {
		var earlier column
		if p.layers >= 2 {
			earlier = c.layers[p.layers-2][b]
		}
		d := &drafts[b]
		numbers := d.numbers[:len(c.shapes)]
		earlier.unpack(numbers)
		d.changes = p.bands[b].findChanges(b, verdicts, numbers, &d.scratch)
	}
}

// bandsOnBoard counts the bands that reach the board from a highest row y. The others stay empty.
func bandsOnBoard(y int) int { return ints.Min(y/(2*bandRows)+1, verdictBands) }

// makeRoom lengthens every list that storing a tier adds to, since other threads read those lists meanwhile.
func (p *Proof) makeRoom(chunks []*chunk) {
	for _, c := range chunks {
		for len(c.layers) <= p.layers {
			c.layers = append(c.layers, [verdictBands]column{})
			p.held += verdictBands * columnBytes
		}
	}
	for b := range p.bands {
		p.bands[b].expect(len(chunks) * chunkShapes)
	}
}

// keepBand stores one band of the verdicts of the tier before. It returns the bytes that it took, and
// whether any that the layer above will read differ from those two layers below.
func (p *Proof) keepBand(ctx context.Context, b int, chunks []*chunk, space *workspace) (bytes int64, differs bool) {
	y, set := p.layers, &p.bands[b]
	for i, c := range chunks {
		if !set.reserve(ctx) {
			return bytes, true
		}
		packed := &c.layers[y][b]
		if y >= 2 {
			*packed = c.layers[y-2][b]
		}
		d := &space.draftsBefore[i][b]
		numbers, changes := d.numbers[:len(c.shapes)], d.changes
		if len(changes) == 0 {
			continue
		}
		set.renumber(b, space.before[i][:], numbers, changes)
		*packed = newColumn(numbers)
		bytes += int64(len(packed.data))
		differs = differs || c.isReachableFromAbove(changes)
	}
	return bytes, differs
}

// isReachableFromAbove reports whether a move from the layer above could lead to one of some shapes.
func (c *chunk) isReachableFromAbove(shapes []uint16) bool {
	for _, i := range shapes {
		if c.shapes[i][shapeRows-1] == 0 {
			return true
		}
	}
	return false
}

// bandOf returns one band of the verdict of a tier's shape with its highest row at y.
func (p *Proof) bandOf(t *tier, number uint32, y, b int) *band {
	packed := &t.chunks[number/chunkShapes].layers[y][b]
	return p.bands[b].at(packed.at(number % chunkShapes))
}
