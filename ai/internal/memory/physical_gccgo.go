//go:build gccgo

package memory

import "syscall"

// physicalBytes returns the size of the machine's memory, or 0 if it is not known.
func physicalBytes() int64 {
	pages, err := syscall.Sysconf(syscall.SC_PHYS_PAGES)
	if err != nil {
		return 0
	}
	return pages * int64(syscall.Getpagesize())
}
