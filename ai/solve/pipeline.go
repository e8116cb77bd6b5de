package solve

import (
	"sync"

	"bergerie/board/ints"
)

// pipeline hands out blocks, and knows how far each has got.
type pipeline struct {
	mutex sync.Mutex
	moved sync.Cond
	next  int
	done  []int // for each block, the first part that is not filled
}

func (p *pipeline) take() int {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.next++
	return p.next - 1
}

func (p *pipeline) await(block, part, firstBlock int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for block >= firstBlock && p.done[block] <= part {
		p.moved.Wait()
	}
}

// abandonOnPanic frees the threads that would wait for good on one that has failed.
func (p *pipeline) abandonOnPanic() {
	if cause := recover(); cause != nil {
		for block := range p.done {
			p.finish(block, len(p.done))
		}
		panic(cause)
	}
}

func (p *pipeline) finish(block, parts int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.done[block] = ints.Max(p.done[block], parts)
	p.moved.Broadcast()
}
