package lambview

import (
	"strconv"

	"bergerie/board"
	"bergerie/board/games"
	"bergerie/board/lamb"
	"bergerie/save/record"
	"bergerie/ui/internal/dialog"
)

// startGame begins a new game. A human on either side has the lamb to place; between machines it takes the setup's square.
func (v *view) startGame(setup lamb.Setup, seats [2]record.Seat) error {
	game, err := lamb.NewGame(setup)
	if err == nil {
		v.Flow.StartPlacing(game, seats)
	}
	return err
}

func (v *view) newGame() {
	dialogs, who := &v.Shell.Dialogs, v.SeatFields()
	game, _ := v.Flow.Setup()
	last, _ := game.(*lamb.Game).Setup()
	wolfCount := ""
	if last.Wolves != lamb.DefaultSetup(last.Size).Wolves {
		wolfCount = strconv.Itoa(last.Wolves)
	}
	sides := games.Of(game).Sides
	width := dialogs.NewEntry("Width (4 to 100)", strconv.Itoa(last.Size.Width), "")
	height := dialogs.NewEntry("Height (4 to 100)", strconv.Itoa(last.Size.Height), "")
	wolves := dialogs.NewEntry("Number of wolves", wolfCount, "a full row")
	first := dialogs.NewChoice("Who starts", v.Shell.All(sides[0].Title, sides[1].Title), int(last.First))
	dialogs.Form("New game", []dialog.Field{width, height, wolves, first, who.Choices[0], who.Choices[1]}, func() error {
		size := last.Size
		if err := dialog.FirstError(width.Number(&size.Width), height.Number(&size.Height)); err != nil {
			return err
		}
		setup := lamb.DefaultSetup(size)
		setup.First = board.Side(first.Chosen())
		if err := wolves.Number(&setup.Wolves); err != nil {
			return err
		}
		if err := v.startGame(setup, who.Seats()); err != nil {
			return err
		}
		v.Flow.Remember()
		return nil
	})
}
