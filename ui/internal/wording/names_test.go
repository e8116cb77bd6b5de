package wording

import (
	"testing"

	"bergerie/ai/roster"
	"bergerie/board/games"
	"bergerie/ui/internal/lang"
)

func TestEveryPlayerIsKnownByTheNameThatIsShown(t *testing.T) {
	for _, game := range games.All() {
		names := roster.Names(game.Name)
		if len(names) != len(game.Machines)+1 {
			t.Errorf("%s has the players %v, and declares %v", game.Name, names, game.Machines)
		}
		for _, language := range []string{"en", "fr"} {
			words := lang.For(language)
			for _, name := range names {
				if got, found := game.BuiltIn(MachineName(&words, name)); !found || got != name {
					t.Errorf("%s is read as %s", MachineName(&words, name), got)
				}
			}
		}
	}
}
