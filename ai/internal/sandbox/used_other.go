//go:build !linux

package sandbox

// used is never called, since nothing is confined on this system.
func used(string) (bytes, files int64) { return 0, 0 }
