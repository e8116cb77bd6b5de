//go:build !windows

package tree

import (
	"io/fs"
	"syscall"
)

// hasOtherNames reports whether a file is a hard link, which may be to a file of someone else's.
func hasOtherNames(info fs.FileInfo) bool {
	status, isKnown := info.Sys().(*syscall.Stat_t)
	return isKnown && status.Nlink > 1
}
