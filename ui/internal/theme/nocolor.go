//go:build nocolor

package theme

// HasColor reports whether this build can draw in colour.
const HasColor = false

// For returns the monochrome theme, the only one in this build.
func For(int) Theme { return Mono() }
