//go:build !windows

package memory

import "syscall"

// resourceLimits returns what ulimit -d, -v and -s allow.
func resourceLimits() (data, address, stack int64) {
	return softLimit(syscall.RLIMIT_DATA), softLimit(addressResource), softLimit(syscall.RLIMIT_STACK)
}

func softLimit(resource int) int64 {
	var limit syscall.Rlimit
	// Each system has its own huge number for no limit.
	if err := syscall.Getrlimit(resource, &limit); err != nil || limit.Cur >= unlimited {
		return unlimited
	}
	return int64(limit.Cur)
}
