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

// placing is the mode in which a human chooses the lamb's start square.
type placing struct{ baseMode }

func (m *placing) IsActive() bool { return m.Flow.Mode() == flow.Placing }

func (m *placing) starts() []board.Cell { return lamb.DarkSquares(m.v.position.Size(), 0) }

func (m *placing) Status() string {
	status, seats := board.Message("Place the lamb: type 1 to %d, click, or press Enter."), m.Flow.Record().Seats
	switch {
	case !seats[lamb.Lamb].IsHuman():
		status = "Place the machine's lamb: type 1 to %d, click, or press Enter."
	case seats[lamb.Wolves].IsHuman():
		status = "Place the lamb: 1 to %d, a click or Enter. t: play the machine. L: lessons."
	}
	return m.Shell.T(status, len(m.starts()))
}

// refusal says why the lamb cannot be placed now, or is empty.
func (m *placing) refusal() board.Message {
	_, hasSetup := m.Flow.Record().Game.(*lamb.Game).Setup()
	return keys.First(m.Flow.Refusal(flow.Place), keys.Unless(hasSetup, "The lamb is placed before the first move."))
}

// askKey also serves once the game has begun, until the human has moved.
func (m *placing) askKey() keys.Binding {
	ask := keys.Binding{
		Keys: "w", Description: "place the lamb: type a start square's number, then Enter", Group: keys.Play,
		Disabled: m.refusal(), Handler: m.askStart,
	}
	if m.IsActive() {
		ask.Label = "place the lamb"
	}
	return ask
}

func (m *placing) Keys() []keys.Binding {
	return []keys.Binding{
		{Keys: "Left Right", Label: "start square", IndexHandler: func(index int) { m.slide(m.v.orientation().Step(keys.Steps[index]).X) }},
		{Keys: "Enter", Label: "start here", Handler: m.Flow.Begin},
		{Keys: ":", Handler: m.TypeKey("", m.paste).Handler},
	}
}

// place puts the lamb on a square, still to be confirmed.
func (m *placing) place(start board.Cell) error {
	setup, _ := m.Flow.Record().Game.(*lamb.Game).Setup()
	setup.Start = start
	game, err := lamb.NewGame(setup)
	if err == nil {
		m.Flow.Place(game)
	}
	return err
}

func (m *placing) slide(direction int) {
	starts := m.starts()
	m.Shell.Warn(m.place(starts[ints.Clamp(m.v.position.Lamb().X/2+direction, 0, len(starts)-1)]))
}

func (m *placing) beginOn(start board.Cell) error {
	if err := m.place(start); err != nil {
		return err
	}
	m.Flow.Begin()
	return nil
}

func (m *placing) askStart() {
	// The machine's lamb may have left its start square already.
	setup, _ := m.Flow.Record().Game.(*lamb.Game).Setup()
	m.Shell.Warn(m.place(setup.Start))
	m.Shell.Dialogs.Prompt("Start square:", "", "its number, or Enter to leave it there", func(answer string) {
		start, err := m.parseStart(strings.TrimSpace(answer))
		if err == nil {
			err = m.beginOn(start)
		}
		m.Shell.Warn(err)
	})
}

func (m *placing) parseStart(answer string) (board.Cell, error) {
	starts := m.starts()
	if answer == "" {
		return m.v.position.Lamb(), nil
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

// paste takes the lamb's first move as placing it too.
func (m *placing) paste(text string) error {
	if square, isSquare := m.v.ParseCell(text); isSquare && square.Y == 0 {
		return m.beginOn(square)
	}
	for _, name := range squareName.FindAllString(text, 3) {
		if square, err := lamb.ParseSquare(name); err == nil && m.place(square) == nil {
			break
		}
	}
	return m.v.selection.Play(text)
}

// startNumber is the mode, active beside placing, that takes a start square's number digit by digit. It opens no
// prompt, so every other key keeps its meaning.
type startNumber struct {
	baseMode
	// tens is the first digit of a number that may have a second, or 0.
	tens int
}

func init() { registerMode(func(v *view) mode { return &startNumber{baseMode: newBaseMode(v)} }) }

func (m *startNumber) IsActive() bool { return m.v.placing.IsActive() }

func (m *startNumber) Changed() { m.tens = 0 }

func (m *startNumber) Keys() []keys.Binding {
	return []keys.Binding{
		{Keys: "0 1 2 3 4 5 6 7 8 9", Aliases: `à & é " ' ( - è _ ç`, IndexHandler: func(digit int) { m.Shell.Warn(m.addDigit(digit)) }},
		{Keys: "Backspace Backspace2 Esc", Disabled: keys.Unless(m.tens > 0, keys.Hidden), Handler: func() { m.tens = 0 }},
	}
}

// addDigit begins the game as soon as the number can only mean one square.
func (m *startNumber) addDigit(digit int) error {
	placing := m.v.placing
	number, starts := 10*m.tens+digit, placing.starts()
	m.tens = 0
	switch {
	case number < 1 || number > len(starts):
		return errStartNumber.With(strconv.Itoa(number), len(starts))
	case 10*number > len(starts):
		return placing.beginOn(starts[number-1])
	}
	if err := placing.place(starts[number-1]); err != nil {
		return err
	}
	m.tens = number
	m.Shell.Say("Square %d: Enter starts here, or type a second digit.", number)
	return nil
}
