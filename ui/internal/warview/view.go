// Package warview is the war game on the screen.
package warview

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"bergerie/board"
	"bergerie/board/games"
	"bergerie/board/ints"
	"bergerie/board/war"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/duelview"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/widget"
)

const (
	prompt board.Message = "Pick a unit (o, Enter, click), then where it goes; or type : UNIT Y X."
	marks  board.Message = "Around the selected unit, a dot is a free cell, =15 a fusion into 15, +8 an attack that wins and leaves you 8, and -6 one that loses and leaves the enemy 6."
	danger board.Message = "× is a cell that the enemy can reach. ! marks a unit of yours that it could beat, or a cell on which it could beat the selected one."
)

const defaultOpponent = "ia1"

var glyphs = [2]rune{'A', 'B'}

var machines = map[string]board.Message{
	"random": "any legal move", "fusion": "makes one unit first", "attack": "always attacks", "flee": "keeps out of reach",
	"ia1": "attacks, flees or fuses", "ia2": "looks far ahead",
}

type view struct {
	*duelview.View
	selection *duelview.Selection
	hinter    *duelview.Hinter
	position  war.Position
	// events holds what each of the listed moves did.
	events       []event
	hidesThreats bool
}

// Tab returns the game's tab.
func Tab(descriptor *games.Descriptor, start duelview.Start) shell.Tab {
	return shell.Tab{
		Name: descriptor.Name, Title: descriptor.Title, Rules: descriptor.Rules, ScreenHelp: []board.Message{marks, danger}, KeyRows: 7,
		Open: func(s *shell.Shell) shell.View { return newView(s, descriptor, start) },
	}
}

func newView(s *shell.Shell, descriptor *games.Descriptor, start duelview.Start) *view {
	v := &view{}
	v.View = duelview.New(s, start, duelview.Config{
		Descriptor: descriptor, Legend: legend, Prompt: func() board.Message { return prompt }, Grid: v.grid,
		FirstOpponent: defaultOpponent, Aims: [2]board.Message{"army A, on the left", "army B, on the right"}, Machines: machines,
		Click: func(cell board.Cell) { v.selection.Press(cell) }, Changed: v.changed, NewGame: v.newGame, WriteInfo: v.writeInfo,
		MoveMark: v.moveMark, FirstTurn: v.firstTurn, FrenchName: "guerre",
	})
	v.selection = duelview.NewSelection(v.View, v)
	v.hinter = duelview.NewHinter(v.selection, v.newAdviser)
	v.Begin(start, defaultOpponent)
	return v
}

func (v *view) newGame() {
	s := v.Shell
	game, seats := v.Flow.Setup()
	last := game.(*war.Game).Rules()
	losses := s.Dialogs.NewChoice("The winner loses", s.All("half the loser's soldiers", "nothing"), int(last.Losses))
	tie := s.Dialogs.NewChoice("Between equal units", s.All("the attacker wins", "the defender wins", "both are removed"), int(last.Tie))
	s.Dialogs.Form("New game", []dialog.Field{losses, tie}, func() error {
		rules := war.Rules{Losses: war.Losses(losses.Chosen()), Tie: war.Tie(tie.Chosen())}
		v.Flow.Start(func(seed uint64) board.Game { return war.GameFrom(war.Deal(rules, seed)) }, seats)
		v.Remember()
		return nil
	})
}

// changed selects nothing: with a unit selected, a click meant for its neighbour would fuse the two.
func (v *view) changed() {
	v.position = v.Flow.State().(*war.State).Position()
	v.events = eventsOf(v.start(), v.Flow.Listed().Moves)
	if !v.hinter.Refresh() && !v.selection.Refresh() && v.Flow.IsHumansTurn() && v.CheckPiece(v.selection.Cursor) != nil {
		v.selection.Point(v.Movable()[0])
	}
}

func (v *view) Keys() []keys.Binding {
	threats := keys.Binding{
		Keys: "w", Label: "threats", IsMinor: true, Description: "show or hide what the enemy can reach, and whom it threatens",
		Handler: v.toggleThreats,
	}
	return v.KeysWith(v.selection.Keys(), []keys.Binding{v.hinter.Key(), threats})
}

func (v *view) toggleThreats() { v.hidesThreats = !v.hidesThreats }

func (v *view) moveMark(ply int) (string, tcell.Style) {
	if v.events[ply].isFusion() {
		return v.events[ply].listMark(&v.Shell.Catalogue), v.Shell.Theme.Good
	}
	return v.events[ply].listMark(&v.Shell.Catalogue), v.Shell.Theme.Warning
}

func (v *view) start() war.Position { return v.Flow.Record().Game.Start().(*war.State).Position() }

func (v *view) firstTurn() int {
	start := v.start()
	return start.TurnNumber()
}

// foretell says what the move to the cursor would do.
func (v *view) foretell() string {
	move := war.Move{Unit: v.position.At(v.selection.Selected), To: v.selection.Cursor}
	told := newEvent(&v.position, move).tell(&v.Shell.Catalogue)
	if attacker := attackerAfter(v.position, move); attacker != 0 && !v.hidesThreats {
		return v.Shell.T("%s. %s could then beat it.", told, unitName(attacker))
	}
	return told + "."
}

// threats names the user's units that the enemy could destroy, or returns "".
func (v *view) threats() string {
	var names []string
	for _, unit := range v.position.Units(v.Flow.UserSide()) {
		if attackerOf(&v.position, unit) != 0 {
			names = append(names, unitName(unit))
		}
	}
	return strings.Join(names, " ")
}

func (v *view) Status() string {
	switch selection := v.selection; {
	case v.hinter.Status() != "":
		return v.hinter.Status()
	case v.Flow.Queued() != "":
	case selection.HasSelected && war.Reaches(selection.Selected, selection.Cursor):
		return v.foretell()
	case selection.HasSelected:
		return v.Shell.T("A dot is a move, ! a risky one, = a fusion, + a win and - a defeat.")
	case v.Flow.IsHumansTurn() && !v.hidesThreats && v.threats() != "":
		return v.Shell.T("In danger (!): %s. Pick a unit.", v.threats())
	}
	return v.View.Status()
}

func (v *view) writeInfo(w *widget.Writer) {
	w.Line(w.T("Turn %d of %d", ints.Min(v.position.TurnNumber(), war.Turns), war.Turns), widget.Plain)
	w.Line(w.T("Soldiers: A %d, B %d", v.position.Total(0), v.position.Total(1)), widget.Plain)
}

func (v *view) Paste(text string) error { return v.selection.Play(text) }
