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

// setupOf returns a game's setup or, if it starts from a position, the usual one of its board.
func setupOf(game board.Game) lamb.Setup {
	if setup, found := game.(*lamb.Game).Setup(); found {
		return setup
	}
	position := game.Start().(*lamb.State).Position()
	return lamb.DefaultSetup(position.Size())
}

func (v *view) newGame() {
	dialogs := &v.Shell.Dialogs
	game, seats := v.Flow.Setup()
	last := setupOf(game)
	wolfCount := ""
	if last.Wolves != lamb.DefaultSetup(last.Size).Wolves {
		wolfCount = strconv.Itoa(last.Wolves)
	}
	sides := games.Of(game).Sides
	width := dialogs.NewEntry("Width (4 to 100)", strconv.Itoa(last.Size.Width), "")
	height := dialogs.NewEntry("Height (4 to 100)", strconv.Itoa(last.Size.Height), "")
	wolves := dialogs.NewEntry("Number of wolves", wolfCount, "a full row")
	first := dialogs.NewChoice("Who starts", v.Shell.All(sides[0].Title, sides[1].Title), int(last.First))
	v.NewGameForm([]dialog.Field{width, height, wolves, first}, func() error {
		size := last.Size
		if err := dialog.FirstError(width.Number(&size.Width), height.Number(&size.Height)); err != nil {
			return err
		}
		setup := lamb.DefaultSetup(size)
		setup.First = board.Side(first.Chosen())
		if err := wolves.Number(&setup.Wolves); err != nil {
			return err
		}
		if err := v.startGame(setup, seats); err != nil {
			return err
		}
		v.Remember()
		return nil
	})
}
