package tree

import "io/fs"

// hasOtherNames cannot tell, since a folder's listing on Windows does not count a file's names.
func hasOtherNames(fs.FileInfo) bool { return false }
