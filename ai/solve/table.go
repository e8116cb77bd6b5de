package solve

import (
	"context"
	"math/bits"
	"runtime"

	"bergerie/board"
	"bergerie/board/lamb"
)

// table holds the exact value of every position with the lamb to move, for all
// formations on the first squares of a board. An entry is one formation, with a
// field for each square of the lamb's.
type table struct {
	*layout
	// phase is the parity of the sum of all the pieces' rows. No game changes it.
	phase   int
	entries *entryPages
}

// phaseOf returns the phase of the game that a position belongs to.
func phaseOf(p *lamb.Position) int {
	sum := p.Lamb().Y + int(p.Turn())
	for _, wolf := range p.Wolves() {
		sum += wolf.Y
	}
	return sum & 1
}

// formationOf returns the wolves' square numbers, rising.
func formationOf(p *lamb.Position) []int {
	var formation []int
	for _, wolf := range p.Wolves() {
		at := len(formation)
		formation = append(formation, squareNumber(p.Size(), wolf))
		for ; at > 0 && formation[at-1] > formation[at]; at-- {
			formation[at-1], formation[at] = formation[at], formation[at-1]
		}
	}
	return formation
}

// lookUp returns the value of a position with the lamb to move.
func (t *table) lookUp(p *lamb.Position) Value {
	formation := formationOf(p)
	movesLeft := 0
	for _, s := range formation {
		movesLeft += t.squares[s].cell.Y
	}
	at := t.squares[squareNumber(t.size, p.Lamb())]
	word := t.entries.from(t.rank(formation))[at.word]
	return t.value(int(word&at.field>>uint(bits.TrailingZeros64(at.field))), movesLeft)
}

// buildTable fills a table, or returns nil if ctx ends first.
func buildTable(ctx context.Context, size board.Size, wolves, squares, phase int, progress *progressCounter) *table {
	t := &table{layout: newLayout(size, wolves, squares), phase: phase}
	total := t.choose[wolves][squares]
	t.entries = newEntryPages(ctx, total, t.words)
	if t.entries == nil {
		return nil
	}
	progress.begin(total)
	fillBlocks(ctx, wolves, squares, progress, func() partFiller { return newFiller(t) })
	if ctx.Err() != nil {
		return nil
	}
	return t
}

// partFiller fills the parts of blocks, for one thread.
type partFiller interface {
	fillPart(ctx context.Context, block, part int) int
}

// fillBlocks fills every formation of some wolves on some squares, on every core, until ctx ends.
//
// A block is the formations that share their highest wolf, and a part of it those
// that share the next one too. A part needs only the same and earlier parts of lower
// blocks, so each thread takes a block and follows a part behind the one before.
func fillBlocks(ctx context.Context, wolves, squares int, progress *progressCounter, newFiller func() partFiller) {
	threads := runtime.GOMAXPROCS(0)
	if wolves < 3 {
		threads = 1 // Each part is one formation, which is too little work to share.
	}
	blocks := &pipeline{next: wolves - 1, done: make([]int, squares)}
	blocks.advanced.L = &blocks.mutex
	inParallel(threads, func(int) {
		defer blocks.releaseOnPanic()
		f := newFiller()
		for block := blocks.takeBlock(); block < squares; block = blocks.takeBlock() {
			for part := wolves - 2; part < block && ctx.Err() == nil; part++ {
				blocks.waitFor(block-1, part, wolves-1)
				progress.add(f.fillPart(ctx, block, part))
				blocks.finish(block, part+1)
				if wolves == 1 {
					break
				}
			}
			blocks.finish(block, squares)
		}
	})
}
