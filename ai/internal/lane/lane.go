// Package lane holds a row's dark squares in one word. Lane i is files 2i and 2i+1, and has bit i.
package lane

// Masks has a bit for each lane that exists, on even and on odd rows.
type Masks [2]uint64

// MasksFor returns the masks of a board of some width.
func MasksFor(width int) Masks {
	return Masks{1<<uint((width+1)/2) - 1, 1<<uint(width/2) - 1}
}

// Touching returns the squares of either adjacent row that touch some squares of row y.
func (m *Masks) Touching(squares uint64, y int) uint64 {
	if y&1 == 0 {
		return (squares | squares>>1) & m[1]
	}
	return (squares | squares<<1) & m[0]
}
