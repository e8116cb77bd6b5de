package solve

import (
	"context"
	"runtime/debug"
	"time"

	"bergerie/ai"
)

// obtain returns a table or a proof, waiting for it to be built until ctx ends.
func (s *Solver) obtain(ctx context.Context, k key, bytes int64, progress func(ai.Progress), build func(context.Context, *meter) knowledge) knowledge {
	known, j := s.find(ctx, k, bytes, build)
	if j == nil {
		return known
	}
	ticker := time.NewTicker(200 * time.Millisecond)
	defer ticker.Stop()
	for {
		select {
		case <-j.ended:
			if j.failure != nil {
				panic(j.failure)
			}
			return j.result
		case <-ctx.Done():
			return knowledge{}
		case <-ticker.C:
			if progress != nil {
				progress(j.meter.read())
			}
		}
	}
}

// find returns either what is kept under a key, or the job that builds it.
func (s *Solver) find(ctx context.Context, k key, bytes int64, build func(context.Context, *meter) knowledge) (knowledge, *job) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.collect()
	if known, kept := s.kept[k]; kept {
		return known, nil
	}
	if s.job != nil && s.job.key == k {
		return knowledge{}, s.job
	}
	if s.job != nil && ctx.Err() != nil {
		return knowledge{}, nil // a request with no time left does not take the place of one that had some
	}
	s.dropJob()
	if k.squares == 0 {
		bytes = s.budget() // until it is built, a proof may need all there is
	}
	if s.spent > 0 && s.spent+bytes > s.budget() {
		s.kept, s.spent = nil, 0
		debug.FreeOSMemory()
	}
	s.job = startJob(k, build)
	return knowledge{}, s.job
}

// collect keeps the result of a job that has ended.
func (s *Solver) collect() {
	if s.job == nil || !s.job.hasEnded() || s.job.failure != nil {
		return
	}
	if s.kept == nil {
		s.kept = map[key]knowledge{}
	}
	s.kept[s.job.key], s.spent = s.job.result, s.spent+s.job.result.bytes()
	s.job.stop()
	s.job = nil
}

func (s *Solver) dropJob() {
	if s.job != nil {
		s.job.stop()
		<-s.job.ended
		s.job = nil
		debug.FreeOSMemory()
	}
}
