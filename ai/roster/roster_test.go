package roster_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"bergerie/ai"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

func TestEveryNameGivesAPlayer(t *testing.T) {
	names := roster.Names(lamb.Name)
	if len(names) != roster.Levels+2 || names[0] != "random" || names[1] != "method" {
		t.Fatalf("names are %v", names)
	}
	game, err := lamb.NewGame(lamb.DefaultSetup(board.Size{Width: 6, Height: 6}))
	if err != nil {
		t.Fatal(err)
	}
	for i, name := range names {
		level := ints.Max(0, i-1)
		if got := roster.Level(name); got != level {
			t.Errorf("%s is level %d, want %d", name, got, level)
		}
		player, err := roster.New(lamb.Name, name, 1)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := ai.PlayOut(context.Background(), game.Start(), [2]ai.Player{player, player}, ai.NoLimit); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestUnknownNames(t *testing.T) {
	for _, name := range []string{"", "level0", "level01", "level", roster.LevelName(roster.Levels + 1)} {
		_, err := roster.New(lamb.Name, name, 1)
		if !errors.Is(err, roster.ErrPlayer) || !strings.Contains(err.Error(), "random, method, level1, level2") {
			t.Errorf("%q: got %v", name, err)
		}
		if level := roster.Level(name); level != 0 {
			t.Errorf("%q is level %d", name, level)
		}
	}
	if _, err := roster.New("chess", "random", 1); !errors.Is(err, roster.ErrGame) {
		t.Errorf("chess: got %v", err)
	}
}
