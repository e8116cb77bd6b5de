package tournament

import (
	"context"
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"bergerie/ai/arena"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/games"
)

// MaxEntrants is the most players that a tournament takes.
const MaxEntrants = 200

// ErrEntrants is the reason for too few players or too many.
const ErrEntrants board.Message = "name the game (%s), and then 2 to %d players"

// ErrGauntlet is the reason for a gauntlet whose player is not entered.
const ErrGauntlet board.Message = "--gauntlet names %q, which is not one of the players: %s"

// entry is an entrant, and where it comes from.
type entry struct {
	*arena.Entrant
	// retryPlayer is the entrant as the retry command takes it, or "" if there is no program to ask.
	retryPlayer string
	// hash changes with the command or the sources. It is "" for a built-in player.
	hash string
	// submitted is nil for a built-in player and for a command.
	submitted *submitted
}

// enter lists the class and then the other players. It compiles nothing.
func (t *Tournament) enter(ctx context.Context) error {
	game, stored := t.Deal(0).Name(), t.storedPlayers()
	players := make([]roster.Player, len(t.Players))
	for i, text := range t.Players {
		var err error
		players[i], err = stored.parse(game, text)
		if err != nil {
			return err
		}
	}
	if err := t.enterClass(ctx, game, players, stored); err != nil {
		return err
	}
	if t.checked != nil {
		t.Gauntlet = t.add(submissionEntry(t.checked.Name, *t.checked))
	}
	if count := len(t.entries) + len(players) + len(t.Entrants); count < 2 || count > MaxEntrants {
		return ErrEntrants.With(strings.Join(games.Names(), ", "), MaxEntrants)
	}
	for _, player := range players {
		if player.Form == roster.Submission {
			t.add(submissionEntry(player.Name, player.Sources))
			continue
		}
		entrant, err := player.Entrant()
		if err != nil {
			return err
		}
		t.add(newEntry(game, entrant))
	}
	for _, entrant := range t.Entrants {
		t.add(newEntry(game, entrant))
	}
	return t.findGauntlet(game)
}

// findGauntlet gives Gauntlet the spelling of the entrant that it names.
func (t *Tournament) findGauntlet(game string) error {
	if t.Gauntlet == "" || t.placeOf(t.Gauntlet) >= 0 {
		return nil
	}
	wanted := norm.NFC.String(t.Gauntlet)
	if builtIn, err := roster.Parse(game, wanted, roster.BuiltIn); err == nil {
		wanted = builtIn.Name
	}
	var matches []string
	for _, name := range t.Names() {
		if strings.EqualFold(norm.NFC.String(name), wanted) {
			matches = append(matches, name)
		}
	}
	if len(matches) != 1 {
		return ErrGauntlet.With(board.Excerpt(t.Gauntlet), strings.Join(t.Names(), ", "))
	}
	t.Gauntlet = matches[0]
	return nil
}

func newEntry(game string, entrant *arena.Entrant) entry {
	command := entrant.CommandLine()
	if command == "" {
		return entry{Entrant: entrant}
	}
	// A path must stay one word even once its file is gone.
	retried := command
	if words := entrant.Command(); len(words) == 1 && words[0] == command {
		retried = arena.ShellLine(words)
	}
	// The name must not be taken for a flag, a path, a command or a built-in player.
	name := fileWord(entrant.Name)
	if roster.IsBuiltIn(game, name) {
		name = "bot"
	}
	return entry{Entrant: entrant, retryPlayer: name + "=" + retried, hash: hashOf([]byte(command))}
}

// add enters a player, with a number after its name if that is taken. It returns the name.
func (t *Tournament) add(e entry) string {
	renamed := *e.Entrant
	for number := 2; t.placeOf(renamed.Name) >= 0; number++ {
		renamed.Name = fmt.Sprint(e.Name, "#", number)
	}
	e.Entrant = &renamed
	t.entries = append(t.entries, e)
	return e.Name
}

// placeOf returns the place of a name in the list of entries, or -1.
func (t *Tournament) placeOf(name string) int {
	for place, e := range t.entries {
		if e.Name == name {
			return place
		}
	}
	return -1
}

// storedPlayers holds the players of the plans in a folder that is resumed. They keep their names, even
// those that a new tournament refuses, such as a bot called ia2.
type storedPlayers []plannedPlayer

func (t *Tournament) storedPlayers() (stored storedPlayers) {
	if !t.Resume {
		return nil
	}
	plans, _ := readPlans(t.Records) // Opening the folder meets any error again, and reports it.
	for _, p := range plans {
		stored = append(stored, p.Entrants...)
	}
	return stored
}

// has reports whether a plan holds a player with a hash, under a name or under that name with a number.
func (s storedPlayers) has(name, hash string) bool {
	for _, player := range s {
		if player.Hash == hash && (player.Name == name || strings.HasPrefix(player.Name, name+"#")) {
			return true
		}
	}
	return false
}

func (s storedPlayers) parse(game, text string) (roster.Player, error) {
	if name, command, found := strings.Cut(text, "="); found && s.has(name, hashOf([]byte(command))) {
		return roster.Player{Form: roster.NamedBot, Name: name, Command: command}, nil
	}
	return roster.Parse(game, text, roster.BuiltIn|roster.NamedBot|roster.NamedSubmission)
}
