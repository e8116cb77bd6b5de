package lambview

import (
	"strconv"
	"strings"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lang"
)

const placeFirst lang.Text = "Place the lamb first: Enter takes the square marked @."

const errStartNumber board.Reason = "%q is not a start square: type a number from 1 to %d"

func (v *view) isPlacing() bool { return v.placing == v.Match.Game() && !v.Match.IsReplay() }

func (v *view) starts() []board.Cell { return lamb.DarkSquares(v.position.Size(), 0) }

func (v *view) placingKeys() []keys.Binding {
	_, usual := v.Match.Game().(*lamb.Game).Setup()
	ask := keys.Binding{
		Keys: "w", Help: "place the lamb: type a start square's number, then Enter",
		Why: keys.Unless(usual && len(v.Match.Played()) == 0 && !v.Match.IsReplay(), "The lamb is placed before the first move."),
		Do:  func() { v.askStart("") },
	}
	why := keys.Unless(v.isPlacing(), keys.Silent)
	if v.isPlacing() {
		ask.Label = "place the lamb"
	}
	return []keys.Binding{
		ask,
		{Keys: "Left Right", Shown: "← →", Label: "start square", Why: why, Each: func(index int) { v.slide(2*index - 1) }},
		{Keys: "Enter", Label: "start here", Why: why, Do: func() { v.place(v.position.Lamb()) }},
		{Keys: `1 2 3 4 5 6 7 8 9 & é " ' ( - è _ ç`, Why: why, Each: func(index int) { v.askStart(strconv.Itoa(index%9 + 1)) }},
		{Keys: ":", Why: why, Do: func() { v.AskMove("", v.placeAndPlay) }},
	}
}

// lay puts the game back at its start with the lamb on a square, still to be confirmed.
func (v *view) lay(start board.Cell) error {
	setup, _ := v.Match.Game().(*lamb.Game).Setup()
	setup.Start = start
	game, err := lamb.NewGame(setup)
	if err != nil {
		return err
	}
	record := v.Match.Record()
	record.Game, v.placing = game, game
	v.Lay(record)
	return nil
}

func (v *view) slide(direction int) {
	starts := v.starts()
	v.Shell.Warn(v.lay(starts[ints.Clamp(v.position.Lamb().X/2+direction, 0, len(starts)-1)]))
}

// place starts the game with the lamb on a square, and reports whether it could.
func (v *view) place(start board.Cell) bool {
	err := v.lay(start)
	if v.Shell.Warn(err); err == nil {
		v.placing = nil
		v.Start(v.Match.Record())
	}
	return err == nil
}

func (v *view) askStart(typed string) {
	if v.Match.Seats()[lamb.Lamb].IsHuman() {
		v.Shell.Warn(v.lay(v.position.Lamb()))
	}
	v.Shell.Open(dialog.Prompt("Start square:", typed, "its number, or Enter for the one marked @", func(answer string) {
		start, err := v.parseStart(answer)
		if v.Shell.Warn(err); err == nil && len(v.Match.Played()) == 0 {
			v.place(start)
		}
	}))
}

func (v *view) parseStart(answer string) (board.Cell, error) {
	starts := v.starts()
	if answer == "" {
		return v.position.Lamb(), nil
	}
	if square, err := lamb.ParseSquare(answer); err == nil {
		return square, nil
	}
	number, err := strconv.Atoi(strings.Map(azertyDigit, answer))
	if err != nil || number < 1 || number > len(starts) {
		return board.Cell{}, errStartNumber.With(board.Excerpt(answer), len(starts))
	}
	return starts[number-1], nil
}

// azertyDigit reads the top row of an AZERTY keyboard as if Shift were held.
func azertyDigit(r rune) rune {
	for digit, unshifted := range []rune(`à&é"'(-è_ç`) {
		if r == unshifted && r != '-' {
			return '0' + rune(digit)
		}
	}
	return r
}

// placeAndPlay takes a typed move as placing the lamb too.
func (v *view) placeAndPlay(typed string) {
	move, err := lamb.ParseMove(typed)
	start := move.From
	if v.position.Turn() == lamb.Wolves {
		start = v.position.Lamb()
	}
	if v.Shell.Warn(err); err == nil && v.place(start) {
		v.Play(typed)
	}
}

func (v *view) Click(cell board.Cell) {
	if v.isPlacing() {
		v.place(v.flip(cell))
		return
	}
	v.Table.Click(cell)
}
