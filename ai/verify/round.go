package verify

import (
	"context"
	"sync"
	"sync/atomic"

	"bergerie/board/yield"
)

// walkRound shares a round's groups among the walkers. The results keep the groups' order, and a
// flaw does not end the round, so neither the count nor the flaw depends on the threads.
func walkRound(ctx context.Context, walkers []*walker, round []group, maxBytes int64) ([]result, error) {
	results := make([]result, len(round))
	taken, bytes := int64(-1), bytesOf(round)
	var running sync.WaitGroup
	for _, w := range walkers {
		running.Add(1)
		go func(w *walker) {
			defer running.Done()
			for yield.Err(ctx) == nil && atomic.LoadInt64(&bytes) <= maxBytes {
				i := int(atomic.AddInt64(&taken, 1))
				if i >= len(round) {
					return
				}
				results[i] = w.walk(round[i])
				atomic.AddInt64(&bytes, bytesOf(results[i].next))
			}
		}(w)
	}
	running.Wait()
	if err := ctx.Err(); err != nil {
		return results, err
	}
	if bytes > maxBytes {
		return results, ErrMemory
	}
	for _, r := range results {
		if r.flaw != nil {
			return results, r.flaw
		}
	}
	return results, nil
}

// bytesOf estimates the memory that some groups take, with their results and their copies in merge.
func bytesOf(groups []group) (bytes int64) {
	const bytesPerGroup, bytesPerLamb = 256, 8
	for _, g := range groups {
		bytes += int64(bytesPerGroup + len(g.wolves) + bytesPerLamb*len(g.lambs))
	}
	return bytes
}

// merge makes the next round, with one group for each formation.
func merge(results []result) []group {
	round := make([]group, 0, len(results))
	places := make(map[formation]int, len(results))
	var meter yield.Meter
	for _, r := range results {
		meter.Add(len(r.next))
		for _, g := range r.next {
			if place, found := places[g.wolves]; found {
				round[place].lambs = append(round[place].lambs, g.lambs...)
				continue
			}
			places[g.wolves] = len(round)
			round = append(round, g)
		}
	}
	return round
}
