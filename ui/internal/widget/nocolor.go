//go:build nocolor

package widget

// HasColor reports whether this build can draw in colour.
const HasColor = false

// NewTheme returns the monochrome theme, the only one in this build.
func NewTheme(string, int) Theme { return monochrome() }
