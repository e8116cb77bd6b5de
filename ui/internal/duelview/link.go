package duelview

import (
	"bergerie/ai/remote"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/shell"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
)

// FriendName is what a friend at another machine is called if they have given no name of their own.
const FriendName board.Message = "Friend"

const linkWidth = 78

// viewer is the view of any two-player game.
type viewer interface{ shared() *View }

func (v *View) shared() *View { return v }

// Connect shows a session's game on its tab, which takes the session over.
func Connect(s *shell.Shell, session *remote.Session) {
	view := session.View()
	v := s.Show(view.Record.Game.Name()).(viewer).shared()
	v.Flow.Connect(session)
	if !view.IsConnected {
		v.openLinkWindow()
	}
}

// OpenLink does what G does, on the tab of a two-player game.
func OpenLink(s *shell.Shell) {
	name := games.All()[0].Name
	for _, game := range games.All() {
		if s.IsInFront(game.Name) {
			name = game.Name
		}
	}
	s.Show(name).(viewer).shared().linkKey().Handler()
}

// PickUp goes on with a game over the network, at either end.
func PickUp(s *shell.Shell, link save.Link) {
	v := s.Show(link.Record.Game.Name()).(viewer).shared()
	switch {
	case v.Flow.Remote() != nil && v.Flow.RealGameID() == link.Record.ID:
		for !v.Flow.Mode().IsRealGame() {
			v.Flow.Leave()
		}
	case link.IsHost:
		v.host(func() (*remote.Session, error) { return remote.HostAgain(v.player(), link, "") })
	default:
		v.join(link.Address, link.Code, func() {})
	}
}

func (v *View) player() remote.Player {
	return remote.Player{Store: v.Shell.Store, Name: v.Shell.Player(), FriendName: v.Shell.T(FriendName)}
}

func (v *View) linkKey() keys.Binding {
	key := keys.Binding{Keys: "G", Description: "a friend over the network: host or join", Handler: v.openLinkChoice}
	if view := v.Flow.Remote(); view != nil {
		key.Handler = v.openLinkWindow
		if !view.IsConnected {
			key.Label = "the link"
		}
	}
	return key
}

func (v *View) openLinkChoice() {
	s, table := v.Shell, v.Shell.Dialogs.NewTable()
	window := s.Dialogs.Open("A friend at another machine", linkWidth-8, table)
	host, join := window.Closing(v.openHostForm), window.Closing(func() { v.openJoinForm("") })
	table.AddRow(dialog.Row{Cells: []string{s.T("Host: get a line to send to your friend")}, Handler: host})
	table.AddRow(dialog.Row{Cells: []string{s.T("Join: paste the line that your friend has sent")}, Handler: join})
	window.Keys = func() []keys.Binding { return []keys.Binding{{Keys: "Enter", Label: "choose"}} }
}

// openHostForm offers a game on the board in hand.
func (v *View) openHostForm() {
	s, sides, terms := v.Shell, v.config.Descriptor.Sides, v.newTermsFields()
	side := s.Dialogs.NewChoice("You play", s.All(sides[0].Title, sides[1].Title), 0)
	listen := s.Dialogs.NewEntry("Listen at", "", "any address, port 7364")
	fields, name := v.withNameField(side, terms.clock, terms.match, listen)
	s.Dialogs.Form("Host a game", fields, func() error {
		chosen, err := terms.read()
		if err != nil {
			return err
		}
		s.TakeName(name.Value())
		game, _ := v.Flow.Setup()
		invitation := remote.Invitation{
			Game: chosen.ApplyTo(record.Record{Game: games.Of(game).Dealer(game)(s.NextSeed())}),
			Side: board.Side(side.Chosen()), Listen: listen.Value(),
		}
		session, err := remote.Host(v.player(), invitation)
		if err == nil {
			// The form closes first.
			s.Runner.Start(func(*task.Job) func() { return func() { Connect(s, session) } })
		}
		return err
	})
}

// withNameField adds a field to a form for a player who has no name yet, so that the friend sees one.
func (v *View) withNameField(fields ...dialog.Field) ([]dialog.Field, *dialog.Entry) {
	name := v.Shell.Dialogs.NewEntry("Your name", "", "")
	if record.DefaultNumber(v.Shell.Player()) > 0 {
		fields = append(fields, name)
	}
	return fields, name
}

// host first ends any link of this tab, which may hold the port.
func (v *View) host(start func() (*remote.Session, error)) {
	v.Shell.Warn(v.Flow.Disconnect())
	session, err := start()
	if err != nil {
		v.Shell.Dialogs.Notice("The link", v.Shell.Sentence(err))
		return
	}
	Connect(v.Shell, session)
}

// openJoinForm comes back with its line if that opens nothing.
func (v *View) openJoinForm(offered string) {
	line := v.Shell.Dialogs.NewEntry("The line", offered, "bergerie join ADDRESS CODE")
	fields, name := v.withNameField(line)
	v.Shell.Dialogs.Form("Join a game", fields, func() error {
		address, code, err := remote.ParseLine(line.Value())
		if err == nil {
			v.Shell.TakeName(name.Value())
			v.join(address, code, func() { v.openJoinForm(line.Value()) })
		}
		return err
	})
}

// join dials away from the event loop. Its game may be of another tab than this.
func (v *View) join(address, code string, onFailure func()) {
	s, player := v.Shell, v.player()
	s.Say("Reaching %s…", address)
	s.Runner.Start(func(job *task.Job) func() {
		session, err := remote.Join(job.Context(), player, address, code)
		if err != nil {
			return func() {
				s.Say("")
				onFailure()
				s.Dialogs.Notice("The link", s.Sentence(err))
			}
		}
		return func() {
			s.Say("")
			Connect(s, session)
		}
	})
}

// openLinkWindow shows how the link stands and, at the host, the line to send. It closes when the friend arrives.
func (v *View) openLinkWindow() {
	s := v.Shell
	body := widget.NewText(&s.Look, v.writeLink)
	window := s.Dialogs.Open("The link", linkWidth, body)
	leave := keys.Binding{Keys: "G", Label: "leave the link", Handler: window.Closing(v.leaveLink)}
	window.Keys = func() []keys.Binding { return []keys.Binding{leave, {Keys: "q", Handler: s.Quit}} }
	if !v.Flow.Remote().IsConnected {
		v.linkWindow = window
	}
}

func (v *View) writeLink(w *widget.Writer) {
	view := v.Flow.Remote()
	switch {
	case view == nil:
		return
	case view.IsConnected:
		w.Paragraph(w.T("You are playing %s.", v.friendName()), widget.Plain)
	case view.JoinLine == "":
		w.Paragraph(w.T("The link is down, and the clock is stopped. It comes back by itself once your friend is hosting again."), widget.Plain)
	case view.HasFriend:
		w.Paragraph(w.T("Waiting for %s, with the clock stopped. The same line picks the game up:", v.friendName()), widget.Plain)
	default:
		w.Paragraph(w.T("Send this line to your friend, who gives it in a terminal:"), widget.Plain)
	}
	if view.JoinLine != "" {
		w.Paragraph("\n"+view.JoinLine+"\n", widget.Bold)
		w.Paragraph(w.T("Hold Shift to select it with the mouse. Whoever has it can join."), w.Theme.Faint)
	}
	if view.Problem != nil {
		w.Paragraph(w.Sentence(view.Problem), w.Theme.Warning)
	}
}

// leaveLink starts a game like the one that was played, at this keyboard.
func (v *View) leaveLink() {
	isKept := v.Flow.Remote().HasFriend && (!v.Flow.Remote().Record.Outcome.Over || v.Flow.Remote().Record.IsSecondGameDue())
	v.Flow.SwitchPlayer()
	if isKept {
		v.Shell.Say("You have left the link. H offers to pick the game up.")
	}
}

// followLink closes the window that waits for a friend who has come, and tells of a move on a tab that is not shown.
func (v *View) followLink() {
	view := v.Flow.Remote()
	if v.linkWindow != nil && (view == nil || view.IsConnected) {
		window := v.linkWindow
		v.linkWindow = nil
		window.Close()
	}
	// What was said of the link no longer holds, and would hide whose turn it is.
	if view != nil && view.IsConnected != v.wasConnected {
		v.wasConnected = view.IsConnected
		v.Shell.Say("")
	}
	if view == nil || len(view.Record.Moves) == v.seenPlies {
		return
	}
	v.seenPlies = len(view.Record.Moves)
	if !v.Shell.IsInFront(v.config.Descriptor.Name) {
		v.Shell.Say("%s has played: g goes back to the game.", v.friendName())
	}
}

func (v *View) friendName() string {
	const maxNameWidth = 16
	view := v.Flow.Remote()
	return text.Cut(view.Record.Seats[view.Side.Other()].Name, maxNameWidth)
}

// LinkStatus returns what the status line has to say of a game over the network, or "".
func (v *View) LinkStatus() string {
	if !v.Flow.IsRemoteInFront() {
		return ""
	}
	s, view := v.Shell, v.Flow.Remote()
	isOwn, isSecondDue := view.Asker == view.Side, view.Record.IsSecondGameDue()
	switch {
	case !view.HasFriend:
		return s.T("Waiting for your friend. G shows the line to send.")
	case !view.IsConnected && view.Problem != nil:
		return s.T("The link has been refused or cut: G says why.")
	case !view.IsConnected && view.Record.Outcome.Over && !isSecondDue:
		return s.T("%s has left. H shows what else there is to do.", v.friendName())
	case !view.IsConnected:
		return s.T("The link is down, and nothing is lost. Waiting for %s…", v.friendName())
	case view.Question == remote.Declined && isOwn:
		return s.T("%s has said no.", v.friendName())
	case view.Question == remote.NoQuestion || view.Question == remote.Declined:
		return ""
	case isOwn:
		return s.T("Waiting for %s to agree…", v.friendName())
	case view.Question == remote.TakeBack:
		return s.T("%s asks to take a move back. y agrees, and n says no.", v.friendName())
	case isSecondDue:
		return s.T("%s is ready for the second game: R starts it.", v.friendName())
	}
	return s.T("%s offers a rematch: R starts it.", v.friendName())
}

// answerKeys are not in a dialog, which would take a key that was meant for a move.
func (v *View) answerKeys() []keys.Binding {
	c := v.Flow
	disabled := keys.Unless(c.FriendsQuestion() == remote.TakeBack && c.Mode() == flow.Playing, keys.Hidden)
	return []keys.Binding{
		{Keys: "y", Label: "yes", Disabled: disabled, Handler: func() { c.Answer(true) }},
		{Keys: "n", Aliases: "Esc", Label: "no", Disabled: disabled, Handler: func() { c.Answer(false) }},
	}
}

func (v *View) writeQuestion(w *widget.Writer) {
	w.Paragraph(w.T("%s asks to take back their last move.", v.friendName()), widget.Plain)
	w.Keys(v.answerKeys(), 0, v.Shell.Dialogs.Press)
}
