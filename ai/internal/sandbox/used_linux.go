package sandbox

import "syscall"

// used returns the bytes and the number of files in a file system, or zeros if it is gone.
func used(path string) (bytes, files int64) {
	var system syscall.Statfs_t
	if syscall.Statfs(path, &system) != nil {
		return 0, 0
	}
	return int64(system.Blocks-system.Bfree) * int64(system.Bsize), int64(system.Files - system.Ffree) //nolint:unconvert // Bsize varies
}
