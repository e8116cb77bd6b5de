// Package lambview is wolf and lamb on the screen.
package lambview

import (
	"sort"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/ui/internal/coach"
	"bergerie/ui/internal/duel"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/shell"
)

var words = duel.Words{
	Sides:  [2]lang.Text{"Lamb", "Wolves"},
	ToMove: [2]lang.Text{"Lamb to move", "Wolves to move"},
	Wins:   [2]lang.Text{"The lamb wins", "The wolves win"},
	Glyphs: [2]rune{'@', 'W'},
	Prompt: [2]lang.Text{
		"Get the lamb to the top row: arrows then Enter, a click, or 7 9 1 3.",
		"Trap the lamb: pick a wolf (o, Enter, click), then a square below it, or 1 3.",
	},
	Example: "such as e1-d2",
}

var rules = []lang.Text{
	"Play is on the dark squares. The lamb (@) steps one square diagonally, any way. One wolf (W) steps one square diagonally, downwards only. Nothing is taken or jumped.",
	"The lamb wins on reaching the top row. Otherwise a side that cannot move loses.",
	"On the board, [ ] is the cursor, ( ) the selected piece and { } both. A dot is an allowed move, and an arrow shows where the last move came from.",
	"The coach gives a hint (h), marks each move as winning (+) or losing (-) in so many plies (x), reviews a finished game (u) and sets puzzles (z). A ply is one side's move, and ~ marks an estimate.",
}

// Tab registers the game. With a nil game it opens on the placing of the lamb;
// otherwise it starts that game at once.
func Tab(game board.Game, seats [2]save.Seat) shell.Tab {
	return shell.Tab{Name: lamb.Name, Title: "Wolf and lamb", Rules: rules, Open: func(s *shell.Shell) shell.View {
		v := &view{coach: coach.New()}
		s.AtExit(v.coach.Close)
		v.Table = duel.NewTable(s, v, words)
		if game != nil {
			v.Start(v.NewRecord(game, seats))
			return v
		}
		setup, last := lamb.DefaultSetup(board.Size{Width: 8, Height: 8}), v.Remembered(lamb.Name)
		if last.Game != nil {
			setup, _ = last.Game.(*lamb.Game).Setup()
		}
		s.Warn(v.setUp(setup, last.Seats))
		return v
	}}
}

type view struct {
	*duel.Table
	position lamb.Position
	// placing is the game whose lamb has yet to be placed.
	placing board.Game

	coach  *coach.Coach
	advice advice
	puzzle puzzle
}

// flip turns a cell of the rules into one of the screen, and back.
func flip(size board.Size, c board.Cell) board.Cell {
	return board.Cell{X: c.X, Y: size.Height - 1 - c.Y}
}

func (v *view) flip(c board.Cell) board.Cell { return flip(v.position.Size(), c) }

func (v *view) Size() board.Size { return v.position.Size() }

func (v *view) CheckPiece(cell board.Cell) error { return v.position.CheckPiece(v.flip(cell)) }

func (v *view) Move(from, to board.Cell) string {
	return lamb.Move{From: v.flip(from), To: v.flip(to)}.String()
}

// Pieces goes from left to right.
func (v *view) Pieces() []board.Cell {
	var pieces []board.Cell
	for _, move := range v.position.Moves() {
		if from := v.flip(move.From); len(pieces) == 0 || pieces[len(pieces)-1] != from {
			pieces = append(pieces, from)
		}
	}
	sort.SliceStable(pieces, func(i, j int) bool { return pieces[i].X < pieces[j].X })
	return pieces
}

func (v *view) Targets(from board.Cell) []board.Cell {
	var targets []board.Cell
	for _, move := range v.position.MovesFrom(v.flip(from)) {
		targets = append(targets, v.flip(move.To))
	}
	return targets
}

func (v *view) Dealer() func(uint64) board.Game {
	game := v.Match.Game()
	return func(uint64) board.Game { return game }
}

// Changed hands a human the piece that they are likeliest to want, and
// otherwise follows the piece that has just moved.
func (v *view) Changed() {
	v.position = v.Match.State().(*lamb.State).Position()
	if v.isPlacing() && (!v.Match.Seats()[lamb.Lamb].IsHuman() || len(v.Match.Played()) > 0) {
		v.placing = nil
	}
	v.refreshAdvice()
	last, moved := v.earlierMove(1)
	switch {
	case v.isPlacing():
		v.Match.Pause()
		v.Point(v.flip(v.position.Lamb()))
	case v.Match.HumansTurn():
		v.Pick(v.likeliestPiece())
	case moved:
		v.Point(v.flip(last.To))
	default:
		v.Point(v.flip(v.position.Lamb()))
	}
}

// likeliestPiece is the piece nearest to where its side last moved, or else to the lamb.
func (v *view) likeliestPiece() board.Cell {
	near := v.position.Lamb()
	if own, moved := v.earlierMove(2); moved {
		near = own.To
	}
	distance := func(piece board.Cell) int {
		way := v.flip(piece).Sub(near)
		return ints.Abs(way.X) + ints.Abs(way.Y)
	}
	pieces := v.Pieces()
	sort.SliceStable(pieces, func(i, j int) bool { return distance(pieces[i]) < distance(pieces[j]) })
	return pieces[0]
}

// earlierMove returns the move that was played some plies ago.
func (v *view) earlierMove(plies int) (lamb.Move, bool) {
	played := v.Match.Played()
	if len(played) < plies {
		return lamb.Move{}, false
	}
	move, err := lamb.ParseMove(played[len(played)-plies])
	return move, err == nil
}

func (v *view) Status() string {
	switch {
	case v.isPlacing():
		return v.Shell.T("Place the lamb: type 1 to %d, click, or press Enter. t: play the machine.", len(v.starts()))
	case v.HintStatus() != "":
		return v.HintStatus()
	case v.Match.Over() && !v.Match.IsReplay():
		return v.Shell.T("Game over: s saves it, v replays it, u reviews it, R is a rematch.")
	case v.puzzleStatus() != "":
		return v.puzzleStatus()
	}
	return v.Table.Status()
}

// keypad holds the steps of 7, 9, 1 and 3.
var keypad = [4]board.Cell{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}}

func (v *view) Keys() []keys.Binding {
	// On AZERTY the top row gives è ç & " for 7 9 1 3.
	moving := append(v.HandKeys(), keys.Binding{
		Keys: `7 9 1 3 è ç & "`, Shown: "7 9 1 3", Label: "step", Help: "step the selected piece diagonally, as on a keypad",
		Why: v.WhyNoHuman(), Each: func(index int) { v.Step(keypad[index%len(keypad)]) },
	})
	if v.isPlacing() {
		for i := range moving {
			moving[i].Why = placeFirst
		}
	}
	return keys.Join(v.placingKeys(), moving, v.GameKeys(v.coachKeys()...))
}
