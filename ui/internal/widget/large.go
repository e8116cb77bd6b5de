package widget

// IsLarge reports whether the board, as it was last drawn, has so many squares that zooming may help.
func (b *Board) IsLarge() bool {
	const largeSide = 20
	return b.grid.Size.Width >= largeSide && b.grid.Size.Height >= largeSide
}
