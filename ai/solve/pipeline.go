package solve

import (
	"sync"

	"bergerie/board/ints"
)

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
