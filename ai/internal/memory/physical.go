//go:build !gccgo && !solaris

package memory

import machine "github.com/pbnjay/memory"

// physicalBytes returns the size of the machine's memory, or 0 if it is not known.
func physicalBytes() int64 { return int64(machine.TotalMemory()) }
