package save

import (
	"os"
	"path/filepath"
	"testing"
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
