package duelview

import (
	"sort"

	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/save/record"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/gamelist"
	"bergerie/ui/internal/wording"
)

// SeatFields are the rows of a form that say who plays.
type SeatFields struct {
	Choices [2]*dialog.Choice
	// machines holds the machine of each option. The first, a human, has none.
	machines []string
	seats    [2]record.Seat
}

// SeatFields returns the fields, set to the players of the real game.
func (v *View) SeatFields() *SeatFields { return v.seatFields() }

// seatFields adds some options after the machines.
func (v *View) seatFields(more ...string) *SeatFields {
	fields := &SeatFields{machines: append([]string{""}, v.machines()...)}
	_, fields.seats = v.Flow.Setup()
	options := []string{v.Shell.T("Human")}
	for _, machine := range fields.machines[1:] {
		options = append(options, v.describe(v.seatName(record.Seat{Machine: machine}), machine))
	}
	for side, seat := range fields.seats {
		title, chosen := v.config.Descriptor.Sides[side].Title, dialog.IndexOf(fields.machines, seat.Machine)
		fields.Choices[side] = v.Shell.Dialogs.NewChoice(title, append(options, more...), chosen)
	}
	return fields
}

// Seats returns the players that the fields now name.
func (f *SeatFields) Seats() [2]record.Seat {
	seats := f.seats
	for side, choice := range f.Choices {
		seats[side].Machine = f.machines[choice.Chosen()]
	}
	return seats
}

// machines lists any levels first, and random last but for the bots, so that one press of Right gives an opponent worth playing.
func (v *View) machines() []string {
	names := roster.Names(v.config.Descriptor.Name)
	names = append(names[1:], names[0])
	sort.SliceStable(names, func(i, j int) bool { return roster.Level(names[i]) > 0 && roster.Level(names[j]) == 0 })
	return append(names, v.bots.Names()...)
}

func (v *View) seatName(seat record.Seat) string {
	if seat.IsHuman() {
		return wording.Holder(v.Shell, seat)
	}
	if v.bots.Find(seat.Machine) != nil {
		return v.Shell.T("Bot, %s", seat.Machine)
	}
	if level := roster.Level(seat.Machine); level > 0 {
		return v.Shell.T("Machine, level %d", level)
	}
	return v.Shell.T("Machine, %s", wording.MachineName(v.Shell, seat.Machine))
}

func (v *View) machineName(machine string) string {
	if level := roster.Level(machine); level > 0 {
		return v.Shell.T("level %d", level)
	}
	return wording.MachineName(v.Shell, machine)
}

// describe adds a few words on a machine to its name, if the game has any.
func (v *View) describe(name, machine string) string {
	if words := v.config.Machines[machine]; words != "" {
		return v.Shell.T("%s: %v", name, words)
	}
	return name
}

func (v *View) openPlayers() {
	s := v.Shell
	who := v.seatFields(s.T("The outside bot below"))
	var names [2]*dialog.Entry
	var fields []dialog.Field
	for side, seat := range who.seats {
		names[side] = s.Dialogs.NewEntry("  name, if human", seat.Name, "")
		fields = append(fields, who.Choices[side], names[side])
	}
	isSeating := v.Flow.Mode() == flow.Seating
	newBot := gamelist.NewBotEntry(&s.Dialogs)
	window := s.Dialogs.Form("Players", append(fields, newBot), func() error {
		seats, err := v.seatsWithBot(who, newBot.Value())
		if err != nil {
			return err
		}
		for side, name := range names {
			if name.Value() != "" {
				seats[side].Name = name.Value()
			}
		}
		v.Flow.SetSeats(seats)
		if v.Flow.Mode() == flow.Over {
			s.Say("These are the players of the next game: R starts it.")
		}
		// An answer about somebody else's record is not the user's choice for new games.
		if !isSeating {
			v.Flow.Remember()
		}
		return nil
	})
	if isSeating {
		window.Title = s.T("Who plays?")
	}
}

const errBotUnseated board.Message = "choose \"The outside bot below\" for the side that it plays"

// seatsWithBot returns the players that the fields name, and enters the bot that a text describes if a side is given to it.
func (v *View) seatsWithBot(who *SeatFields, text string) ([2]record.Seat, error) {
	isWanted := who.Choices[0].Chosen() == len(who.machines) || who.Choices[1].Chosen() == len(who.machines)
	if !isWanted && text == "" {
		return who.Seats(), nil
	}
	// A bot that is given no side takes the place of the only machine.
	side, isAgainstMachine := board.Side(0), false
	if !isWanted {
		side, isAgainstMachine = machineSide(who.Seats())
	}
	if !isWanted && !isAgainstMachine {
		return who.seats, errBotUnseated
	}
	bot, err := v.bots.Enter(v.config.Descriptor.Name, text)
	if err != nil {
		return who.seats, err
	}
	v.Flow.Reopen()
	who.machines = append(who.machines, bot.Name)
	seats := who.Seats()
	if isAgainstMachine {
		seats[side].Machine = bot.Name
	}
	return seats, nil
}

// missingPlayer returns the name of a machine in the record that this program lacks.
func (v *View) missingPlayer() string {
	seats := v.Flow.Record().Seats
	if !v.Flow.CanPlay(seats[0]) {
		return seats[0].Machine
	}
	return seats[1].Machine
}
