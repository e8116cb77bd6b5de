package solve

// laneMasks has a bit for each lane that exists, on even and on odd rows.
type laneMasks [2]uint64

func lanesOf(width int) laneMasks {
	return laneMasks{1<<uint((width+1)/2) - 1, 1<<uint(width/2) - 1}
}

// touching returns the squares of either adjacent row that touch some squares of row y.
func (l *laneMasks) touching(squares uint64, y int) uint64 {
	if y&1 == 0 {
		return (squares | squares>>1) & l[1]
	}
	return (squares | squares<<1) & l[0]
}
