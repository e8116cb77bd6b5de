package duelview

import (
	"bergerie/ai/remote"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/save"
	"bergerie/save/record"
	"bergerie/save/score"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/keys"
	"bergerie/ui/internal/widget"
	"bergerie/ui/internal/wording"
)

const (
	errResigned  board.Message = "%s has resigned"
	errOutOfTime board.Message = "%s has run out of time"
	errForfeited board.Message = "%s forfeits"
)

// Banner returns who won, once the game is over; and why, if the panels are hidden.
func (v *View) Banner() string {
	switch {
	case !v.Flow.Record().Outcome.Over:
		return ""
	case v.Shell.FullScreen():
		return v.Shell.T("%s: %v.", v.headline(), v.cause())
	}
	return v.headline()
}

// headline speaks to a human who has just played a machine, or a friend at another.
func (v *View) headline() string {
	rec := v.Flow.Record()
	opponent, isAlone := machineSide(rec.Seats)
	if v.Flow.IsRemoteInFront() {
		opponent, isAlone = v.Flow.Remote().Side.Other(), true
	}
	switch {
	case !v.Flow.HasJustEnded() || !isAlone || rec.Outcome.Draw:
		return v.winner()
	case rec.Outcome.WonBy(opponent):
		return v.Shell.T("You lose")
	}
	return v.Shell.T("You win")
}

func (v *View) winner() string {
	outcome := v.Flow.Record().Outcome
	if outcome.Draw {
		return v.Shell.T("Draw")
	}
	return v.Shell.T(v.config.Descriptor.Sides[outcome.Winner].Wins)
}

// cause names the side that resigned or forfeited, since "the opponent" could be read as either.
func (v *View) cause() error {
	rec := v.Flow.Record()
	switch loser := wording.Holder(v.Shell, rec.Seats[rec.Outcome.Winner.Other()]); rec.Outcome.Why {
	case board.Resignation:
		return errResigned.With(loser)
	case board.OutOfTime:
		return errOutOfTime.With(loser)
	case board.Forfeit:
		return errForfeited.With(loser)
	}
	return rec.Outcome.Why
}

func (v *View) verdict() string { return v.Shell.T("%s: %v.", v.winner(), v.cause()) }

// machineSide returns the machine's side, if a human plays a machine.
func machineSide(seats [2]record.Seat) (board.Side, bool) {
	if seats[0].IsHuman() {
		return 1, !seats[1].IsHuman()
	}
	return 0, seats[1].IsHuman()
}

func (v *View) asksToSave() bool {
	return v.Flow.HasJustEnded() && !v.isSaveAnswered && !v.Flow.Record().IsSecondGameDue()
}

func (v *View) saveAnswers() []keys.Binding {
	disabled := keys.Unless(v.asksToSave(), keys.Hidden)
	return []keys.Binding{
		{Keys: "s", Aliases: "y o", Label: "yes", Disabled: disabled, Handler: v.askName},
		{Keys: "Esc", Label: "no", Disabled: disabled, Handler: func() { v.isSaveAnswered = true }},
	}
}

// offers returns what may come after a game, in the order shown. Their bindings stand elsewhere.
func (v *View) offers() []keys.Binding {
	again := v.againKeys()
	last := keys.Binding{Keys: "v", Label: "replay"}
	if v.Flow.Record().Outcome.Why == board.Resignation && !save.IsOverNetwork(v.Flow.Record()) {
		last = keys.Binding{Keys: "e", Label: "undo"}
	}
	more := []keys.Binding{last, {Keys: "H", Label: "what next"}, {Keys: "n", Label: "new game"}}
	room := keys.BarSize
	if v.asksToSave() {
		room -= len(v.saveAnswers())
	}
	return keys.Bar(keys.Join(again[:2], v.config.Offers, again[2:], more), room)
}

// readScore reads the player's results once a game of theirs has ended, and so is in the archive.
func (v *View) readScore() {
	s, rec := v.Shell, v.Flow.Record()
	if !v.Flow.Mode().IsRealGame() || v.Flow.HasJustEnded() && v.scoredGame == rec.ID {
		return
	}
	if v.scoredGame == rec.ID {
		v.takenBackGame = rec.ID
	}
	v.score, v.scoredGame = nil, ""
	name, seat := s.Player(), rec.Seats[v.Flow.PlayersSide(rec.Seats)]
	if !v.Flow.HasJustEnded() || !seat.IsHuman() || !record.IsSameName(seat.Name, name) {
		return
	}
	v.scoredGame = rec.ID
	s.Runner.Read(func() func() {
		player := score.Of(name, s.Store.Archive(), roster.Level)
		return func() {
			if v.scoredGame == rec.ID {
				v.score = &player
			}
		}
	})
}

// Announcement implements shell.Announcer.
func (v *View) Announcement() (title string, write func(*widget.Writer)) {
	if v.Flow.FriendsQuestion() == remote.TakeBack {
		return v.Shell.T("Take a move back?"), v.writeQuestion
	}
	if v.Flow.Mode() != flow.Over {
		return "", nil
	}
	return v.headline(), v.writeEnding
}

func (v *View) writeEnding(w *widget.Writer) {
	w.Paragraph(w.Sentence(v.cause()), widget.Plain)
	v.writeFault(w)
	if rec := v.Flow.Record(); rec.Match.Game > 0 {
		w.Paragraph(wording.MatchSummary(w, rec), widget.Bold)
	}
	if rec := v.Flow.Record(); v.scoredGame != "" && (v.takenBackGame == rec.ID || save.HasEndedBefore(rec)) {
		w.Paragraph(w.T("Only its first result counts."), w.Theme.Faint)
	}
	if v.score != nil {
		w.Paragraph(wording.ScoreLine(w, score.Learner{Player: *v.score}), w.Theme.Faint)
	} else if v.scoredGame != "" {
		w.Line("", widget.Plain) // The card must not jump when the score has been read.
	}
	if v.asksToSave() {
		w.Print(w.T("Save it?"), widget.Bold)
		w.Keys(v.saveAnswers(), 0, v.Shell.Dialogs.Press)
		w.Line("", widget.Plain)
	}
	w.Keys(v.offers(), (w.Width+1)/2, v.Shell.Dialogs.Press)
}

// writeFault says what a bot did wrong. Of a game that was loaded, only its last comment knows.
func (v *View) writeFault(w *widget.Writer) {
	rec := v.Flow.Record()
	comments := commentsAt(rec, len(rec.Moves))
	switch {
	case v.Flow.Fault() != nil:
		w.Paragraph(w.Sentence(v.Flow.Fault()), w.Theme.Warning)
		w.Paragraph(v.howToRetry(), w.Theme.Faint)
	case rec.Outcome.Why == board.Forfeit && len(comments) > 0:
		w.Paragraph(comments[len(comments)-1].Text, w.Theme.Warning)
	}
}

// againKeys returns the bindings that start another game like the one that is over.
func (v *View) againKeys() []keys.Binding {
	c := v.Flow
	rematch := keys.Binding{
		Keys: "R", Label: "rematch", Description: "rematch, or a match's second game; an exercise again",
		Disabled: c.Refusal(flow.Rematch), Handler: c.Rematch,
	}
	if c.Mode().IsExercise() {
		rematch.Label = "try again"
	}
	if c.Record().IsSecondGameDue() {
		rematch.Label = "second game"
	}
	seats := c.Record().Seats
	disabled := keys.First(c.Refusal(flow.Rematch), c.Refusal(flow.ChangePlayers))
	harder, hasHarder := v.withNextLevel(seats)
	return keys.Grouped(keys.Game,
		rematch,
		keys.Binding{
			Keys: "U", Label: "next level", Description: "after a game: another, against the next level",
			Disabled: keys.First(disabled, keys.Unless(hasHarder, "There is no next level to play against.")),
			Handler:  func() { v.playAgain(harder) },
		},
		keys.Binding{
			Keys: "O", Label: "other side", Description: "after a game: another, on the other side", Disabled: disabled,
			Handler: func() { v.playAgain([2]record.Seat{seats[1], seats[0]}) },
		},
	)
}

// withNextLevel gives a human's opponent the next stronger player of the game.
func (v *View) withNextLevel(seats [2]record.Seat) ([2]record.Seat, bool) {
	side, isAgainstMachine := machineSide(seats)
	names := roster.Names(v.config.Descriptor.Name)
	next := dialog.IndexOf(names, seats[side].Machine) + 1
	// A player that stands before the first level is no level itself.
	if first := dialog.IndexOf(names, roster.LevelName(1)); next > 0 && next < first {
		next = first
	}
	if !isAgainstMachine || next == 0 || next == len(names) {
		return seats, false
	}
	seats[side].Machine = names[next]
	return seats, true
}

func (v *View) playAgain(seats [2]record.Seat) {
	v.Flow.SetSeats(seats)
	v.Remember()
	v.Flow.Rematch()
}

func (v *View) confirmResignation() {
	c := v.Flow
	question := v.Shell.T("%s, resign this game? It counts as a loss.", wording.Holder(v.Shell, c.Record().Seats[c.UserSide()]))
	v.Shell.Dialogs.Confirm("Resign", question, c.Resign)
}
