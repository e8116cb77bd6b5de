//go:build linux

package bots

import (
	"errors"
	"path/filepath"
	"testing"

	"bergerie/ai/arena"
)

func TestAPastedPathIsNoCommand(t *testing.T) {
	for _, name := range []string{"g;true;x", "a=true"} {
		if _, err := Parse("lamb", filepath.Join(t.TempDir(), name)); !errors.Is(err, arena.ErrNoFile) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	for text, want := range map[string]string{"gone;true": "", "true -v": "bot", "4/B=true": "4/B", "My Bot=true": "My Bot"} {
		if bot, err := Parse("lamb", text); (err == nil) != (want != "") || err == nil && bot.Name != want {
			t.Errorf("%s: got %+v, %v", text, bot, err)
		}
	}
}
