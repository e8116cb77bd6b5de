//go:build nocolor

package theme

// HasColor reports whether this build can draw in colour.
const HasColor = false

// Named returns the monochrome theme, the only one in this build.
func Named(string, int) Theme { return Mono() }
