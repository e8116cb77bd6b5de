// Package usage measures what an outside program uses, together with the processes that it has started.
//
// A Sample (usage.go) is read from Linux's /proc. A Meter (meter.go) adds samples up into the time that the program is
// charged. On other systems there are no samples, and a Meter charges the time that passes.
package usage

import (
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"
)

// Tick is the unit in which Linux reports processor time, and so the period at which a Meter is worth updating.
const Tick = 10 * time.Millisecond

// maxProcesses bounds the work of one sample.
const maxProcesses = 1000

// Process is one process of a sample.
type Process struct {
	ID int
	// CPU is its own processor time, and ReapedCPU that of the children that it has waited for.
	CPU, ReapedCPU time.Duration
	// Resident is the bytes of memory that it occupies, and Virtual those that it has asked for.
	Resident, Virtual int64
	Threads           int
	// states has the letter of each thread: R if it runs or waits for a processor, D if it waits for the kernel.
	states string
}

// Sample lists a program's processes, each before its children. It is empty if they cannot be read.
type Sample []Process

// IsAvailable reports whether this system tells which processes a program has started.
func IsAvailable() bool {
	id := strconv.Itoa(os.Getpid())
	_, err := os.Stat("/proc/" + id + "/task/" + id + "/children")
	return runtime.GOOS == "linux" && err == nil
}

// Read returns the sample of a process and its descendants.
func Read(id int) Sample {
	var sample Sample
	if runtime.GOOS == "linux" {
		sample.add(id)
	}
	return sample
}

func (s *Sample) add(id int) {
	folder := "/proc/" + strconv.Itoa(id)
	process, ok := readStat(folder)
	if !ok || len(*s) == maxProcesses {
		return
	}
	process.ID = id
	var children []string
	for _, thread := range threadFolders(folder, process) {
		listed, _ := os.ReadFile(thread + "/children") // A thread that has just ended has none.
		children = append(children, strings.Fields(string(listed))...)
		if process.Threads > 1 {
			stat, _ := readStat(thread)
			process.states += stat.states
		}
	}
	// A child starts by sharing its parent's memory, as in a call of system. Until it has run for a tick, little of that is its own.
	if len(*s) > 0 && process.CPU == 0 {
		process.Resident = 0
	}
	*s = append(*s, process)
	for _, child := range children {
		childID, _ := strconv.Atoi(child)
		s.add(childID)
	}
}

func threadFolders(folder string, process Process) []string {
	if process.Threads == 1 {
		return []string{folder + "/task/" + strconv.Itoa(process.ID)}
	}
	threads, _ := os.ReadDir(folder + "/task") // A process that has just ended has none.
	folders := make([]string, len(threads))
	for i, thread := range threads {
		folders[i] = folder + "/task/" + thread.Name()
	}
	return folders
}

// readStat reads the file that proc_pid_stat(5) describes.
func readStat(folder string) (Process, bool) {
	content, _ := os.ReadFile(folder + "/stat") // A process that has just ended has none.
	text := string(content)
	// The name is in brackets, and may hold any character.
	nameStart, nameEnd := strings.IndexByte(text, '('), strings.LastIndexByte(text, ')')
	const state, user, system, reapedUser, reapedSystem, threads, virtual, resident = 3, 14, 15, 16, 17, 20, 23, 24
	fields := strings.Fields(text[nameEnd+1:])
	if nameStart < 0 || len(fields) <= resident-state {
		return Process{}, false
	}
	number := func(field int) int64 {
		value, _ := strconv.ParseInt(fields[field-state], 10, 64)
		return value
	}
	return Process{
		CPU:       time.Duration(number(user)+number(system)) * Tick,
		ReapedCPU: time.Duration(number(reapedUser)+number(reapedSystem)) * Tick,
		Resident:  number(resident) * int64(os.Getpagesize()),
		Virtual:   number(virtual),
		Threads:   int(number(threads)),
		states:    fields[0],
	}, true
}

// Resident returns the bytes of memory that the processes occupy together.
func (s Sample) Resident() (bytes int64) {
	for _, process := range s {
		bytes += process.Resident
	}
	return bytes
}

// IsRunning reports whether a thread runs, or waits for a processor.
func (s Sample) IsRunning() bool { return s.hasState("R") }

func (s Sample) hasState(letter string) bool {
	for _, process := range s {
		if strings.Contains(process.states, letter) {
			return true
		}
	}
	return false
}
