// Package startcard greets someone who comes back with what they might do next, and holds the window
// of the people who share the account. Everything here belongs to the event loop.
package startcard

import (
	"bergerie/ai/roster"
	"bergerie/board/games"
	"bergerie/board/lamb"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/save/score"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/duelview"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/gamelist"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/lambview"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
	"bergerie/ui/internal/wording"
)

const (
	cardWidth    = 72
	maxNameWidth = 16
)

// Keys returns the bindings that open the card and the people.
func Keys(s *shell.Shell) []keys.Binding {
	return keys.Grouped(keys.Program,
		keys.Binding{Keys: "H", Label: "what next", IsMinor: true, Description: "start card: what to do next", Handler: func() { Open(s) }},
		keys.Binding{
			Keys: "M", Description: "who is playing: change your name, or let someone else play", Handler: func() { openPeople(s) },
		},
	)
}

// facts is what the card shows of the store.
type facts struct {
	learner score.Learner
	// unfinished is nil if the player has no game in progress.
	unfinished *save.Entry
	// link is nil unless a game over the network waits to be picked up.
	link   *save.Link
	damage []error
	// isFirstStart is true if nobody has played or chosen anything yet.
	isFirstStart bool
}

// read calls show with the facts, once they have been read away from the event loop. game is that of the unfinished game, or "".
func read(s *shell.Shell, game string, show func(facts)) {
	name, others := s.Player(), s.OtherPlayers()
	s.Runner.Read(func() func() {
		var f facts
		f.unfinished, f.damage = findUnfinished(s.Store, game, name, others)
		f.link = findLink(s.Store, game)
		f.learner = score.LearnerOf(s.Store, name, roster.Level)
		stored, _ := s.Store.Player()
		hasNothing := f.unfinished == nil && f.link == nil && stored == "" && f.learner.Player.Games == 0
		f.isFirstStart = hasNothing && len(s.Store.Archive()) == 0 && len(s.Store.Exercises()) == 0
		return func() { show(f) }
	})
}

// findUnfinished returns the player's latest game in progress or, if there is none, the latest that
// is not somebody else's: a release may have stored the player under another name.
func findUnfinished(store save.Store, game, player string, others []string) (found *save.Entry, damage []error) {
	own, damage, err := store.LatestInProgress(func(entry save.Entry) bool {
		if game != "" && game != entry.Game.Name() {
			return false
		}
		if found == nil && !isHeldBy(entry, others...) {
			found = &entry
		}
		return isHeldBy(entry, player)
	})
	// Between the two games of a match, it is the first that leads on.
	first, isOpen := store.FirstOfOpenMatch(func(entry save.Entry) bool {
		return (game == "" || game == entry.Game.Name()) && isHeldBy(entry, player)
	})
	if isOpen && (err != nil || first.Date.After(own.Date)) {
		return &first, damage
	}
	if err == nil {
		return &own, damage
	}
	return found, damage
}

// findLink returns the latest game over the network that is not done with, or nil.
func findLink(store save.Store, game string) *save.Link {
	links, _ := store.Links() // The command host reports any damage.
	for i, link := range links {
		if !link.IsDone() && (game == "" || game == link.Record.Game.Name()) {
			return &links[i]
		}
	}
	return nil
}

func isHeldBy(entry save.Entry, names ...string) bool {
	for _, name := range names {
		if person := (score.Player{Name: name}); person.Holds(entry.Seats[0]) || person.Holds(entry.Seats[1]) {
			return true
		}
	}
	return false
}

// Greet opens the card at the start, for someone who has been here before. For a game other than wolf and
// lamb, it does so only if one of that kind is unfinished.
func Greet(s *shell.Shell, game string) {
	read(s, game, func(f facts) {
		switch {
		case f.isFirstStart || game != "" && f.unfinished == nil && f.link == nil:
		case s.HasHadInput():
			// A window now would take a key that was meant for the game.
			s.Say("H shows what there is to do.")
		default:
			show(s, f, s.T("Welcome back, %s", text.Cut(s.Player(), maxNameWidth)))
		}
		if len(f.damage) > 0 {
			s.Warn(shell.ErrDamaged.With(f.damage[0]))
		}
	})
}

// Open shows the card.
func Open(s *shell.Shell) {
	read(s, "", func(f facts) {
		if s.Dialogs.Top() == nil {
			show(s, f, s.T("What next, %s?", text.Cut(s.Player(), maxNameWidth)))
		}
	})
}

func show(s *shell.Shell, f facts, title string) {
	table := s.Dialogs.NewTable()
	head := widget.NewText(&s.Look, func(w *widget.Writer) {
		if line := wording.ScoreLine(w, f.learner); line != "" {
			w.Paragraph(line+"\n", widget.Plain)
		}
	})
	window := s.Dialogs.Open("", cardWidth, table, head, table)
	window.Title = title
	bindings := []keys.Binding{{Keys: "Enter", Label: "choose"}, {Keys: "q", Handler: s.Quit}, {Keys: "H", Handler: window.Close}}
	add := func(key, aliases, line string, handler func()) {
		table.AddRow(dialog.Row{Cells: []string{" " + key, line}, Handler: handler})
		bindings = append(bindings, keys.Binding{Keys: key, Aliases: aliases, Handler: handler})
	}
	if entry := f.unfinished; entry != nil {
		add("l", "y o", describe(s, *entry), func() { goOn(s, window, *entry) })
		discard := func() { gamelist.ConfirmDelete(s, *entry, window.Closing(func() { Open(s) })) }
		if !isOnScreen(s, *entry) && !entry.Outcome.Over {
			bindings = append(bindings, keys.Binding{Keys: "Delete", Aliases: "Backspace2", Label: "discard that game", Handler: discard})
		}
	}
	for _, next := range lambview.Suggestions(s, f.learner) {
		// On AZERTY, é is 2 without Shift.
		add(next.Key, map[string]string{"2": "é"}[next.Key], next.Text, window.Closing(next.Start))
	}
	if link := f.link; link != nil {
		add("R", "", describeLink(s, *link), window.Closing(func() { duelview.PickUp(s, *link) }))
		if c := controllerOf(s, save.Entry{Record: link.Record}); c.Remote() == nil {
			forget := func() { confirmForget(s, window, *link) }
			bindings = append(bindings, keys.Binding{Keys: "X", Label: "forget the link", Handler: forget})
		}
	}
	add("G", "", s.T("Play a friend over the network: host or join"), window.Closing(func() { duelview.OpenLink(s) }))
	add("g", "", s.T("The other games: war, Buffy, robots"), window.Closing(func() { showOtherGames(s) }))
	add("M", "", s.T("Change your name, or let someone else play"), window.Closing(func() { openPeople(s) }))
	// These act as they do with no window.
	for _, key := range []string{"n", "t", "a", "z", "m", "?"} {
		key := key
		bindings = append(bindings, keys.Binding{Keys: key, Handler: window.Closing(func() { s.Dialogs.Press(key) })})
	}
	window.Keys = func() []keys.Binding { return bindings }
}

func describe(s *shell.Shell, entry save.Entry) string {
	holder := func(seat record.Seat) string { return text.Cut(wording.Holder(s, seat), maxNameWidth-4) }
	if entry.IsSecondGameDue() {
		return s.T("Go on with the match of %s and %s: its second game", holder(entry.Seats[0]), holder(entry.Seats[1]))
	}
	side := controllerOf(s, entry).PlayersSide(entry.Seats)
	return s.T("Go on: %s (%v) against %s, %s, move %d", holder(entry.Seats[side]), games.Of(entry.Game).Sides[side].Title,
		holder(entry.Seats[side.Other()]), gamelist.DescribeBoard(s, entry.Record), wording.MoveNumber(entry.Game, entry.Plies))
}

func confirmForget(s *shell.Shell, card *dialog.Window, link save.Link) {
	s.Dialogs.Confirm("The link", s.T("Forget this game over the network? What is unfinished is lost here."), card.Closing(func() {
		s.Runner.Write(func() error { return s.Store.ForgetLink(link) }, s.Warn)
		Open(s)
	})).DefaultToNo()
}

func describeLink(s *shell.Shell, link save.Link) string {
	friend := link.Record.Seats[link.Side.Other()].Name
	if friend == "" || record.DefaultNumber(friend) > 0 {
		friend = s.T(duelview.FriendName)
	}
	return s.T("Pick up your game over the network with %s", text.Cut(friend, maxNameWidth))
}

func controllerOf(s *shell.Shell, entry save.Entry) *flow.Controller {
	return s.ViewOf(entry.Game.Name()).(gamelist.View).Controller()
}

func isOnScreen(s *shell.Shell, entry save.Entry) bool {
	return controllerOf(s, entry).RealGameID() == entry.ID
}

func goOn(s *shell.Shell, window *dialog.Window, entry save.Entry) {
	if !isOnScreen(s, entry) {
		gamelist.OpenEntry(s, window, entry, false)
		return
	}
	window.Close()
	s.Show(entry.Game.Name())
	for c := controllerOf(s, entry); !c.Mode().IsRealGame(); {
		c.Leave()
	}
}

func showOtherGames(s *shell.Shell) {
	s.Show(lamb.Name)
	s.Dialogs.Press("g")
	s.Say("g goes on to the next game, and H comes back to the card.")
}
