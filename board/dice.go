package board

import "strconv"

// Dice is a stream of random numbers that is the same on every platform. The
// generator is SplitMix64, by Steele, Lea and Flood. A copy goes on by itself
// from the same point.
type Dice struct{ state uint64 }

const goldenGamma = 0x9e3779b97f4a7c15

// NewDice returns one of the independent streams of a seed. Giving each run
// its own stream keeps results from depending on how runs share threads.
func NewDice(seed, stream uint64) Dice {
	return Dice{Mix(Mix(seed+goldenGamma) + stream*goldenGamma)}
}

// DiceFor returns the stream of a seed that belongs to a text, such as a position.
func DiceFor(seed uint64, text string) Dice {
	var stream uint64
	for i := 0; i < len(text); i++ {
		stream = Mix(stream + uint64(text[i]))
	}
	return NewDice(seed, stream)
}

// Uint64 returns the next 64 bits.
func (d *Dice) Uint64() uint64 {
	d.state += goldenGamma
	return Mix(d.state)
}

// Roll returns a number from 0 to sides-1, for sides up to 2³².
func (d *Dice) Roll(sides int) int { return int(d.Uint64() >> 32 * uint64(sides) >> 32) }

// Mix scrambles the bits of n, one to one. It also serves as a hash.
func Mix(n uint64) uint64 {
	n = (n ^ n>>30) * 0xbf58476d1ce4e5b9
	n = (n ^ n>>27) * 0x94d049bb133111eb
	return n ^ n>>31
}

// ShortSeeds bounds the seeds that the program makes up, so that they are easy to type again.
const ShortSeeds = 1_000_000_000

// ParseSeed reads a seed.
func ParseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, ErrSeed.With(Excerpt(text))
	}
	return seed, nil
}
