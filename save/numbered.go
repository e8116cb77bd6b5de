package save

import (
	"fmt"
	"path/filepath"
	"sort"
	"strconv"
	"strings"

	"bergerie/save/record"
)

// addNumbered stores a text in a new file, so that no two programs ever write to the same one.
// The file's number gives the order, since clocks can be coarse or set back.
func (s Store) addNumbered(folder, text string) error {
	name := fmt.Sprintf("%06d-%s%s", s.lastNumber(folder)+1, record.NewID(), extension)
	return writeFile(filepath.Join(s.Dir, folder, name), text, false)
}

// numbered lists the files of such a folder in order, without reading them.
func (s Store) numbered(folder string) []Entry {
	files := s.files(folder)
	sort.SliceStable(files, func(i, j int) bool { return leadingNumber(files[i].Name) < leadingNumber(files[j].Name) })
	return files
}

func (s Store) lastNumber(folder string) uint64 {
	files := s.numbered(folder)
	if len(files) == 0 {
		return 0
	}
	return leadingNumber(files[len(files)-1].Name)
}

// leadingNumber returns 0 for a file that was named by hand.
func leadingNumber(name string) uint64 {
	digits, _, _ := strings.Cut(name, "-")
	number, err := strconv.ParseUint(digits, 10, 63)
	if err != nil {
		return 0
	}
	return number
}
