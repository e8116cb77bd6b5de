package yield

import (
	"context"
	"runtime"
	"sync/atomic"
	"testing"
)

// Only gccgo can fail this, by never letting the other goroutine run.
func TestABusyLoopLetsOthersRun(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var meter Meter
	for name, step := range map[string]func(){
		"Now":   Now,
		"Err":   func() { _ = Err(context.Background()) },
		"Meter": func() { meter.Add(1) },
	} {
		var ran int32
		go atomic.StoreInt32(&ran, 1)
		for steps := 0; atomic.LoadInt32(&ran) == 0; steps++ {
			if steps == 1<<30 {
				t.Fatalf("%s never yields", name)
			}
			step()
		}
	}
}
