package duel

import (
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
)

const errMachinesTurn board.Reason = "it is the machine's turn"

// hand is the human's cursor and the piece picked up.
type hand struct {
	cursor, held board.Cell
	holding      bool
	showTargets  bool
}

// Marks is what a view draws over its pieces.
type Marks struct {
	Cursor, Held       board.Cell
	HasCursor, Holding bool
	Targets            map[board.Cell]bool
	hint               *Hint
}

// IsHinted reports whether a hint points at a cell.
func (m Marks) IsHinted(cell board.Cell) bool { return m.hint != nil && m.hint.To == cell }

// Marks returns the cursor, the selection and the allowed moves.
func (t *Table) Marks() Marks {
	marks := Marks{Cursor: t.hand.cursor, HasCursor: t.Match.HumansTurn(), Held: t.hand.held, Holding: t.hand.holding, hint: t.hint}
	if marks.Holding && t.hand.showTargets {
		marks.Targets = map[board.Cell]bool{}
		for _, target := range t.face.Targets(marks.Held) {
			marks.Targets[target] = true
		}
	}
	return marks
}

// Point moves the cursor to a cell and scrolls to it.
func (t *Table) Point(cell board.Cell) {
	t.hand.cursor = t.clamp(cell)
	t.window.Follow(t.hand.cursor)
}

func (t *Table) clamp(cell board.Cell) board.Cell {
	size := t.face.Size()
	return board.Cell{X: ints.Clamp(cell.X, 0, size.Width-1), Y: ints.Clamp(cell.Y, 0, size.Height-1)}
}

// Pick picks up the piece on a cell.
func (t *Table) Pick(cell board.Cell) {
	t.Point(cell)
	t.hand.held, t.hand.holding = cell, true
}

// Click implements shell.View: it picks a piece up, or puts it down.
func (t *Table) Click(cell board.Cell) {
	if !t.checkTurn() {
		return
	}
	// The view stays put, or a second click would land on another square.
	t.hand.cursor = cell
	t.window.Stay()
	switch err := t.face.CheckPiece(cell); {
	case t.hand.holding && (err != nil || t.isTarget(cell)):
		t.Play(t.face.Move(t.hand.held, cell))
	case err != nil:
		t.Shell.Warn(err)
	default:
		t.hand.held, t.hand.holding = cell, true
	}
}

func (t *Table) isTarget(cell board.Cell) bool {
	for _, target := range t.face.Targets(t.hand.held) {
		if target == cell {
			return true
		}
	}
	return false
}

// Play plays a human's move, or says why not.
func (t *Table) Play(move string) {
	if t.checkTurn() {
		t.Shell.Warn(t.Match.Play(move))
	}
}

// Step moves the piece that is picked up.
func (t *Table) Step(step board.Cell) {
	switch {
	case !t.checkTurn():
	case !t.hand.holding:
		t.Shell.Say("Select a piece first, with o or Enter.")
	case !t.face.Size().Contains(t.hand.held.Add(step)):
		t.Shell.Say("That step leaves the board.")
	default:
		t.Play(t.face.Move(t.hand.held, t.hand.held.Add(step)))
	}
}

func (t *Table) checkTurn() bool {
	switch {
	case t.Match.IsReplay():
		t.Shell.Say(t.whyNotLive())
	case t.Match.Over():
		t.Shell.Warn(board.ErrGameOver)
	case !t.Match.HumansTurn():
		t.Shell.Warn(errMachinesTurn)
	}
	return t.Match.HumansTurn()
}

// pickNext picks up the next piece that can move, or the previous one.
func (t *Table) pickNext(direction int) {
	if !t.checkTurn() {
		return
	}
	pieces, next := t.face.Pieces(), ints.Min(0, direction)
	for i, piece := range pieces {
		if t.hand.holding && piece == t.hand.held {
			next = i + direction
		}
	}
	t.Pick(pieces[ints.Wrap(next, len(pieces))])
}

// HandKeys returns the bindings with which a human moves.
func (t *Table) HandKeys() []keys.Binding {
	why := t.WhyNoHuman()
	return []keys.Binding{
		{
			Keys: keys.Arrows, Shown: "arrows", Label: "cursor", Help: "move the cursor", Why: why,
			Each: func(arrow int) { t.Point(t.hand.cursor.Add(keys.Steps[arrow])) },
		},
		{Keys: "Enter", Label: "move", Help: "pick up, put down", Why: why, Do: func() { t.Click(t.hand.cursor) }},
		{
			Keys: "o i", Shown: "o i", Label: "select", Help: "select the next, the previous piece that can move", Why: why,
			Each: func(index int) { t.pickNext(1 - 2*index) },
		},
		{Keys: ":", Label: "type", Help: "type a move, then Enter", Why: why, Do: func() { t.AskMove("", t.Play) }},
		{Keys: "d", Label: "show moves", Help: "show or hide the allowed moves", Why: why, Do: t.toggleTargets},
		{Keys: "Esc", Help: "drop the selection", Why: keys.Unless(t.hand.holding, keys.Silent), Do: func() { t.hand.holding = false }},
	}
}

// AskMove opens the line on which a move is typed.
func (t *Table) AskMove(typed string, play func(move string)) {
	t.Shell.Open(dialog.Prompt("Move:", typed, t.words.Example, func(move string) {
		if move != "" {
			play(move)
		}
	}))
}

func (t *Table) toggleTargets() {
	if t.hand.showTargets = !t.hand.showTargets; t.hand.showTargets {
		t.Shell.Say("Allowed moves are shown.")
	} else {
		t.Shell.Say("Allowed moves are hidden.")
	}
}
