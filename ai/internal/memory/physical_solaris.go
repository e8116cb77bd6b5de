//go:build !gccgo

package memory

import "golang.org/x/sys/unix"

// physicalBytes returns the size of the machine's memory, or 0 if it is not known.
func physicalBytes() int64 {
	const physicalPages = 500 // _SC_PHYS_PAGES, which package unix does not name
	pages, err := unix.Sysconf(physicalPages)
	if err != nil {
		return 0
	}
	return pages * int64(unix.Getpagesize())
}
