package memory

import (
	"io/fs"
	"os"
	"runtime"
	"sync"

	"bergerie/board/ints"
)

const (
	// unlimited stands for a limit that is not set, or not known. It is safe to compute with.
	unlimited = 1 << 50
	// arenaBytes is the step by which the runtime reserves addresses for its heap.
	arenaBytes = 64 << 20
	// heapStepBytes is the step by which it makes those addresses usable.
	heapStepBytes = 4 << 20
	// spareThreads is the number of threads, beyond one for each core, that sit in
	// system calls or serve the runtime.
	spareThreads = 6
)

// system is what bears on the memory that the process can still get. Sizes are in bytes.
type system struct {
	free           int64 // in the machine and in every cgroup above the process
	data, address  resource
	cores, threads int
}

// resource is a limit on mapped memory, which counts pages whether they are touched or not.
type resource struct {
	limit, used int64
	perThread   int64
}

// ceiling is the most that the budget can be, with the number of cores that it allows for.
type ceiling struct {
	bytes int64
	cores int
}

var measured struct {
	sync.Once
	ceiling
}

// systemCeiling measures once, since later the process's own tables would count against it.
func systemCeiling() ceiling {
	measured.Do(func() { measured.ceiling = readSystem(os.DirFS("/")).ceiling() })
	return measured.ceiling
}

func readSystem(root fs.FS) system {
	s := system{free: ints.Min64(machineFree(root), cgroupFree(root)), cores: runtime.GOMAXPROCS(0)}
	var stack int64
	s.data.limit, s.address.limit, stack = resourceLimits()
	s.data.perThread, s.address.perThread = threadCosts(stack)
	s.data.used, s.address.used, s.threads = mapped(root)
	return s
}

func (s system) ceiling() ceiling {
	const minBytes, addressable32 = 1 << 20, 1 << 30
	cores := s.address.affordable(s.data.affordable(s.cores))
	newThreads := ints.Max64(0, int64(cores+spareThreads-s.threads))
	bytes := ints.Min64(s.data.room(newThreads)-heapStepBytes, s.address.room(newThreads)-arenaBytes)
	bytes = ints.Min64(bytes, s.free)
	if ^uint(0)>>32 == 0 {
		bytes = ints.Min64(bytes, addressable32)
	}
	// An eighth is left for the gaps in the heap, the runtime's own tables and other programs.
	return ceiling{bytes: ints.Max64(bytes-bytes/8, minBytes), cores: cores}
}

// room returns what is left once some more threads have started.
func (r resource) room(threads int64) int64 { return r.limit - r.used - threads*r.perThread }

// affordable returns how many of some cores can have a thread, within a quarter of what is left.
func (r resource) affordable(cores int) int {
	return int(ints.Max64(1, ints.Min64(int64(cores), r.room(0)/4/r.perThread)))
}

// capThreads keeps a machine of many cores from spending all that its limits allow on stacks.
func (c ceiling) capThreads() {
	if c.cores < runtime.GOMAXPROCS(0) {
		runtime.GOMAXPROCS(c.cores)
	}
}

// threadCosts returns the data and the addresses that one more thread maps, given the limit on a stack.
func threadCosts(stack int64) (data, address int64) {
	const goThread, defaultStack, mallocArena = 256 << 10, 8 << 20, 64 << 20
	if !threadsComeFromC {
		return goThread, goThread
	}
	if stack == unlimited {
		stack = defaultStack
	}
	data = stack + goThread
	if runtime.Compiler == "gccgo" {
		// Its goroutines have whole stacks too: one for the thread's signals, and about two at work.
		data += 3 * (4 << 20)
	}
	if runtime.GOOS == "linux" {
		return data, data + mallocArena
	}
	return data, data
}
