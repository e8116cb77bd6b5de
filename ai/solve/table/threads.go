package table

import (
	"context"
	"runtime"
	"sync"

	"bergerie/ai/solve/internal/work"
	"bergerie/board/ints"
)

// partFiller fills the parts of blocks, for one thread.
type partFiller interface {
	fillPart(ctx context.Context, block, part int) int
}

// fillBlocks fills every formation of some wolves on some squares, on every core, until ctx ends.
//
// A block is the formations that share their highest wolf, and a part of it those
// that share the next one too. A part needs only the same and earlier parts of lower
// blocks, so each thread takes a block and follows a part behind the one before.
func fillBlocks(ctx context.Context, wolves, squares int, progress *work.Progress, newFiller func() partFiller) {
	threads := runtime.GOMAXPROCS(0)
	if wolves < 3 {
		threads = 1 // Each part is one formation, which is too little work to share.
	}
	blocks := &pipeline{next: wolves - 1, done: make([]int, squares)}
	blocks.advanced.L = &blocks.mutex
	work.InParallel(threads, func(int) {
		defer blocks.releaseOnPanic()
		f := newFiller()
		for block := blocks.takeBlock(); block < squares; block = blocks.takeBlock() {
			for part := wolves - 2; part < block && ctx.Err() == nil; part++ {
				blocks.waitFor(block-1, part, wolves-1)
				progress.Add(f.fillPart(ctx, block, part))
				blocks.finish(block, part+1)
				if wolves == 1 {
					break
				}
			}
			blocks.finish(block, squares)
		}
	})
}

// pipeline hands out the blocks of a table to threads, and records how far each block is filled.
type pipeline struct {
	mutex    sync.Mutex
	advanced sync.Cond
	next     int
	done     []int // for each block, the first part that is not filled
}

func (p *pipeline) takeBlock() int {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.next++
	return p.next - 1
}

// waitFor returns once a part of a block is filled. Blocks before firstBlock are empty.
func (p *pipeline) waitFor(block, part, firstBlock int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for block >= firstBlock && p.done[block] <= part {
		p.advanced.Wait()
	}
}

// releaseOnPanic wakes the threads that would otherwise wait forever for one that has panicked.
func (p *pipeline) releaseOnPanic() {
	if cause := recover(); cause != nil {
		for block := range p.done {
			p.finish(block, len(p.done))
		}
		panic(cause)
	}
}

// finish records that the first parts of a block are filled.
func (p *pipeline) finish(block, parts int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.done[block] = ints.Max(p.done[block], parts)
	p.advanced.Broadcast()
}
