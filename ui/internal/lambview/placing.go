package lambview

import (
	"regexp"
	"strconv"
	"strings"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
)

const errStartNumber board.Message = "%q is not a start square: type a number from 1 to %d"

var squareName = regexp.MustCompile(`[a-zA-Z]+\d+`)

func (v *view) isPlacing() bool { return v.Flow.Mode() == flow.Placing }

func (v *view) starts() []board.Cell { return lamb.DarkSquares(v.position.Size(), 0) }

func (v *view) placingStatus() string {
	status, seats := board.Message("Place the lamb: type 1 to %d, click, or press Enter."), v.Flow.Record().Seats
	switch {
	case !seats[lamb.Lamb].IsHuman():
		status = "Place the machine's lamb: type 1 to %d, click, or press Enter."
	case seats[lamb.Wolves].IsHuman():
		status = "Place the lamb: 1 to %d, a click or Enter. t: play the machine. L: lessons."
	}
	return v.Shell.T(status, len(v.starts()))
}

// placeRefusal says why the lamb cannot be placed now, or is empty.
func (v *view) placeRefusal() board.Message {
	_, hasSetup := v.Flow.Record().Game.(*lamb.Game).Setup()
	return keys.First(v.Flow.Refusal(flow.Place), keys.Unless(hasSetup, "The lamb is placed before the first move."))
}

func (v *view) placingKeys() []keys.Binding {
	ask := keys.Binding{
		Keys: "w", Description: "place the lamb: type a start square's number, then Enter", Group: keys.Play, Handler: func() { v.askStart("") },
		Disabled: v.placeRefusal(),
	}
	if v.isPlacing() || !v.Flow.Record().Seats[lamb.Lamb].IsHuman() {
		ask.Label = "place the lamb"
	}
	if !v.isPlacing() {
		return []keys.Binding{ask}
	}
	return []keys.Binding{
		ask,
		{Keys: "Left Right", Label: "start square", IndexHandler: func(index int) { v.slide(v.orientation().Step(keys.Steps[index]).X) }},
		{Keys: "Enter", Label: "start here", Handler: v.Flow.Begin},
		{Keys: "1 2 3 4 5 6 7 8 9", Aliases: `& é " ' ( - è _ ç`, IndexHandler: func(index int) { v.askStart(strconv.Itoa(index + 1)) }},
		{Keys: ":", Handler: v.TypeKey("", v.Paste).Handler},
	}
}

// place puts the lamb on a square, still to be confirmed.
func (v *view) place(start board.Cell) error {
	setup, _ := v.Flow.Record().Game.(*lamb.Game).Setup()
	setup.Start = start
	game, err := lamb.NewGame(setup)
	if err == nil {
		v.Flow.Place(game)
	}
	return err
}

func (v *view) slide(direction int) {
	starts := v.starts()
	v.Shell.Warn(v.place(starts[ints.Clamp(v.position.Lamb().X/2+direction, 0, len(starts)-1)]))
}

func (v *view) beginOn(start board.Cell) error {
	if err := v.place(start); err != nil {
		return err
	}
	v.Flow.Begin()
	return nil
}

func (v *view) askStart(typed string) {
	// The machine's lamb may have left its start square already.
	setup, _ := v.Flow.Record().Game.(*lamb.Game).Setup()
	v.Shell.Warn(v.place(setup.Start))
	v.Shell.Dialogs.Prompt("Start square:", typed, "its number, or Enter to leave it there", func(answer string) {
		start, err := v.parseStart(strings.TrimSpace(answer))
		if err == nil {
			err = v.beginOn(start)
		}
		v.Shell.Warn(err)
	})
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

// Paste takes the lamb's first move as placing it too, if it is still to be placed.
func (v *view) Paste(text string) error {
	if !v.isPlacing() {
		return v.selection.Play(text)
	}
	if square, isSquare := v.ParseCell(text); isSquare && square.Y == 0 {
		return v.beginOn(square)
	}
	for _, name := range squareName.FindAllString(text, 3) {
		if square, err := lamb.ParseSquare(name); err == nil && v.place(square) == nil {
			break
		}
	}
	return v.selection.Play(text)
}

func (v *view) click(cell board.Cell) {
	if v.isPlacing() {
		v.Shell.Warn(v.beginOn(cell))
	} else {
		v.selection.Press(v.aimedAt(cell))
	}
}
