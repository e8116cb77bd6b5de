package board

import (
	"errors"
	"io"
	"testing"
)

func TestDiceAreSplitMix64(t *testing.T) {
	// The reference generator's first output for the state 0.
	if got := new(Dice).Uint64(); got != 0xe220a8397b1dcdaf {
		t.Errorf("got %#x", got)
	}
}

func TestStreamsRollEvenly(t *testing.T) {
	var counts [6]int
	for stream := uint64(0); stream < 60000; stream++ {
		dice := NewDice(1, stream)
		counts[dice.Roll(6)]++
	}
	for face, count := range counts {
		if count < 9600 || count > 10400 {
			t.Errorf("face %d came up %d times in 60,000", face, count)
		}
	}
}

func TestParseSize(t *testing.T) {
	for text, want := range map[string]Size{"8x10": {8, 10}, "8X10": {8, 10}, " 8 × 10": {8, 10}, "6": {6, 6}} {
		if got, err := ParseSize(text); err != nil || got != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "x", "8x", "8x8x8", "99999999999999999999"} {
		if _, err := ParseSize(text); !errors.Is(err, ErrSize) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestErrorMatchesItsReasonAndCause(t *testing.T) {
	const reason Message = "line %d: %v"
	err := reason.With(3, io.EOF)
	if err.Error() != "line 3: EOF" || !errors.Is(err, reason) || !errors.Is(err, io.EOF) || errors.Is(err, ErrSize) {
		t.Errorf("got %v", err)
	}
}
