package save

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sort"
	"strings"
	"sync"
)

// List reads the records of any folder, such as a tournament's, in the order of their files' names.
func List(dir string) []Entry {
	entries := Store{Dir: dir}.list("")
	sort.Slice(entries, func(i, j int) bool { return entries[i].Name < entries[j].Name })
	return entries
}

// files lists a folder. One that cannot be read is listed as a damaged file.
func (s Store) files(folder string) []Entry {
	dir := filepath.Join(s.Dir, folder)
	files, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return []Entry{{Path: dir, Name: folder, Err: errFile.With(dir, plain(err))}}
	}
	var entries []Entry
	for _, file := range files {
		if name := file.Name(); name[0] != '.' && !file.IsDir() {
			entries = append(entries, Entry{Path: filepath.Join(dir, name), Name: strings.TrimSuffix(name, extension)})
		}
	}
	return entries
}

func (s Store) list(folder string) []Entry {
	entries, threads := s.files(folder), runtime.GOMAXPROCS(0)
	var readers sync.WaitGroup
	for thread := 0; thread < threads; thread++ {
		readers.Add(1)
		go func(first int) {
			defer readers.Done()
			for i := first; i < len(entries); i += threads {
				entries[i].load()
			}
		}(thread)
	}
	readers.Wait()
	// Entries are large: it is their places that get sorted.
	order := make([]*Entry, len(entries))
	for i := range entries {
		order[i] = &entries[i]
	}
	sort.Slice(order, func(i, j int) bool { return order[i].isLaterThan(order[j]) })
	sorted := make([]Entry, len(entries))
	for i, entry := range order {
		sorted[i] = *entry
	}
	return sorted
}

func (e *Entry) isLaterThan(other *Entry) bool {
	switch {
	case !e.Date.Equal(other.Date):
		return e.Date.After(other.Date)
	case !e.Modified.Equal(other.Modified):
		return e.Modified.After(other.Modified)
	}
	return e.Name < other.Name
}

func (e *Entry) load() {
	info, err := os.Stat(e.Path)
	switch {
	case e.Err != nil:
		return
	case err != nil:
		e.Err = errFile.With(e.Path, plain(err))
		return
	case !info.Mode().IsRegular():
		e.Err = errFile.With(e.Path, errBinary) // a pipe would never answer
	default:
		e.Record, e.Err = Read(e.Path)
	}
	e.Plies, e.Moves, e.Comments, e.Modified = len(e.Moves), nil, nil, info.ModTime()
	if e.Date.IsZero() {
		e.Date = e.Modified
	}
}
