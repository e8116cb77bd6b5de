// Package lambview is wolf and lamb on the screen.
package lambview

import (
	"sort"

	"bergerie/ai/coach"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/ui/internal/duelview"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/shell"
)

var prompts = [2]board.Message{
	"Get the lamb to the top row: arrows then Enter, a click, or 7 9 1 3.",
	"Trap the lamb: pick a wolf (o, Enter, click), then a square below it, or 1 3.",
}

var screenHelp = []board.Message{
	"On the board, [ ] is the cursor, ( ) the selected piece and { } both. A dot is an allowed move, and an arrow shows where the last move came from.",
	"The coach gives a hint (h), marks each move as winning (+) or losing (-) in so many plies (x), reviews a finished game (u) and sets puzzles (z). A ply is one side's move, and ~ marks an estimate.",
}

type view struct {
	*duelview.View
	selection *duelview.Selection
	hinter    *duelview.Hinter
	position  lamb.Position

	coach    *coach.Coach
	analysis analysis
	puzzle   puzzle
}

// Tab returns the game's tab. Unless flags have chosen a game, it opens on the placing of the lamb.
func Tab(descriptor *games.Descriptor, start duelview.Start) shell.Tab {
	return shell.Tab{Name: descriptor.Name, Title: descriptor.Title, Rules: descriptor.Rules, ScreenHelp: screenHelp, Open: func(s *shell.Shell) shell.View {
		v := &view{coach: coach.New()}
		s.AtExit(func() error {
			v.coach.Close()
			return nil
		})
		v.View = duelview.New(s, duelview.Config{
			Descriptor: descriptor, Glyphs: [2]rune{'@', 'W'}, Prompts: prompts, Grid: v.grid, Click: v.click, Changed: v.changed, NewGame: v.newGame,
		})
		v.selection = duelview.NewSelection(v.View, v)
		v.hinter = duelview.NewHinter(v.selection, v.newAdviser)
		v.analysis.panel = v.newAnalysisPanel()
		if start.Game != nil {
			v.Begin(start, "")
			return v
		}
		setup, last := lamb.DefaultSetup(board.Size{Width: 8, Height: 8}), v.Remembered()
		if last.Game != nil {
			setup, _ = last.Game.(*lamb.Game).Setup()
		}
		s.Warn(v.lay(setup, last.Seats))
		return v
	}}
}

// flip turns a cell of the rules into one of the screen, and back.
func flip(size board.Size, c board.Cell) board.Cell {
	return board.Cell{X: c.X, Y: size.Height - 1 - c.Y}
}

func (v *view) flip(c board.Cell) board.Cell { return flip(v.position.Size(), c) }

func (v *view) Size() board.Size { return v.position.Size() }

func (v *view) CheckPiece(cell board.Cell) error { return v.position.CheckPiece(v.flip(cell)) }

func (v *view) Notation(from, to board.Cell) string {
	return lamb.Move{From: v.flip(from), To: v.flip(to)}.String()
}

// Movable goes from left to right.
func (v *view) Movable() []board.Cell {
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

// changed selects for a human the piece that they are likeliest to want, and
// otherwise follows the piece that has just moved.
func (v *view) changed() {
	v.position = v.Flow.State().(*lamb.State).Position()
	v.selection.Clear()
	v.hinter.Clear()
	v.refreshAnalysis()
	switch last, moved := v.earlierMove(1); {
	case v.Flow.IsHumansTurn():
		v.selection.Select(v.likeliestPiece())
	case moved:
		v.selection.Point(v.flip(last.To))
	default:
		v.selection.Point(v.flip(v.position.Lamb()))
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
	pieces := v.Movable()
	sort.SliceStable(pieces, func(i, j int) bool { return distance(pieces[i]) < distance(pieces[j]) })
	return pieces[0]
}

// earlierMove returns the move that was played some plies ago.
func (v *view) earlierMove(plies int) (lamb.Move, bool) {
	played := v.Flow.Record().Moves
	if len(played) < plies {
		return lamb.Move{}, false
	}
	move, err := lamb.ParseMove(played[len(played)-plies])
	return move, err == nil
}

func (v *view) Status() string {
	switch mode := v.Flow.Mode(); {
	case mode == flow.Placing:
		return v.Shell.T("Place the lamb: type 1 to %d, click, or press Enter. t: play the machine.", len(v.starts()))
	case v.hinter.Status() != "":
		return v.hinter.Status()
	case mode == flow.Over:
		return v.Shell.T("Game over: s saves it, v replays it, u reviews it, R is a rematch.")
	case mode == flow.Puzzle:
		return v.puzzleStatus()
	}
	return v.View.Status()
}

// keypad holds the steps of 7, 9, 1 and 3.
var keypad = [4]board.Cell{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}}

func (v *view) Keys() []keys.Binding {
	// On AZERTY the top row gives è ç & ". With NumLock off the keypad gives Home, PgUp, End and PgDn.
	step := keys.Binding{
		Keys: "7 9 1 3", Aliases: `è ç & " Home PgUp End PgDn`, Label: "step", Description: "step the selected piece diagonally, as on a keypad", Group: keys.Play,
		Disabled: v.Flow.Refusal(flow.Move), IndexHandler: func(index int) { v.selection.Step(keypad[index]) },
	}
	if _, hidesRows := v.Board().Scrolls(); hidesRows {
		// Two of those keys then scroll by a page.
		step.Aliases = `è ç & " Home 9 End`
	}
	return v.KeysWith(keys.Join(v.placingKeys(), v.selection.Keys(), []keys.Binding{step}), v.coachKeys())
}
