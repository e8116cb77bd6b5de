package solve

import (
	"context"

	"bergerie/board/ints"
	"bergerie/board/yield"
)

// workspace holds whole verdicts for two tiers, a page for each chunk: the one being judged, and the one before.
type workspace struct{ tier, before []*[chunkShapes]verdict }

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
		w.before = append(w.before, new([chunkShapes]verdict))
	}
	return w
}

func (w *workspace) swap() { w.tier, w.before = w.before, w.tier }

func (w *workspace) bytes() int64 { return 2 * int64(len(w.tier)) * chunkShapes * 8 * windowRows }

// keep stores a tier's verdicts as its next layer, and reports whether those that the layer
// above will read are the same as two layers below.
func (p *proof) keep(ctx context.Context, chunks []*chunk, verdicts []*[chunkShapes]verdict) (same bool) {
	if len(chunks) == 0 {
		return true
	}
	for _, c := range chunks {
		for len(c.layers) <= p.layers {
			c.layers = append(c.layers, [verdictBands]column{})
			p.held += verdictBands * columnBytes
		}
	}
	// One thread numbers each band, so the numbers do not depend on how many threads there are.
	var added [verdictBands]int64
	var differs [verdictBands]bool
	shareOut(ctx, verdictBands, func(b int) { added[b], differs[b] = p.keepBand(ctx, b, chunks, verdicts) })
	for _, bytes := range added {
		p.held += bytes
	}
	return differs == [verdictBands]bool{}
}

// keepBand stores one band of a tier's verdicts, and returns the bytes that it took.
func (p *proof) keepBand(ctx context.Context, b int, chunks []*chunk, verdicts []*[chunkShapes]verdict) (bytes int64, differs bool) {
	var numberScratch [chunkShapes]uint32
	var changeScratch [chunkShapes]uint16
	y, set := p.layers, &p.bands[b]
	for i, c := range chunks {
		if !set.reserve(ctx) || 2*bandRows*b > y {
			return bytes, true // A band that is below the board stays empty.
		}
		packed := &c.layers[y][b]
		if y >= 2 {
			*packed = c.layers[y-2][b]
		}
		// Most bands are as they were two layers below, which saves a look in the hash table.
		numbers := numberScratch[:len(c.shapes)]
		packed.unpack(numbers)
		changes := set.findChanges(b, verdicts[i][:], numbers, &changeScratch)
		if len(changes) == 0 {
			continue
		}
		set.renumber(b, verdicts[i][:], numbers, changes)
		*packed = newColumn(numbers)
		bytes += int64(len(packed.data))
		differs = differs || c.hasEntrance(changes)
	}
	return bytes, differs
}

// hasEntrance reports whether a move from the layer above could lead to one of some shapes.
func (c *chunk) hasEntrance(shapes []uint16) bool {
	for _, i := range shapes {
		if c.shapes[i][shapeRows-1] == 0 {
			return true
		}
	}
	return false
}

// bandOf returns one band of the verdict of a tier's shape with its highest row at y.
func (p *proof) bandOf(t *tier, number uint32, y, b int) *band {
	packed := &t.chunks[number/chunkShapes].layers[y][b]
	return p.bands[b].at(packed.at(number % chunkShapes))
}
