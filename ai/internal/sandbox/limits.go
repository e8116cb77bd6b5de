package sandbox

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"bergerie/ai/internal/usage"
	"bergerie/board"
)

// The limits that a job can pass.
const (
	ErrMemory    board.Message = "it took more than %d MiB of memory"
	ErrProcesses board.Message = "it ran more than %d processes and threads"
	ErrFiles     board.Message = "it wrote more than %d MiB of files"
	ErrFileCount board.Message = "it made more than %d files"
)

const (
	mebibyte = 1 << 20
	// maxTasks is the most processes and threads of a job, and maxFiles the most files that it may make.
	maxTasks = 64
	maxFiles = 1000
)

// limits are the bytes that a job may hold in memory, and in files.
type limits struct{ memory, files int64 }

func limitsOf(role Role) limits {
	if role == Bot {
		return limits{memory: 512 * mebibyte, files: 16 * mebibyte}
	}
	return limits{memory: 1024 * mebibyte, files: 64 * mebibyte}
}

// addresses is the kernel's limit for each process. It is well above the memory, since a thread's stack is mostly unused.
func (l limits) addresses() int64 { return 4 * l.memory }

// prlimitOptions returns the kernel's limits, which hold a job back between two samples.
func (l limits) prlimitOptions() []string {
	return []string{
		fmt.Sprint("--as=", l.addresses()), fmt.Sprint("--nproc=", 2*maxTasks), fmt.Sprint("--fsize=", l.files),
		fmt.Sprint("--stack=", 8*mebibyte), "--nofile=128", "--core=0", "--",
	}
}

func (l limits) memoryError() error { return ErrMemory.With(int(l.memory / mebibyte)) }
func (l limits) filesError() error  { return ErrFiles.With(int(l.files / mebibyte)) }

// Check returns the limit that a sample of the job passes, or nil. A job that is not confined has none.
func (c *Command) Check(sample usage.Sample) error {
	own := c.ownProcesses(sample)
	if len(own) == 0 {
		return nil
	}
	limits := limitsOf(c.job.Role)
	memory, tasks := own.Resident(), 0
	for _, process := range own {
		tasks += process.Threads
	}
	if tasks > maxTasks {
		return ErrProcesses.With(maxTasks)
	}
	for _, process := range own {
		if memory > limits.memory || process.Virtual > limits.addresses()*9/10 {
			return limits.memoryError()
		}
	}
	bytes, files := c.scratchUse(sample)
	switch {
	case bytes >= limits.files:
		return limits.filesError()
	case files > maxFiles:
		return ErrFileCount.With(maxFiles)
	}
	return nil
}

// IsNearLimit reports whether a sample shows a job with a good part of its memory taken.
func (c *Command) IsNearLimit(sample usage.Sample) bool {
	return c.ownProcesses(sample).Resident() > limitsOf(c.job.Role).memory/4
}

// CheckFolder returns the limit that the files in a confined job's own folder pass, or nil.
func (c *Command) CheckFolder() error {
	var bytes int64
	_ = filepath.Walk(c.job.Folder, func(_ string, info fs.FileInfo, err error) error {
		if err == nil {
			bytes += info.Size()
		}
		return err // What cannot be read will make the next step fail.
	})
	if limits := limitsOf(c.job.Role); c.IsConfined() && bytes > limits.files {
		return limits.filesError()
	}
	return nil
}

// parents returns the number of processes above a confined job's own: bubblewrap, twice for root, and then the shell.
func (c *Command) parents() int {
	if c.sandbox.setpriv != "" {
		return 3
	}
	return 2
}

func (c *Command) ownProcesses(sample usage.Sample) usage.Sample {
	if !c.IsConfined() || len(sample) <= c.parents() {
		return nil
	}
	return sample[c.parents():]
}

// scratchUse looks through the shell, since a job could hide its own folders.
func (c *Command) scratchUse(sample usage.Sample) (bytes, files int64) {
	return used("/proc/" + strconv.Itoa(sample[c.parents()-1].ID) + "/root" + scratchFolder)
}

// LimitIn returns the limit that a job has died of, or nil. It goes by the last words
// of the C and C++ libraries, since the kernel can refuse more at once than a sample would see.
func (c *Command) LimitIn(lastWords string) error {
	if c.sandbox == nil {
		return nil
	}
	limits := limitsOf(c.job.Role)
	for _, known := range []struct {
		words string
		limit error
	}{
		{"std::bad_alloc", limits.memoryError()},
		{"out of memory", limits.memoryError()},
		{"memory exhausted", limits.memoryError()},
		{"file size limit exceeded", limits.filesError()},
		{"what():  resource temporarily unavailable", ErrProcesses.With(maxTasks)},
	} {
		if strings.Contains(strings.ToLower(lastWords), known.words) {
			return known.limit
		}
	}
	return nil
}
