package save

import (
	"os"
	"path/filepath"
	"testing"

	"bergerie/board/lamb"
)

func TestALookTakesRemarksButNoStrayText(t *testing.T) {
	store := Store{t.TempDir()}
	path := store.settingsPath("look")
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	for text, sound := range map[string]bool{
		"My look\n[Language \"fr\"]\n[Theme \"\"]\n# [Theme \"light\"]": true,
		"[Language \"fr\"]\nlight":                                      false,
		"light":                                                         false,
	} {
		must(t, os.WriteFile(path, []byte(text), 0o644))
		if look, err := store.Look(); (err == nil) != sound || sound && look != (Look{Language: "fr"}) {
			t.Errorf("%q: got %+v, %v", text, look, err)
		}
	}
}

func TestWarningsOfMistakesAreRemembered(t *testing.T) {
	expect := func(store Store, want bool) {
		t.Helper()
		if on, err := store.WarnsOfMistakes(); on != want || err != nil {
			t.Errorf("got %v, %v", on, err)
		}
	}
	expect(Store{"testdata/format1"}, true)
	store := Store{t.TempDir()}
	expect(store, false)
	for _, on := range []bool{true, false} {
		must(t, store.RememberWarnsOfMistakes(on))
		expect(store, on)
	}
	must(t, os.WriteFile(store.settingsPath(coachSettings), []byte("[WarnOfMistakes maybe]"), 0o644))
	if store.RememberWarnsOfMistakes(true) == nil {
		t.Error("a damaged file was overwritten")
	}
}

func TestFormat1OfTheSettingsOpensWhole(t *testing.T) {
	store := Store{"testdata/format1"}
	if look, err := store.Look(); err != nil || look != (Look{"fr", "light", "ascii"}) {
		t.Errorf("got %+v, %v", look, err)
	}
	last, err := store.LastSetup(lamb.Name)
	if err != nil || last.Game.Start().String() != "10x12:b12,d12,f12,h12:e1:wolves" || last.Seats[1].Machine != "level3" {
		t.Errorf("got %+v, %v", last, err)
	}
}
