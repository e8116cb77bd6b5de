//go:build !windows && !openbsd

package memory

import "syscall"

const addressResource = syscall.RLIMIT_AS
