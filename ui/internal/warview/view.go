// Package warview is the war game on the screen.
package warview

import (
	"context"

	"bergerie/ai"
	"bergerie/ai/tactics"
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
}

// Tab returns the game's tab.
func Tab(descriptor *games.Descriptor, start duelview.Start) shell.Tab {
	return shell.Tab{Name: descriptor.Name, Title: descriptor.Title, Rules: descriptor.Rules, ScreenHelp: []board.Message{marks}, Open: func(s *shell.Shell) shell.View {
		v := &view{}
		v.View = duelview.New(s, duelview.Config{
			Descriptor: descriptor, Glyphs: glyphs, Prompt: func() board.Message { return prompt }, Grid: v.grid,
			FirstOpponent: defaultOpponent, Aims: [2]board.Message{"army A, on the left", "army B, on the right"}, Machines: machines,
			Click: func(cell board.Cell) { v.selection.Press(cell) }, Changed: v.changed, NewGame: v.newGame, WriteInfo: v.writeInfo,
		})
		v.selection = duelview.NewSelection(v.View, v)
		v.hinter = duelview.NewHinter(v.selection, v.newAdviser)
		v.Begin(start, defaultOpponent)
		return v
	}}
}

func (v *view) newGame() {
	s, who := v.Shell, v.SeatFields()
	game, _ := v.Flow.Setup()
	last := game.(*war.Game).Rules()
	losses := s.Dialogs.NewChoice("The winner loses", s.All("half the loser's soldiers", "nothing"), int(last.Losses))
	tie := s.Dialogs.NewChoice("Between equal units", s.All("the attacker wins", "the defender wins", "both are removed"), int(last.Tie))
	s.Dialogs.Form("New game", []dialog.Field{who.Choices[0], who.Choices[1], losses, tie}, func() error {
		rules := war.Rules{Losses: war.Losses(losses.Chosen()), Tie: war.Tie(tie.Chosen())}
		v.Flow.Start(func(seed uint64) board.Game { return war.GameFrom(war.Deal(rules, seed)) }, who.Seats())
		v.Flow.Remember()
		return nil
	})
}

// changed selects nothing: with a unit selected, a click meant for its neighbour would fuse the two.
func (v *view) changed() {
	v.position = v.Flow.State().(*war.State).Position()
	v.hinter.Clear()
	if !v.selection.Refresh() && v.Flow.IsHumansTurn() && v.CheckPiece(v.selection.Cursor) != nil {
		v.selection.Point(v.Movable()[0])
	}
}

func (v *view) newAdviser() duelview.Adviser {
	p, s := v.position, v.Shell
	return func(ctx context.Context) (duelview.Hint, error) {
		choice, err := tactics.Search(0).Choose(ctx, ai.Request{State: war.NewState(p)})
		if err != nil {
			return duelview.Hint{}, err
		}
		move, err := war.ParseMove(choice.Move)
		explain := func() string {
			_, sentence := foresee(&s.Catalogue, &p, move)
			return s.T("%s looks best, by search. %v", move, sentence)
		}
		return duelview.Hint{From: p.Cell(move.Unit), To: move.To, Explain: explain}, err
	}
}

func (v *view) Keys() []keys.Binding {
	return v.KeysWith(v.selection.Keys(), []keys.Binding{v.hinter.Key()})
}

func (v *view) Status() string {
	switch selection := v.selection; {
	case v.hinter.Status() != "":
		return v.hinter.Status()
	case v.Flow.Queued() != "":
	case selection.HasSelected && war.Reaches(selection.Selected, selection.Cursor):
		_, sentence := foresee(&v.Shell.Catalogue, &v.position, war.Move{Unit: v.position.At(selection.Selected), To: selection.Cursor})
		return sentence
	case selection.HasSelected:
		return v.Shell.T("A dot is a move, = a fusion, + a win and - a defeat, with the soldiers left.")
	}
	return v.View.Status()
}

func (v *view) writeInfo(w *widget.Writer) {
	w.Line(w.T("Turn %d of %d", ints.Min(v.position.TurnNumber(), war.Turns), war.Turns), widget.Plain)
	w.Line(w.T("Soldiers: A %d, B %d", v.position.Total(0), v.position.Total(1)), widget.Plain)
}

func (v *view) Paste(text string) error { return v.selection.Play(text) }
