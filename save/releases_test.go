package save

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

// Each release's own program wrote the files under testdata/releases. Never change them.
func TestWhatEachReleaseWroteOpensWhole(t *testing.T) {
	for _, release := range []string{"fc0c75d", "3af4afe"} {
		paths, err := filepath.Glob(filepath.Join("testdata", "releases", release, "*", "*"+extension))
		if err != nil || len(paths) != 3 {
			t.Fatalf("%s: found %q, %v", release, paths, err)
		}
		for _, path := range paths {
			stored, err := os.ReadFile(path)
			must(t, err)
			played, err := Read(path)
			must(t, err)
			if len(played.Warnings) > 0 || !reflect.DeepEqual(strings.Fields(played.Text()), strings.Fields(string(stored))) {
				t.Errorf("%s is read with %v, and written back as\n%s", path, played.Warnings, played.Text())
			}
		}
	}
}
