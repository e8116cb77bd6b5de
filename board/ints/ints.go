// Package ints holds the integer helpers that Go 1.18 lacks.
package ints

// Min returns the smaller of a and b.
func Min(a, b int) int {
	if a < b {
		return a
	}
	return b
}

// Max returns the larger of a and b.
func Max(a, b int) int {
	if a > b {
		return a
	}
	return b
}

// Min64 is Min for int64.
func Min64(a, b int64) int64 {
	if b < a {
		return b
	}
	return a
}

// Max64 is Max for int64.
func Max64(a, b int64) int64 {
	if b > a {
		return b
	}
	return a
}

// Clamp returns the number from low to high that is nearest to n, and low if
// that range is empty.
func Clamp(n, low, high int) int { return Max(low, Min(n, high)) }

// Abs returns n without its sign.
func Abs(n int) int { return Max(n, -n) }

// Sign returns -1, 0 or 1.
func Sign(n int) int { return Clamp(n, -1, 1) }

// Wrap returns n modulo size, from 0 to size-1 even when n is negative.
func Wrap(n, size int) int { return (n%size + size) % size }
