package solve

import (
	"sync/atomic"

	"bergerie/ai/internal/memory"
	"bergerie/board/ints"
)

const (
	// DefaultMemory is the default limit on a solver's memory, in bytes.
	DefaultMemory = 2 << 30
	// UsualMemory is the former name of DefaultMemory.
	UsualMemory = DefaultMemory
	// reservedBytes is the part of the limit that is left for the rest of the program.
	reservedBytes = memory.Reserved
)

// LimitMemory sets the budget that all the solvers and searches of the process share, and returns
// it. It is never more than the machine, the cgroup and the resource limits allow, which is what
// 0 asks for, and what holds if LimitMemory is never called. It is meant for the start of a
// program, as it also sets the garbage collector, and may lower GOMAXPROCS.
//
// short, if not nil, is called on any goroutine for each answer that is ShortOfMemory.
func LimitMemory(bytes int64, short func()) int64 {
	whenShort.Store(short)
	return memory.Set(bytes)
}

// whenShort holds the function that LimitMemory was given.
var whenShort atomic.Value

func reportShortage() {
	if short, _ := whenShort.Load().(func()); short != nil {
		short()
	}
}

// budget is the maximum number of bytes for tables and proofs.
type budget struct {
	wanted  int64 // for one solver, on a machine with room to spare
	process int64 // for all solvers together
}

// own returns the maximum for one solver on this machine.
func (b budget) own() int64 { return ints.Min64(b.wanted, b.process) }

func (s *Solver) budget() budget {
	limit := s.Memory
	if limit == 0 {
		limit = DefaultMemory
	}
	// A brisk solver is a player's or the coach's, which search where it has no answer.
	return budget{wanted: limit - reservedBytes, process: memory.ForSolvers(s.Brisk)}
}
