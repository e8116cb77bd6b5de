package lambview

import (
	"strconv"

	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/ui/internal/dialog"
)

// setUp lays out a new game. A human has the lamb to place; a machine takes the setup's square.
func (v *view) setUp(setup lamb.Setup, seats [2]save.Seat) error {
	game, err := lamb.NewGame(setup)
	if err != nil {
		return err
	}
	v.placing = game
	if v.Lay(v.NewRecord(game, seats)); !v.isPlacing() {
		v.Match.Resume()
	}
	return nil
}

func (v *view) NewGame() {
	last, _ := v.Match.Game().(*lamb.Game).Setup()
	wolfCount := ""
	if last.Wolves != lamb.DefaultSetup(last.Size).Wolves {
		wolfCount = strconv.Itoa(last.Wolves)
	}
	width := dialog.NewEntry("Width (4 to 100)", strconv.Itoa(last.Size.Width), "")
	height := dialog.NewEntry("Height (4 to 100)", strconv.Itoa(last.Size.Height), "")
	wolves := dialog.NewEntry("Number of wolves", wolfCount, "a full row")
	first := &dialog.Choice{Label: "Who starts", Options: v.Shell.All(words.Sides[:]...), Chosen: int(last.First)}
	who := v.SeatFields()
	fields := []dialog.Field{width, height, wolves, first, who.Choices[0], who.Choices[1]}
	v.Shell.Open(dialog.Form("New game", fields, func() error {
		size := last.Size
		if err := dialog.FirstError(width.Number(&size.Width), height.Number(&size.Height)); err != nil {
			return err
		}
		setup := lamb.DefaultSetup(size)
		setup.First = board.Side(first.Chosen)
		if err := wolves.Number(&setup.Wolves); err != nil {
			return err
		}
		if err := v.setUp(setup, who.Seats()); err != nil {
			return err
		}
		v.Remember()
		return nil
	}))
}
