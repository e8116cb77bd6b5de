//go:build !cgo && !gccgo && !solaris

package memory

// threadsComeFromC tells whether the C library makes the threads, each with a large stack.
const threadsComeFromC = false
