package coach

import (
	"bergerie/board"
	"bergerie/board/lamb"
)

// Reason says what a move does on the board.
type Reason struct {
	Kind   ReasonKind
	Square board.Cell
	// Path is the lamb's way through, without the square that it has before the move. It ends where
	// no wolf can stop the lamb any more. If the lamb has to wait, it may hold a square twice.
	Path []board.Cell
	// For SetsTrap, Losing of the opponent's Replies throw its win away, and Example is one of them.
	Losing, Replies int
	Example         lamb.Move
	// Replier is the side that makes those replies.
	Replier board.Side
}

// ReasonKind is what a Reason claims. A gap is a way to the top over empty squares, and the line is
// closed if there is none. The lamb is through once it has a step up that no wolf can ever reach.
type ReasonKind int

// The kinds for both sides.
const (
	NoReason ReasonKind = iota
	SetsTrap            // the position is lost, but some replies would turn it
)

// The kinds for the wolves that say who wins.
const (
	TrapsLamb      ReasonKind = iota + SetsTrap + 1 // the lamb, on Square, has no move left
	ShutsIn                                         // the lamb is trapped within two moves, on Square if it resists best
	OpensSafely                                     // it opens a gap at Square, and the wolves still win
	TooLate                                         // the lamb was through already
	LetsPast                                        // the lamb is through now, and steps to Square
	LosesRace                                       // no wolf reaches Path in time; it ends on Square
	LeavesOpen                                      // against best defence, the lamb follows Path to Square, which is empty
	CannotHold                                      // the same, but a wolf stands on Square now
	LetsOut                                         // the same, but Path starts on Square and comes back to where the lamb stands
	FallsBehind                                     // the same, and the wolf is no longer above the lamb
	LineBreaks                                      // the same, and on the way every move opens a gap: the best one at Square
	RunsOutOfMoves                                  // against best defence, the wolves are left without a move
)

// The kinds for the wolves that only describe the board.
const (
	ClosesGap       ReasonKind = iota + RunsOutOfMoves + 1 // there was a gap, and the wolf on Square closes the line
	DrivesBack                                             // Square was the lamb's last step up
	TakesSquare                                            // Square was one of the lamb's steps
	OpensGap                                               // the line was closed, and now there is a gap at Square
	SpareMove                                              // the wolf was not above the lamb
	AdvancesLine                                           // a rearmost wolf moves, and the line stays closed
	KeepsClosed                                            // another wolf moves, and the line stays closed
	BlocksWay                                              // the wolf on Square makes the lamb's shortest way longer
	Guards                                                 // the wolf can step next to Square, on a shortest way of the lamb
	PreparesToClose                                        // the line is open, and the same wolf could close it next on Square
	LinesUp                                                // the wolf comes level with its neighbour on Square
	NearsLamb                                              // the wolf comes a file nearer to the lamb
	BringsUpRear                                           // a rearmost wolf moves
	MovesDown                                              // none of the above
)

// The kinds for the lamb that say who wins.
const (
	ReachesTop    ReasonKind = iota + MovesDown + 1
	BlocksWolves             // the wolves have no move left
	StaysThrough             // the lamb was through, and still is
	RunsThrough              // the lamb is through on Square, and was not before
	WinsRace                 // no wolf reaches Path in time; it ends on Square
	BreaksThrough            // against best defence, the lamb follows Path to Square
	ForcesGap                // the same, and on the way every move of the wolves opens a gap: the best one at Square
	MissesGap                // it gives up a win that went by Path, through Square
	DeadEnd                  // the lamb is trapped within two more moves, on Square if it resists best
	GetsTrapped              // the same, but later
)

// The kinds for the lamb that only describe the board.
const (
	NearsGap  ReasonKind = iota + GetsTrapped + 1 // it shortens the way to the top, which passes the wolves at Square
	ComesUp                                       // it climbs to within two steps of a wolf above it
	Climbs                                        // it climbs, further from the wolves
	GivesWay                                      // it steps down, and had no step up
	StepsBack                                     // it steps down, and had a step up
)

// DependsOnReply reports whether the reason tells of what is still to come, so that the other side's reply may make it untrue.
func (r Reason) DependsOnReply() bool {
	switch r.Kind {
	case SetsTrap, ShutsIn, ForcesGap, BreaksThrough, NearsGap, PreparesToClose:
		return true
	}
	return false
}
