package lambview

import (
	"time"

	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/ui/internal/task"
)

// punishment is a wrong move's refutation, as it is shown. Its moves are no part of the game.
type punishment struct {
	position lamb.Position
	last     lamb.Move
	// moves holds those still to be shown, and path the lamb's way through.
	moves []lamb.Move
	path  []board.Cell
	next  *task.Job
}

// punish plays a refutation on the board, and leaves its end there until a key or a click.
func (v *view) punish(verdict coach.Verdict) {
	const longRefutation = 12
	p := &punishment{position: v.position, last: verdict.Move, moves: verdict.Punishment, path: verdict.Why.Path}
	delay := 700 * time.Millisecond
	if len(p.moves) > longRefutation {
		delay /= 2
	}
	var step func()
	step = func() {
		if len(p.moves) > 0 {
			p.last, p.moves = p.moves[0], p.moves[1:]
			p.position.Apply(p.last)
			p.next = v.Shell.Runner.After(delay, step)
		}
	}
	p.next = v.Shell.Runner.After(2*delay, step)
	v.punishment = p
}

func (v *view) endPunishment() {
	if v.punishment != nil {
		v.punishment.next.Cancel()
	}
	v.punishment = nil
}

// pathLeft returns the lamb's way through, for as long as the refutation is being shown.
func (p *punishment) pathLeft() []board.Cell {
	if len(p.moves) == 0 {
		return nil
	}
	return p.path
}
