// Package warview is the war game on the screen.
package warview

import (
	"context"

	"bergerie/ai"
	"bergerie/ai/tactics"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/war"
	"bergerie/save"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/duel"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/widget"
)

const prompt lang.Text = "Pick a unit (o, Enter, click), then where it goes; or type : UNIT Y X."

var words = duel.Words{
	Sides:   [2]lang.Text{"Army A", "Army B"},
	ToMove:  [2]lang.Text{"Army A to move", "Army B to move"},
	Wins:    [2]lang.Text{"Army A wins", "Army B wins"},
	Glyphs:  [2]rune{'A', 'B'},
	Prompt:  [2]lang.Text{prompt, prompt},
	Example: "the unit, the row and the column, such as 3 4 5",
}

var rules = []lang.Text{
	"Each army has eight units and 50 soldiers. A unit shows its army and number, with its soldiers below. In a turn, one unit moves 1, 2 or 3 cells straight, or exactly 2 diagonally, over any units in between.",
	"Moving onto a friend fuses the two. Moving onto an enemy is an attack: the larger unit wins, and the other is removed. By default the winner loses half as many soldiers as the loser had, and the attacker wins a tie.",
	"The game ends after turn 100, or when an army has no unit. More soldiers wins.",
	"Around the selected unit, a dot is a free cell, =15 a fusion into 15, +8 an attack that wins and leaves you 8, and -6 one that loses and leaves the enemy 6.",
}

// Tab registers the game. With a nil game it deals one, for the players and the rules last chosen.
func Tab(game board.Game, seats [2]save.Seat) shell.Tab {
	return shell.Tab{Name: war.Name, Title: "War", Rules: rules, Open: func(s *shell.Shell) shell.View {
		v := &view{}
		v.Table = duel.NewTable(s, v, words)
		if game != nil {
			v.Start(v.NewRecord(game, seats))
		} else if last := v.Remembered(war.Name); last.Game != nil {
			v.deal(last.Game.(*war.Game).Rules(), last.Seats)
		} else {
			v.deal(war.Rules{}, [2]save.Seat{1: {Machine: "ia1"}})
		}
		return v
	}}
}

type view struct {
	*duel.Table
	position war.Position
}

func (v *view) deal(rules war.Rules, seats [2]save.Seat) { v.Deal(dealer(rules), seats) }

func dealer(rules war.Rules) func(uint64) board.Game {
	return func(seed uint64) board.Game { return war.GameFrom(war.Deal(rules, seed)) }
}

func (v *view) Dealer() func(uint64) board.Game { return dealer(v.position.Rules()) }

func (v *view) NewGame() {
	last, who := v.position.Rules(), v.SeatFields()
	losses := &dialog.Choice{Label: "The winner loses", Options: v.Shell.All("half the loser's soldiers", "nothing"), Chosen: int(last.Losses)}
	tie := &dialog.Choice{Label: "Between equal units", Options: v.Shell.All("the attacker wins", "the defender wins", "both are removed"), Chosen: int(last.Tie)}
	v.Shell.Open(dialog.Form("New game", []dialog.Field{who.Choices[0], who.Choices[1], losses, tie}, func() error {
		v.deal(war.Rules{Losses: war.Losses(losses.Chosen), Tie: war.Tie(tie.Chosen)}, who.Seats())
		v.Remember()
		return nil
	}))
}

func (v *view) Size() board.Size { return war.Size() }

func (v *view) Pieces() []board.Cell {
	var pieces []board.Cell
	for _, unit := range v.position.Units(v.position.Turn()) {
		pieces = append(pieces, v.position.Cell(unit))
	}
	return pieces
}

func (v *view) CheckPiece(cell board.Cell) error {
	if unit := v.position.At(cell); unit != 0 {
		return v.position.CheckUnit(unit)
	}
	return war.ErrEmpty.With(cell.Y+1, cell.X+1)
}

func (v *view) Targets(from board.Cell) []board.Cell {
	var targets []board.Cell
	for _, move := range v.position.AppendMoves(nil) {
		if move.Unit == v.position.At(from) {
			targets = append(targets, move.To)
		}
	}
	return targets
}

func (v *view) Move(from, to board.Cell) string {
	return war.Move{Unit: v.position.At(from), To: to}.String()
}

// Changed selects nothing: with a unit in hand, a click meant for its neighbour would fuse the two.
func (v *view) Changed() {
	v.position = v.Match.State().(*war.State).Position()
	if pieces := v.Pieces(); v.Match.HumansTurn() && v.CheckPiece(v.Marks().Cursor) != nil {
		v.Point(pieces[0])
	}
}

func (v *view) Adviser() duel.Adviser {
	p := v.position
	return func(ctx context.Context) (duel.Hint, error) {
		choice, err := tactics.Search(0).Choose(ctx, ai.Request{State: war.NewState(p)})
		if err != nil {
			return duel.Hint{}, err
		}
		move, err := war.ParseMove(choice.Move)
		_, what, details := foresee(&p, move)
		details = []any{move, lang.Phrase{Text: what, Details: details}}
		return duel.Hint{From: p.Cell(move.Unit), To: move.To, Why: "%s looks best, by search. %v", Details: details}, err
	}
}

func (v *view) Keys() []keys.Binding { return keys.Join(v.HandKeys(), v.GameKeys(v.HintKey(""))) }

func (v *view) Status() string {
	marks := v.Marks()
	switch {
	case v.HintStatus() != "":
		return v.HintStatus()
	case marks.Holding && war.Reaches(marks.Held, marks.Cursor):
		_, what, details := foresee(&v.position, war.Move{Unit: v.position.At(marks.Held), To: marks.Cursor})
		return v.Shell.T(what, details...)
	case marks.Holding:
		return v.Shell.T("A dot is a move, = a fusion, + a win and - a defeat, with the soldiers left.")
	}
	return v.Table.Status()
}

func (v *view) Info(c widget.Canvas) {
	y := v.DrawPlayers(c)
	turn := c.T("Turn %d of %d", ints.Min(v.position.TurnNumber(), war.Turns), war.Turns)
	c.Print(0, y, turn, c.Theme.Text)
	c.Print(0, y+1, c.T("Soldiers: A %d, B %d", v.position.Total(0), v.position.Total(1)), c.Theme.Text)
	v.DrawMoves(c.Below(y + 2))
}
