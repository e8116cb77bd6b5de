package save

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"
)

// draftLife is far longer than any write, and than the gap between the clocks of a network's machines.
const draftLife = 24 * time.Hour

var (
	folders = []string{
		savesFolder, unfinishedFolder, archiveFolder, settingsFolder, progressFolder, scenariosFolder, worldsFolder, renamingsFolder,
		linksFolder,
	}
	draftName = regexp.MustCompile(`^` + regexp.QuoteMeta(draftPrefix) + `[0-9a-f]{16}$`)
)

// tidy puts right what earlier runs have left. It gives no error, since nothing depends on it and the next run tries again.
func (s Store) tidy() {
	for _, folder := range folders {
		dir := filepath.Join(s.Dir, folder)
		makePrivate(dir)
		RemoveOldDrafts(dir)
	}
	s.removeOrphanMarkers()
}

// makePrivate closes a folder that a release left readable by all. Any other mode, or a link, is the user's choice.
func makePrivate(dir string) {
	if info, err := os.Lstat(dir); err == nil && info.Mode() == fs.ModeDir|ordinary.folder {
		_ = os.Chmod(dir, private.folder)
	}
}

// RemoveOldDrafts removes what programs that were killed have left half written in a folder.
func RemoveOldDrafts(dir string) {
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		if !draftName.MatchString(file.Name()) {
			continue
		}
		if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > draftLife {
			_ = os.Remove(filepath.Join(dir, file.Name()))
		}
	}
}

// removeOrphanMarkers removes the markers of games that were set aside, and are gone.
func (s Store) removeOrphanMarkers() {
	dir := s.unfinishedDir()
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		if name := file.Name(); strings.HasPrefix(name, asidePrefix) && !exists(filepath.Join(dir, name[len(asidePrefix):])) {
			_ = os.Remove(filepath.Join(dir, name))
		}
	}
}
