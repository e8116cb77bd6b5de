package wording

import (
	"strings"

	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/ui/internal/lang"
)

// The words for each kind of reason, by the details that they take.
var (
	plainReasons = map[coach.ReasonKind]board.Message{
		coach.TooLate:        "comes too late: no wolf can stop the lamb",
		coach.RunsOutOfMoves: "lets the lamb wait until the wolves have no move",
		coach.SpareMove:      "waits, with a wolf that has already passed the lamb",
		coach.NearsLamb:      "brings a wolf across, towards the lamb",
		coach.AdvancesLine:   "advances the line",
		coach.ReachesTop:     "reaches the top row",
		coach.BlocksWolves:   "leaves the wolves without a move",
		coach.StaysThrough:   "keeps a free run to the top: no wolf can stop it",
		coach.ComesUp:        "comes up to the line",
		coach.Climbs:         "gains a row",
		coach.GivesWay:       "steps back, as the way up is blocked",
		coach.StepsBack:      "steps back and waits",
	}
	squareReasons = map[coach.ReasonKind]board.Message{
		coach.TrapsLamb:       "traps the lamb at %s",
		coach.ShutsIn:         "closes in on the lamb, to trap it at %s",
		coach.OpensSafely:     "opens %s, but the lamb cannot get through in time",
		coach.LetsPast:        "lets the lamb past: no wolf can cover %s",
		coach.LetsOut:         "leaves %s free: the lamb gets out there, and then through",
		coach.LineBreaks:      "runs out of safe moves: the line must break at %s",
		coach.ClosesGap:       "closes the gap at %s",
		coach.DrivesBack:      "takes %s from the lamb and drives it back",
		coach.TakesSquare:     "takes %s from the lamb",
		coach.OpensGap:        "opens a gap at %s",
		coach.KeepsClosed:     "steps ahead to %s, and keeps the line closed",
		coach.BlocksWay:       "blocks the lamb's shortest way at %s",
		coach.Guards:          "guards %s, on the lamb's way up",
		coach.PreparesToClose: "gets ready to close the gap at %s",
		coach.LinesUp:         "lines up with the wolf on %s",
		coach.BringsUpRear:    "brings a wolf from the rear to %s",
		coach.MovesDown:       "moves a wolf ahead to %s, with the line still open",
		coach.RunsThrough:     "runs through the gap at %s",
		coach.ForcesGap:       "waits until the wolves must open %s",
		coach.MissesGap:       "misses the way through at %s",
		coach.DeadEnd:         "steps into a dead end: the lamb is shut in at %s",
		coach.GetsTrapped:     "lets the wolves shut the lamb in at %s",
		coach.NearsGap:        "heads for the gap at %s",
	}
	pathReasons = map[coach.ReasonKind]board.Message{
		coach.FallsBehind:   "falls behind the lamb, which gets through by %s",
		coach.WinsRace:      "wins the race by %s",
		coach.BreaksThrough: "forces a way through by %s",
	}
	squareAndPathReasons = map[coach.ReasonKind]board.Message{
		coach.LosesRace:  "leaves %s open: the lamb gets through by %s",
		coach.LeavesOpen: "leaves %s weak: the lamb forces its way by %s",
		coach.CannotHold: "cannot hold %s: the lamb forces its way by %s",
	}
)

// Reason says what a move does, as a verb phrase to follow the move. It is empty if there is no reason.
func Reason(c lang.Translator, reason coach.Reason) string {
	kind, square := reason.Kind, lamb.SquareName(reason.Square)
	switch {
	case kind == coach.SetsTrap:
		return trap(c, reason)
	case kind == coach.LosesRace && len(reason.Path) == 1:
		return c.T("leaves %s open: from there no wolf can stop the lamb", square)
	case squareReasons[kind] != "":
		return c.T(squareReasons[kind], square)
	case pathReasons[kind] != "":
		return c.T(pathReasons[kind], pathNames(c, reason.Path))
	case squareAndPathReasons[kind] != "":
		return c.T(squareAndPathReasons[kind], square, pathNames(c, reason.Path))
	}
	return c.T(plainReasons[kind])
}

func trap(c lang.Translator, reason coach.Reason) string {
	if reason.Losing == 1 {
		one := [2]board.Message{"sets a trap: of the lamb's %d replies, %s loses", "sets a trap: of the wolves' %d replies, %s loses"}
		return c.T(one[reason.Replier], reason.Replies, reason.Example)
	}
	several := [2]board.Message{
		"sets a trap: %d of the lamb's %d replies lose, such as %s", "sets a trap: %d of the wolves' %d replies lose, such as %s",
	}
	return c.T(several[reason.Replier], reason.Losing, reason.Replies, reason.Example)
}

// pathNames names up to three squares, and only the first two and the last of a longer path.
func pathNames(c lang.Translator, path []board.Cell) string {
	names := make([]string, len(path))
	for i, square := range path {
		names[i] = lamb.SquareName(square)
	}
	last := len(names) - 1
	switch {
	case last < 1:
		return strings.Join(names, "")
	case last < 3:
		return c.T("%s and %s", strings.Join(names[:last], ", "), names[last])
	}
	return names[0] + ", " + names[1] + " ... " + names[last]
}
