package solve

import (
	"context"

	"bergerie/board/ints"
)

// census counts the shapes of a family, which takes little memory and tells how much a proof needs.
type census struct {
	family family
	// There is one of each of these for each parity of the highest row.
	listings [2]listing
	counts   [2][]int // of the shapes with each sum of depths
	stacked  [2][]int // of those among them that have two wolves on one file
	totals   [2]int
}

func takeCensus(ctx context.Context, f family) *census {
	c := &census{family: f}
	inParallel(2, func(parity int) {
		tiers := (shapeRows-1)*f.wolves + 1
		counts, stacked, total := make([]int, tiers), make([]int, tiers), 0
		c.listings[parity] = newListing(ctx, f, parity)
		c.listings[parity].each(ctx, func(s shape) {
			counts[s.depths()]++
			if s.isStacked() {
				stacked[s.depths()]++
			}
			total++
		})
		c.counts[parity], c.stacked[parity], c.totals[parity] = counts, stacked, total
	})
	return c
}

// shapes returns the number of shapes in the larger listing.
func (c *census) shapes() int { return ints.Max(c.totals[0], c.totals[1]) }

// bytes returns a low estimate of the memory that a proof takes on a board of some height.
func (c *census) bytes(height int) int64 {
	const graphBytes, layerBytes = shapeBytes + 6 + 1 + 3*4, 3 // the shape, its slot and its moves; its verdict
	return int64(c.shapes()) * int64(c.family.graphs()*graphBytes+ints.Min(height, typicalLayers)*layerBytes)
}

// slackBytes allows for pages that are only partly used, which are most of a small proof.
func (c *census) slackBytes() int64 {
	const tierBytes, otherBytes = 8 * pageLength, 1 << 20
	return int64(c.family.graphs()*len(c.counts[0]))*tierBytes + otherBytes
}
