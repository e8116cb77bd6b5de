//go:build gccgo

package main

import (
	"syscall"
	_ "unsafe" // for go:linkname
)

// libgo refers to two functions that the C library of an older Solaris lacks. These stand in for them, so that the program links there.

// getrandom fails, and crypto/rand then reads /dev/urandom.
//
//go:linkname getrandom getrandom
func getrandom(*byte, uintptr, uint32) int {
	syscall.SetErrno(syscall.ENOSYS)
	return -1
}

// getgrouplist is never called: archive/tar brings in os/user, but only to write archives.
//
//go:linkname getgrouplist getgrouplist
func getgrouplist(*byte, uint32, *uint32, *int32) int32 { return -1 }
