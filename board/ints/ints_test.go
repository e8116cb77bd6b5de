package ints

import "testing"

func TestMin64AndMax64KeepAllTheirBits(t *testing.T) {
	const low, high = -1 << 40, 1 << 40
	for _, pair := range [][2]int64{{low, high}, {high, low}} {
		if min, max := Min64(pair[0], pair[1]), Max64(pair[0], pair[1]); min != low || max != high {
			t.Errorf("%v: got %d and %d", pair, min, max)
		}
	}
}
