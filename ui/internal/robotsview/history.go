package robotsview

import (
	"context"

	"bergerie/ai"
	"bergerie/board/ints"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/robotlab"
	"bergerie/ui/internal/task"
)

// quickReplay is the most acts that are replayed on the event loop: about a hundredth of a second.
const quickReplay = 50_000

func (v *view) historyKeys() []keys.Binding {
	atStart := keys.Unless(v.run.Turn > 0, "This is turn 0.")
	return keys.Grouped(keys.Play,
		keys.Binding{
			Keys: "P", Description: "go back one turn", Disabled: atStart,
			Handler: func() { v.goBackTo(v.run.Turn - 1) },
		},
		keys.Binding{
			Keys: "R", Description: "go back to turn 0; later edits come again at their turns", Disabled: atStart,
			Handler: func() { v.goBackTo(0) },
		},
		keys.Binding{
			Keys: "e", Label: "undo", Description: "undo the last edit, and go to its turn",
			Disabled: keys.Unless(v.lab.HasEdits(), "There is no edit to undo."), Handler: v.undo,
		},
	)
}

// goBackTo keeps the cursor on the robot that it was on.
func (v *view) goBackTo(turn int) {
	selected := v.run.World.At(v.cursor)
	lab := v.lab
	lab.Turn = turn
	v.replay(lab, func() { v.follow(selected) })
}

func (v *view) undo() {
	lab, edit := v.lab.Undone()
	v.replay(lab, func() {
		v.showCursorAt(edit.Changes[0].Cell)
		v.noteEdit()
		v.shell.Say("The edit is undone.")
	})
}

// replay brings the world to a lab's turn, and then calls done. If the user cancels it, nothing changes.
func (v *view) replay(lab robotlab.Lab, done func()) {
	v.clock.Pause()
	withTrails := v.run.HasTrails()
	play := func(ctx context.Context, progress func(turn int)) (finish func()) {
		run, err := lab.Replay(ctx, withTrails, progress)
		return func() {
			if err != nil {
				v.shell.Warn(err)
				return
			}
			v.lab, v.run = lab, run
			done()
		}
	}
	if lab.Cost() <= quickReplay {
		finish := play(context.Background(), func(int) {})
		finish()
		return
	}
	// Each report draws the screen, so there are few.
	turnsPerReport := ints.Max(1, lab.Turn/50)
	v.shell.Await("Replaying from turn 0", func(job *task.Job, progress func(ai.Progress)) func() {
		return play(job.Context(), func(turn int) {
			if turn%turnsPerReport == 0 {
				progress(ai.Progress{Done: turn, Total: lab.Turn})
			}
		})
	})
}
