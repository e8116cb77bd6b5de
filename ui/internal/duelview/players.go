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

const (
	errSameName board.Message = "give your friend another name than yours"
	errHasName  board.Message = "M changes your name, or lets someone else play"
)

// playersForm is the one dialog that sets who plays.
type playersForm struct {
	view  *View
	seats [2]record.Seat
	// machines holds the machine of each option of against and of standIn. The first is a human, and the last the bot of newBot.
	machines               []string
	side, against, standIn *dialog.Choice
	name, friend, newBot   *dialog.Entry
	// own is the side of the person who answers, as the dialog opened.
	own board.Side
}

// wantsOpponent reports whether to offer a machine: two humans hold a game that has not begun, and have not asked for that.
func (v *View) wantsOpponent() bool {
	return v.config.FirstOpponent != "" && !v.HasChosenFriend && v.hasOnlyHumans() && len(v.Flow.Record().Moves) == 0 &&
		v.Flow.Refusal(flow.ChangePlayers) == ""
}

func (v *View) openPlayers() {
	s, f := v.Shell, v.newPlayersForm()
	window := s.Dialogs.Form("Players", []dialog.Field{f.side, f.against, f.name, f.friend, f.standIn, f.newBot}, f.submit)
	if v.Flow.Mode() == flow.Seating {
		window.Title = s.T("Who plays?")
	}
}

func (v *View) newPlayersForm() *playersForm {
	s := v.Shell
	f := &playersForm{view: v, machines: append([]string{""}, v.machines()...)}
	_, f.seats = v.Flow.Setup()
	f.own = v.Flow.PlayersSide(f.seats)
	var machines []string
	for _, machine := range f.machines[1:] {
		machines = append(machines, v.describe(machine))
	}
	machines = append(machines, s.T("the outside bot below"))
	opponent := f.seats[f.own.Other()].Machine
	if v.wantsOpponent() {
		opponent = v.config.FirstOpponent
	}
	aims := v.config.Aims
	if aims[0] == "" {
		aims = [2]board.Message{v.config.Descriptor.Sides[0].Title, v.config.Descriptor.Sides[1].Title}
	}
	f.side = s.Dialogs.NewChoice("You play", s.All(aims[:]...), int(f.own))
	f.against = s.Dialogs.NewChoice("Against", append(s.All("a friend"), machines...), dialog.IndexOf(f.machines, opponent))
	standIn := dialog.IndexOf(f.machines, f.seats[f.own].Machine)
	f.standIn = s.Dialogs.NewChoice("In your place", append(s.All("nobody"), machines...), standIn)
	f.name = s.Dialogs.NewEntry("Your name", s.Player(), "")
	f.friend = s.Dialogs.NewEntry("Friend's name", wording.Holder(s, record.Seat{Name: f.seats[f.own.Other()].Name}), "")
	f.newBot = gamelist.NewBotEntry(&s.Dialogs)
	return f
}

func (f *playersForm) submit() error {
	v, s := f.view, f.view.Shell
	own, other := f.seats[f.own], f.seats[f.own.Other()]
	isNamed := f.name.Value() != "" && f.name.Value() != s.Player()
	// Someone who has a name changes it among the people, where a new name is told from a new person.
	if isNamed && record.DefaultNumber(s.Player()) == 0 {
		return errHasName
	}
	if isNamed {
		own.Name = f.name.Value()
	}
	if f.friend.Value() != "" {
		other.Name = f.friend.Value()
	}
	if f.against.Chosen() == 0 && record.IsSameName(own.Name, other.Name) {
		return errSameName
	}
	if err := f.chooseMachines(&own, &other); err != nil {
		return err
	}
	if isNamed {
		s.RenamePlayer(s.Player(), own.Name)
	}
	seats, isSeating := [2]record.Seat{own, other}, v.Flow.Mode() == flow.Seating
	if f.side.Chosen() == 1 {
		seats = [2]record.Seat{other, own}
	}
	v.HasChosenFriend = other.IsHuman()
	v.Flow.SetSeats(seats)
	if v.Flow.Mode() == flow.Over {
		s.Say("These are the players of the next game: R starts it.")
	}
	// An answer about somebody else's record is not the user's choice for new games.
	if !isSeating {
		v.Remember()
	}
	// Against a machine, whoever takes the first side starts at once. On the second, its piece is still to be placed.
	if seats[0].IsHuman() && !seats[1].IsHuman() {
		v.Flow.Begin()
	}
	return nil
}

// chooseMachines gives two seats the machines that are chosen, and enters any new bot. One that is given no side is the opponent.
func (f *playersForm) chooseMachines(own, other *record.Seat) error {
	v, machines := f.view, f.machines
	against, standIn := f.against.Chosen(), f.standIn.Chosen()
	if f.newBot.Value() != "" && standIn != len(machines) {
		against = len(machines)
	}
	if against == len(machines) || standIn == len(machines) {
		bot, err := v.bots.Enter(v.config.Descriptor.Name, f.newBot.Value())
		if err != nil {
			return err
		}
		v.Flow.Reopen()
		machines = append(machines, bot.Name)
	}
	own.Machine, other.Machine = machines[standIn], machines[against]
	return nil
}

// Remember stores the setup and the players for the next start.
func (v *View) Remember() {
	v.Shell.RememberPlayer()
	v.Flow.Remember()
}

// machines lists any levels first, and random last but for the bots, so that one press of Right gives an opponent worth playing.
func (v *View) machines() []string {
	names := roster.Names(v.config.Descriptor.Name)
	names = append(names[1:], names[0])
	sort.SliceStable(names, func(i, j int) bool { return roster.Level(names[i]) > 0 && roster.Level(names[j]) == 0 })
	return append(names, v.bots.Names()...)
}

func (v *View) seatName(seat record.Seat) string {
	switch {
	case seat.IsHuman():
		return wording.Holder(v.Shell, seat)
	case v.bots.Find(seat.Machine) != nil:
		return v.Shell.T("Bot, %s", seat.Machine)
	case roster.Level(seat.Machine) > 0:
		return v.Shell.T("Machine, level %d", roster.Level(seat.Machine))
	}
	return v.Shell.T("Machine, %s", wording.Holder(v.Shell, seat))
}

// describe adds a few words on a machine to its name, if the game has any.
func (v *View) describe(machine string) string {
	name := wording.ScreenName(v.Shell, machine)
	if words := v.config.Machines[machine]; words != "" {
		return v.Shell.T("%s: %v", name, words)
	}
	return name
}

// missingPlayer returns the name of a machine in the record that this program lacks.
func (v *View) missingPlayer() string {
	seats := v.Flow.Record().Seats
	if !v.Flow.CanPlay(seats[0]) {
		return seats[0].Machine
	}
	return seats[1].Machine
}

// Renamed implements shell.PlayerListener.
func (v *View) Renamed(from, to string) {
	v.scoredGame = ""
	v.Flow.Rename(from, to)
}

// PlayerSwitched implements shell.PlayerListener.
func (v *View) PlayerSwitched() { v.Flow.SwitchPlayer() }
