//go:build !linux || gccgo || !(amd64 || arm64)

package sandbox

import "os"

// The library that writes seccomp filters does not know this processor's system calls.
const hasFilter = false

func openFilter(Role) (*os.File, error) { return os.Open(os.DevNull) }
