// Package yield lets a long loop give way to other goroutines.
//
// gccgo never preempts, so a busy loop would keep timers, signals, the screen and the garbage
// collector waiting. The standard compiler does preempt, and with it this package costs nothing.
package yield

import (
	"context"
	"runtime"
)

const needed = runtime.Compiler != "gc"

// Now lets other goroutines run.
func Now() {
	if needed {
		runtime.Gosched()
	}
}

// Err returns ctx.Err(), once the goroutines that might end ctx have had a chance to run.
func Err(ctx context.Context) error {
	Now()
	return ctx.Err()
}

// Meter spaces out the yields of a loop whose steps are too short to yield at each.
type Meter struct{ work int }

// Add counts some work, in units of well under a microsecond, and yields now and then.
func (m *Meter) Add(work int) {
	const workPerYield = 1 << 12
	if !needed {
		return
	}
	m.work += work
	if m.work >= workPerYield {
		m.work = 0
		runtime.Gosched()
	}
}
