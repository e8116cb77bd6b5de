package duelview

import (
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/board/ints"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/widget"
)

// plainView is the screen of a game that has no board of its own. It shows the
// position in notation, and the legal moves to choose from.
type plainView struct {
	*View
	legal  []string
	cursor int
}

// PlainTab returns the tab of a game that is known by its descriptor alone.
func PlainTab(descriptor *games.Descriptor, start Start) shell.Tab {
	const prompt board.Message = "Choose a move with the arrows and Enter, or click it."
	return shell.Tab{Name: descriptor.Name, Title: descriptor.Title, Rules: descriptor.Rules, Open: func(s *shell.Shell) shell.View {
		v := &plainView{}
		v.View = New(s, start, Config{
			Descriptor: descriptor, Legend: plainLegend, Prompt: func() board.Message { return prompt },
			Grid: v.grid, Click: func(cell board.Cell) { v.play(cell.Y) }, Changed: v.changed, NewGame: v.newGame,
		})
		machines := roster.Names(descriptor.Name)
		v.Begin(start, machines[len(machines)-1])
		return v
	}}
}

func (v *plainView) changed() {
	v.legal = v.Flow.State().Moves()
	v.point(0)
}

func (v *plainView) point(row int) {
	v.cursor = ints.Clamp(row, 0, len(v.legal)-1)
	v.board.Follow(board.Cell{Y: v.cursor})
}

// play takes no move while the machine thinks, since those listed are the machine's.
func (v *plainView) play(row int) {
	if !v.Flow.IsHumansTurn() {
		v.Shell.Warn(keys.First(v.Flow.Refusal(flow.Move), v.Flow.NotYourTurn()))
		return
	}
	v.Shell.Warn(v.Flow.Play(v.legal[row]))
}

func (v *plainView) grid() widget.Grid {
	return widget.Grid{
		Title: v.Shell.T("%s: %v", v.Shell.T("Position"), v.Flow.State()), Banner: v.Banner(),
		Size: board.Size{Width: 1, Height: len(v.legal)}, Squares: []board.Size{{Width: 20, Height: 1}},
		ColumnName: func(int) string { return "" }, RowName: func(int) string { return "" },
		Paint: func(square widget.Square, cell board.Cell) {
			square.Fill(' ', square.Theme.Ground)
			square.Sprite(square.Theme.Sides[0], v.legal[cell.Y])
			square.Brackets(cell.Y == v.cursor && v.Flow.IsHumansTurn(), false)
		},
	}
}

func (v *plainView) Keys() []keys.Binding {
	disabled := v.Flow.Refusal(flow.Move)
	return v.KeysWith(keys.Grouped(keys.Play,
		keys.Binding{
			Keys: "Up Down", Label: "cursor", Description: "move the cursor", Disabled: disabled,
			IndexHandler: func(index int) { v.point(v.cursor + 2*index - 1) },
		},
		keys.Binding{Keys: "Enter", Label: "move", Disabled: disabled, Handler: func() { v.play(v.cursor) }},
		v.TypeKey(disabled, v.Flow.Play),
	), nil)
}

// newGame offers a field for each of the game's options.
func (v *plainView) newGame() {
	descriptor := v.config.Descriptor
	last, seats := v.Flow.Setup()
	var fields []dialog.Field
	var entries []*dialog.Entry
	for _, option := range descriptor.Options {
		entry := v.Shell.Dialogs.NewEntry(board.Message(option.Name), board.Lookup(last.Tags(), option.Name), "")
		entries = append(entries, entry)
		fields = append(fields, entry)
	}
	v.NewGameForm(fields, func() error {
		var options []board.Tag
		for i, entry := range entries {
			if entry.Value() != "" {
				options = append(options, board.Tag{Name: descriptor.Options[i].Name, Value: entry.Value()})
			}
		}
		game, err := descriptor.Deal(options, 0)
		if err == nil {
			v.Flow.Start(descriptor.Dealer(game), seats)
			v.Remember()
		}
		return err
	})
}

func plainLegend(theme *widget.Theme, side board.Side) widget.Kind {
	return widget.Kind{Glyph: '1' + rune(side), Style: theme.Key}
}
