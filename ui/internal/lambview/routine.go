package lambview

import (
	"context"

	"bergerie/ai"
	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
)

const errWolfNear board.Message = "a wolf is near: move the lamb one square at a time"

func (v *view) routineKey() keys.Binding {
	const largeSquares = 100
	binding := keys.Binding{
		Keys: "A", Description: "play the routine moves for me, until a real choice or a key", Group: keys.Play,
		Disabled: v.Flow.Refusal(flow.Autoplay), Handler: v.playRoutine,
	}
	if size := v.position.Size(); size.Width*size.Height > largeSquares {
		binding.Label = "routine moves"
	}
	return binding
}

func (v *view) playRoutine() {
	guide := func(ctx context.Context, state board.State, progress func(ai.Progress)) (flow.Step, bool) {
		step, ok := v.coach.Routine(ctx, state.(*lamb.State).Position(), progress)
		return flow.Step{Move: step.Move.String(), Unchecked: step.Unchecked, ShortOfMemory: step.ShortOfMemory}, ok
	}
	// Even to hear that no move is routine is a help.
	v.Flow.Assist()
	v.Flow.Autoplay(guide, v.endRoutine)
}

func (v *view) endRoutine(steps flow.Steps) {
	switch {
	case steps.All == 0:
		v.Shell.Say("No move is routine here: the choice is yours. h gives a hint.")
	case steps.ShortOfMemory:
		v.Shell.Say("Moves played: %d, %d unchecked, as memory is too short for a proof.", steps.All, steps.Unchecked)
	case steps.Unchecked > 0:
		v.Shell.Say("Moves played: %d, %d unchecked, as nothing can be proved here.", steps.All, steps.Unchecked)
	default:
		v.Shell.Say("Routine moves played: %d. The choice is yours now; then A goes on.", steps.All)
	}
}

// aimedAt takes a click on a far light square as meant for the dark one beside it, since far squares may be small.
func (v *view) aimedAt(cell board.Cell) board.Cell {
	const minSteps = 3
	way := cell.Sub(v.position.Lamb())
	switch {
	case lamb.IsDark(cell) || v.Flow.UserSide() != lamb.Lamb:
	case ints.Abs(way.X) >= minSteps:
		cell.X -= ints.Sign(way.X)
	case ints.Abs(way.Y) >= minSteps:
		cell.Y -= ints.Sign(way.Y)
	}
	return cell
}

// walk has the lamb go to a far square, until a wolf is near.
func (v *view) walk(target board.Cell) (bool, error) {
	way := target.Sub(v.position.Lamb())
	isFar := ints.Max(ints.Abs(way.X), ints.Abs(way.Y)) > 1
	isFree := v.Size().Contains(target) && !v.position.HasWolf(target)
	mayWalk := v.Flow.UserSide() == lamb.Lamb && v.Flow.Refusal(flow.Autoplay) == ""
	switch {
	case isFree && !lamb.IsDark(target):
		return true, lamb.ErrLightSquare.With(lamb.SquareName(target))
	case !mayWalk || !isFar || !isFree:
		return false, nil
	case coach.IsWolfNear(v.usersTurn):
		return true, errWolfNear
	}
	guide := func(_ context.Context, state board.State, _ func(ai.Progress)) (flow.Step, bool) {
		position := state.(*lamb.State).Position()
		move, ok := coach.StepTowards(position, target)
		return flow.Step{Move: move.String()}, ok && !coach.IsWolfNear(position)
	}
	v.Flow.Autoplay(guide, func(flow.Steps) { v.endWalk(target) })
	return true, nil
}

func (v *view) endWalk(target board.Cell) {
	switch {
	case v.position.Lamb() == target || v.position.Turn() != lamb.Lamb:
	case coach.IsWolfNear(v.position):
		v.Shell.Say("The lamb stops: a wolf is near.")
	default:
		v.Shell.Say("The lamb stops: no way leads to %s.", lamb.SquareName(target))
	}
}
