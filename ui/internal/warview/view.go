// Package warview is the war game on the screen.
package warview

import (
	"strings"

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
	prompt board.Message = "Pick a unit, then its cell: arrows and Enter, or clicks. k shows the legend."
	marks  board.Message = "Around the selected unit, a dot is a free cell, =15 a fusion into 15, +8 an attack that wins and leaves you 8, and -6 one that loses and leaves the enemy 6."
	danger board.Message = "! marks a unit of yours that the enemy could beat, or a cell on which it could beat the selected one. With the cursor on an enemy, × marks the cells that it can reach."
	moving board.Message = "The arrows go from unit to unit, and Enter selects one. They then move the cursor, two at a right angle reaching a diagonal move; Enter plays, and Esc lets go. To type a move, press : and write A3 4 5 (unit, row, column) or A3 B9."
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
	legendPanel  *widget.Panel
}

// Tab returns the game's tab.
func Tab(descriptor *games.Descriptor, start duelview.Start) shell.Tab {
	return shell.Tab{
		Name: descriptor.Name, Title: descriptor.Title, Rules: descriptor.Rules, ScreenHelp: []board.Message{moving, marks, danger},
		Open: func(s *shell.Shell) shell.View { return newView(s, descriptor, start) },
	}
}

func newView(s *shell.Shell, descriptor *games.Descriptor, start duelview.Start) *view {
	v := &view{}
	v.View = duelview.New(s, start, duelview.Config{
		Descriptor: descriptor, Legend: legend, Prompt: func() board.Message { return prompt }, Grid: v.grid,
		FirstOpponent: defaultOpponent, Aims: [2]board.Message{"army A, on the left", "army B, on the right"}, Machines: machines,
		Click: v.click, Changed: v.changed, NewGame: v.newGame, WriteInfo: v.writeInfo,
		FirstTurn: v.firstTurn, FrenchName: "guerre",
	})
	v.SetMoveNames(v)
	v.legendPanel = widget.NewPanel(&s.Look, widget.NewText(&s.Look, writeLegend))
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
	v.NewGameForm([]dialog.Field{losses, tie}, func() error {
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
	threats := keys.Binding{Keys: "x", Description: "threats on or off: what the enemy could beat, and reach", Handler: v.toggleThreats}
	legend := keys.Binding{Keys: "k", Description: "legend: what the signs on the board mean", Handler: v.openLegend}
	return v.KeysWith(v.selection.Keys(), []keys.Binding{v.hinter.Key(), threats, legend})
}

// click only points at an enemy that no unit can attack, which shows its reach.
func (v *view) click(cell board.Cell) {
	s, side := v.selection, v.Flow.UserSide()
	if s.IsActive() && !s.HasSelected && v.enemyAt(cell) != 0 && !isInReach(&v.position, side, cell) {
		s.Point(cell)
		return
	}
	s.Press(cell)
}

func (v *view) toggleThreats() {
	v.hidesThreats = !v.hidesThreats
	if v.hidesThreats {
		v.Shell.Say("Threats are hidden.")
	} else {
		v.Shell.Say("Threats are shown: ! is a danger. Point at an enemy to see its reach.")
	}
}

func (v *view) start() war.Position { return v.Flow.Record().Game.Start().(*war.State).Position() }

func (v *view) firstTurn() int {
	start := v.start()
	return start.TurnNumber()
}

// pointedMove returns the move of the selected unit to the cursor, and reports whether it has one.
func (v *view) pointedMove() (war.Move, bool) {
	s := v.selection
	if !s.HasSelected || !war.Reaches(s.Selected, s.Cursor) {
		return war.Move{}, false
	}
	return war.Move{Unit: v.position.At(s.Selected), To: s.Cursor}, true
}

// pointedAttacker returns the enemy that could destroy the selected unit after the move to the cursor, or 0.
func (v *view) pointedAttacker() war.Unit {
	if move, found := v.pointedMove(); found && !v.hidesThreats {
		return attackerAfter(v.position, move)
	}
	return 0
}

// inspectedEnemy returns the enemy under the cursor while no move is in hand, or 0.
func (v *view) inspectedEnemy() war.Unit {
	if s := v.selection; s.IsActive() && !s.HasSelected && !v.hidesThreats {
		return v.enemyAt(s.Cursor)
	}
	return 0
}

func (v *view) enemyAt(cell board.Cell) war.Unit {
	if unit := v.position.At(cell); unit != 0 && unit.Side() != v.Flow.UserSide() {
		return unit
	}
	return 0
}

// foretell says what a move to the cursor would do.
func (v *view) foretell(move war.Move) string {
	told := newEvent(&v.position, move).tell(&v.Shell.Catalogue)
	if attacker := v.pointedAttacker(); attacker != 0 {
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
	move, isPointed := v.pointedMove()
	switch {
	case v.hinter.Status() != "":
		return v.hinter.Status()
	case v.Flow.Queued() != "":
	case isPointed:
		return v.foretell(move)
	case v.selection.HasSelected:
		return v.Shell.T("A dot is a move, ! a risky one, = a fusion, + a win and - a defeat.")
	case v.inspectedEnemy() != 0:
		return v.Shell.T("%s can reach the cells marked ×.", unitName(v.inspectedEnemy()))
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
