package duel

import (
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/save"
	"bergerie/ui/internal/dialog"
)

// SeatFields are the rows of a form that say who plays.
type SeatFields struct {
	Choices  [2]*dialog.Choice
	machines []string // for each option; the first, a human, has none
	seats    [2]save.Seat
}

// SeatFields returns the fields, set to the present players.
func (t *Table) SeatFields() *SeatFields {
	fields := &SeatFields{seats: t.Match.Seats(), machines: []string{""}}
	// Levels come first, so that one press of Right gives an opponent worth playing.
	names := roster.Names(t.Match.Game().Name())
	fields.machines = append(append(fields.machines, names[1:]...), names[0])
	options := []string{t.Shell.T("Human")}
	for _, machine := range fields.machines[1:] {
		options = append(options, t.machineName(machine))
	}
	for side, seat := range fields.seats {
		fields.Choices[side] = &dialog.Choice{Label: t.words.Sides[side], Options: options}
		fields.Choices[side].Choose(fields.machines, seat.Machine)
	}
	return fields
}

// Seats returns the players that the fields now name.
func (f *SeatFields) Seats() [2]save.Seat {
	seats := f.seats
	for side, choice := range f.Choices {
		seats[side].Machine = f.machines[choice.Chosen]
	}
	return seats
}

func (t *Table) machineName(machine string) string {
	if level := roster.Level(machine); level > 0 {
		return t.Shell.T("Machine, level %d", level)
	}
	return t.Shell.T("Machine, %s", machine)
}

func (t *Table) seatName(side board.Side) string {
	if seat := t.Match.Seats()[side]; seat.IsHuman() {
		return seat.Holder()
	}
	return t.machineName(t.Match.Seats()[side].Machine)
}

func (t *Table) openPlayers() {
	who := t.SeatFields()
	var names [2]*dialog.Entry
	var fields []dialog.Field
	for side, seat := range who.seats {
		names[side] = dialog.NewEntry("  name, if human", seat.Name, "")
		fields = append(fields, who.Choices[side], names[side])
	}
	t.Shell.Open(dialog.Form("Players", fields, func() error {
		seats := who.Seats()
		for side, name := range names {
			if name.Value() != "" {
				seats[side].Name = name.Value()
			}
		}
		t.Match.SetSeats(seats)
		t.Remember()
		return nil
	}))
}
