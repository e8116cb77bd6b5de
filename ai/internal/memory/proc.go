package memory

import (
	"io/fs"
	"strconv"
	"strings"
)

// machineFree returns the memory that can be had without swapping. Where the system does not
// tell, it is taken to be three quarters of all there is.
func machineFree(root fs.FS) int64 {
	if available, ok := field(read(root, "proc/meminfo"), "MemAvailable:"); ok {
		return available << 10
	}
	if total := physicalBytes(); total > 0 {
		return total - total/4
	}
	return unlimited
}

// mapped returns the data and the addresses that the process has mapped, and its threads.
// Where the system does not tell, they are what a Go program maps at its start on Linux.
func mapped(root fs.FS) (data, address int64, threads int) {
	status := read(root, "proc/self/status")
	data, hasData := field(status, "VmData:")
	address, hasAddress := field(status, "VmSize:")
	if hasData && hasAddress {
		count, _ := field(status, "Threads:")
		return data << 10, address << 10, int(count)
	}
	const typicalData, typicalAddress64 = 2 * arenaBytes, 1280 << 20
	if ^uint(0)>>32 == 0 {
		return typicalData, typicalAddress64 / 2, 0
	}
	return typicalData, typicalAddress64, 0
}

// read returns a file's text, or "" on a system that has no such file.
func read(root fs.FS, name string) string {
	text, _ := fs.ReadFile(root, name)
	return string(text)
}

// field returns the number after a name that starts a line.
func field(text, name string) (int64, bool) {
	for _, line := range strings.Split(text, "\n") {
		if words := strings.Fields(line); len(words) >= 2 && words[0] == name {
			return number(words[1])
		}
	}
	return 0, false
}

// number returns false for "max", and for the huge values that also stand for no limit.
func number(text string) (int64, bool) {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	return n, err == nil && 0 <= n && n < unlimited
}
