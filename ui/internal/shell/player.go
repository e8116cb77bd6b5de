package shell

import (
	"bergerie/save/record"
	"bergerie/save/score"
)

// PlayerListener is a View in which the player has a seat.
type PlayerListener interface {
	// Renamed tells that someone has a new name.
	Renamed(from, to string)
	// PlayerSwitched tells that another person is now the player.
	PlayerSwitched()
}

// people holds who shares the account.
type people struct {
	player string
	others []string
}

func (s *Shell) loadPeople() {
	name, err := score.CurrentName(s.Store)
	s.Warn(err)
	s.people = people{player: name, others: s.Store.OtherPlayers()}
}

// Player returns the name of the person who is playing, in every game. One that the program gave follows the language.
func (s *Shell) Player() string {
	if number := record.DefaultNumber(s.people.player); number > 0 {
		return s.T("Player %d", number)
	}
	return s.people.player
}

// OtherPlayers returns the names of those who have been the player before.
func (s *Shell) OtherPlayers() []string { return append([]string(nil), s.people.others...) }

// RememberPlayer stores who is playing, so that the name no longer depends on the last setup.
func (s *Shell) RememberPlayer() {
	name, others := s.people.player, s.OtherPlayers()
	s.Runner.Write(func() error { return s.Store.RememberPlayers(name, others) }, s.Warn)
}

// SwitchPlayer makes another person the player.
func (s *Shell) SwitchPlayer(name string) {
	if record.IsSameName(name, s.people.player) {
		return
	}
	s.people = people{player: name, others: append(without(s.people.others, name), s.people.player)}
	s.RememberPlayer()
	for _, view := range s.views {
		if listener, ok := view.(PlayerListener); ok {
			listener.PlayerSwitched()
		}
	}
}

// TakeName makes a name the player's, unless it is empty. Someone who had none keeps their results.
func (s *Shell) TakeName(name string) {
	switch {
	case name == "":
	case record.DefaultNumber(s.people.player) > 0:
		s.RenamePlayer(s.Player(), name)
	default:
		s.SwitchPlayer(name)
	}
}

// RenamePlayer gives someone another name, with all their results. If that is the player's name, they become one person.
func (s *Shell) RenamePlayer(from, to string) {
	s.Runner.Write(func() error { return s.Store.RenamePlayer(from, to) }, s.Warn)
	others := without(without(s.people.others, from), to)
	if record.IsSameName(from, s.people.player) || record.IsSameName(to, s.people.player) {
		s.people = people{player: to, others: others}
	} else {
		s.people.others = append(others, to)
	}
	s.RememberPlayer()
	for _, view := range s.views {
		if listener, ok := view.(PlayerListener); ok {
			listener.Renamed(from, to)
		}
	}
}

func without(names []string, name string) []string {
	var others []string
	for _, other := range names {
		if !record.IsSameName(other, name) {
			others = append(others, other)
		}
	}
	return others
}
