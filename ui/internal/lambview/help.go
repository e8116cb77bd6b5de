package lambview

import (
	"bergerie/ai"
	"bergerie/ai/method"
	"bergerie/board"
	"bergerie/ui/internal/widget"
)

var machines = map[string]board.Message{
	"level1": "a newcomer, easy to beat", "level2": "casual, runs for any gap", "level3": "careful, looks ahead",
	"level4": "strong, seldom slips", "level5": "perfect where proved", "random": "any legal move", method.Name: "the lessons' wolves",
}

var screenHelp = []board.Message{
	"The wolves win by keeping a line with no gap, and moving it down one wolf at a time. The lamb wins by pressing on the line until a gap opens. L teaches both, in a few short lessons.",
	"Two arrows make a step, as 7 9 1 3 do; the same arrow twice frees the cursor, which is four corners or [ ]. The selected piece is highlighted. A dot is an allowed move, and a slanting arrow shows where the last move came from.",
	"On a large board, Z zooms out, b finds the lamb and a click on the overview goes there. A plays the routine moves for you, and a click on a far square walks the lamb to it.",
	"The coach gives a hint (h), marks each move as winning (+) or losing (-) in so many moves (x), warns of mistakes (W), reviews a finished game (u) and sets puzzles (z). ~ marks an estimate and ! the best trap. @1, @2 and so on are the lamb's way through. C lists the challenges, D sets today's puzzle, and K shows the wolves' method.",
	"Levels 1 to 4 try out moves and replies, and score the positions that they reach. The lamb likes a short free path, room to move, and wolves left behind it. The wolves like a level line with no gap, and a wolf in each pair of files.",
	"Level 1 looks a move or two ahead, and judges roughly. Level 2 is often careless, but its lamb runs for any gap. Level 3 looks far ahead, and is hasty now and then. Level 4 seldom slips. Each takes a new style for each game, so a line learnt by heart will not keep winning.",
	"Level 5 has solved the board, or proved a win on it, wherever that can be done. It then never lets a win go, and when lost it sets traps. Elsewhere it searches, longer than level 4, and the info panel says so.",
}

// writeMethod says when the method's last move did not come from its table.
func (v *view) writeMethod(w *widget.Writer) {
	for side, seat := range v.Flow.Record().Seats {
		if seat.Machine == method.Name && v.Flow.LastMachineMove(board.Side(side)).Basis == ai.Search {
			w.Paragraph(w.T("Not in the method's table: it plays as level 4."), w.Theme.Warning)
			return
		}
	}
}
