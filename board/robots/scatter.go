package robots

import (
	"bergerie/board"
	"bergerie/board/ints"
)

// Scatter adds robots on random free cells, with random headings: counts[i] of kind i.
func Scatter(world World, counts []int, dice *board.Dice) error {
	var free []board.Cell
	for y := 0; y < world.Size().Height; y++ {
		for x := 0; x < world.Size().Width; x++ {
			if cell := (board.Cell{X: x, Y: y}); world.Free(cell) {
				free = append(free, cell)
			}
		}
	}
	room := ints.Min(len(free), MaxRobots-world.Count())
	for left, i := room, 0; i < len(counts); i++ {
		if counts[i] < 0 || counts[i] > left {
			return ErrCrowd.With(room)
		}
		left -= counts[i]
	}
	for kind, count := range counts {
		for ; count > 0; count-- {
			robot := kinds[kind].New()
			pick := dice.Roll(len(free))
			robot.PutAt(free[pick])
			robot.Face(Heading(dice.Roll(4)))
			free[pick] = free[len(free)-1]
			free = free[:len(free)-1]
			if err := world.Add(robot); err != nil {
				return err
			}
		}
	}
	return nil
}
