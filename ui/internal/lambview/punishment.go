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

// newPunishment plays a refutation on the board, and leaves its end there until it is stopped.
func (v *view) newPunishment(verdict coach.Verdict) *punishment {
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
	return p
}

// marks shows the lamb's way through for as long as the refutation is being played.
func (p *punishment) marks() marks {
	shown := marks{position: &p.position, last: p.last}
	if len(p.moves) > 0 {
		shown.path = p.path
	}
	return shown
}
