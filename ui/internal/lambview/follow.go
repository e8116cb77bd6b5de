package lambview

import (
	"sort"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/widget"
)

// followedWolves is how many of the wolves nearest to the lamb the view tries to hold.
const followedWolves = 4

// follow selects for a human the piece that they are likeliest to want. It has the view hold the
// lamb and the wolves nearest to it or, if they do not fit, that piece: so it never leaps to the machine's move and back.
func (v *view) follow() {
	v.isOnLamb = false
	at := v.position.Lamb()
	wolves := nearestFirst(v.position.Wolves(), at)
	group, own := []board.Cell{at, wolves[0]}, at
	if pieces := v.Movable(); v.selection.IsActive() && len(pieces) > 0 {
		own = v.likeliestPiece(pieces, group)
		v.selection.Offer(own)
	} else if v.Flow.IsAutoplaying() && v.Flow.UserSide() == lamb.Wolves {
		own = wolves[0]
	} else {
		v.selection.Point(at)
	}
	group = append(group, own)
	v.Board().FollowGroup(append(group, wolves[:ints.Min(len(wolves), followedWolves)]...), own)
}

// likeliestPiece is the piece nearest to where its side last moved, unless that
// would be out of a view that holds a group. It is then the one nearest to the lamb.
func (v *view) likeliestPiece(pieces, group []board.Cell) board.Cell {
	plies := 2
	if !v.Flow.IsHumansTurn() {
		plies = 1
	}
	if own, moved := v.earlierMove(plies); moved {
		piece := nearestFirst(pieces, own.To)[0]
		if !v.Board().Fits(group...) || v.Board().Fits(append(group, piece)...) {
			return piece
		}
	}
	return nearestFirst(pieces, v.position.Lamb())[0]
}

// nearestFirst sorts squares by the steps that it takes to reach them, and then in a straight line.
func nearestFirst(squares []board.Cell, from board.Cell) []board.Cell {
	distance := func(square board.Cell) int {
		across, up := ints.Abs(square.X-from.X), ints.Abs(square.Y-from.Y)
		return ints.Max(across, up)*lamb.MaxSize + ints.Min(across, up)
	}
	sort.SliceStable(squares, func(i, j int) bool { return distance(squares[i]) < distance(squares[j]) })
	return squares
}

func (v *view) orientation() widget.Orientation {
	return widget.Orientation{Leftwards: v.isTurned, Upwards: !v.isTurned}
}

// findLamb brings the lamb into view or, if it has just done so, goes back to the selection.
func (v *view) findLamb() {
	v.isOnLamb = !v.isOnLamb || !v.Board().Shows(v.position.Lamb())
	switch {
	case v.isOnLamb:
		v.Board().Centre(v.position.Lamb())
	case v.selection.HasSelected:
		v.selection.Point(v.selection.Selected)
	default:
		v.selection.Point(v.selection.Cursor)
	}
}

func (v *view) viewKeys() []keys.Binding {
	return keys.Grouped(keys.View,
		keys.Binding{Keys: "b", Description: "bring the lamb into view; again, go back to the selection", Handler: v.findLamb},
		keys.Binding{Keys: "F", Description: "turn the board round", Handler: func() { v.isTurned = !v.isTurned }},
	)
}
