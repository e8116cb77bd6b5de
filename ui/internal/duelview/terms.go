package duelview

import (
	"bergerie/save/record"
	"bergerie/ui/internal/dialog"
	"bergerie/ui/internal/flow"
)

// termsFields are the fields that choose a clock and a match.
type termsFields struct {
	clock *dialog.Entry
	match *dialog.Choice
}

func (v *View) newTermsFields() termsFields {
	s, terms, chosen := v.Shell, v.Flow.Terms(), 0
	if terms.IsMatch {
		chosen = 1
	}
	return termsFields{
		clock: s.Dialogs.NewEntry("Clock", terms.Clock.String(), "none, or such as 3+2"),
		match: s.Dialogs.NewChoice("Games", s.All("one", "a match of two"), chosen),
	}
}

func (f termsFields) read() (flow.Terms, error) {
	clock, err := record.ParseTimeControl(f.clock.Value())
	return flow.Terms{Clock: clock, IsMatch: f.match.Chosen() == 1}, err
}

// NewGameForm opens the form for a new game: a game's own fields, and then the clock and the match. start begins the game.
func (v *View) NewGameForm(fields []dialog.Field, start func() error) {
	terms := v.newTermsFields()
	v.Shell.Dialogs.Form("New game", append(fields, terms.clock, terms.match), func() error {
		before := v.Flow.Terms()
		chosen, err := terms.read()
		if err != nil {
			return err
		}
		v.Flow.SetTerms(chosen)
		if err := start(); err != nil {
			v.Flow.SetTerms(before)
			return err
		}
		return nil
	})
}
