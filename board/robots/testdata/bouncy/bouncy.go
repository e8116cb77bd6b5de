// Package bouncy adds a kind of robot.
package bouncy

import (
	"bergerie/board"
	"bergerie/board/robots"
)

// bouncy goes straight ahead, and turns back at whatever blocks it.
type bouncy struct{ robots.Body }

func (*bouncy) Kind() string { return "bouncy" }

func (r *bouncy) Next(around robots.Surroundings, _ *board.Dice) (board.Cell, board.Reason) {
	if _, found := r.TurnUntil(2, around.Free); !found {
		return r.Position(), "it is stuck"
	}
	return r.Ahead(), "it bounces along"
}

func newBouncy() robots.Robot { return &bouncy{} }

func init() {
	robots.Register(robots.Kind{Name: "bouncy", French: "rebond", Glyph: 'o', New: newBouncy})
}
