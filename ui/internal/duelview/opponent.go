package duelview

import (
	"bergerie/save/record"
	"bergerie/ui/internal/dialog"
)

// wantsOpponent reports whether the question to ask is whom to play: two humans hold a game that has not begun.
func (v *View) wantsOpponent() bool {
	return v.config.FirstOpponent != "" && v.hasOnlyHumans() && len(v.Flow.Record().Moves) == 0
}

// openOpponent asks for a side and a machine, and offers those of a good first game.
func (v *View) openOpponent() {
	s, machines := v.Shell, v.machines()
	_, seats := v.Flow.Setup()
	side := s.Dialogs.NewChoice("You play", s.All(v.config.Aims[0], v.config.Aims[1], "other players: two people, or a bot"), 0)
	var options []string
	for _, machine := range machines {
		options = append(options, v.describe(v.machineName(machine), machine))
	}
	machine := s.Dialogs.NewChoice("Against", options, dialog.IndexOf(machines, v.config.FirstOpponent))
	name := s.Dialogs.NewEntry("Your name", seats[0].Name, "")
	s.Dialogs.Form("Play against the machine", []dialog.Field{side, machine, name}, func() error {
		if side.Chosen() == len(seats) {
			v.openPlayers()
			return nil
		}
		if name.Value() != "" {
			seats[0].Name = name.Value()
		}
		seats[1].Machine = machines[machine.Chosen()]
		if side.Chosen() == 1 {
			seats = [2]record.Seat{seats[1], seats[0]}
		}
		v.Flow.SetSeats(seats)
		v.Flow.Remember()
		// Whoever takes the second side has yet to place the machine's piece.
		if side.Chosen() == 0 {
			v.Flow.Begin()
		}
		return nil
	})
}
