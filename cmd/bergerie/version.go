package main

import (
	"fmt"
	"runtime"
)

// release is a constant because gccgo ignores the linker's -X flag.
const release = "1.0.0"

func version() string {
	return fmt.Sprintf("%s (%s/%s, %s)", release, runtime.GOOS, runtime.GOARCH, runtime.Compiler)
}
