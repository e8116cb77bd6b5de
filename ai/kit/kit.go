// Package kit carries the C++ kit of the war game, and makes bots of students' submissions.
//
// A class is a folder or an archive, whose entrants are collected (collect.go) under the names that Moodle gives them
// (moodle.go). A submission (submission.go) has its sources read once, into memory (read.go).
//
// A build chooses the part that each file plays (plan.go, source.go), copies them to a new folder beside the kit's files
// (stage.go), compiles each (unit.go, conversions.go, precompiled.go) and links them (build.go). The compiler
// (compiler.go) runs within limits (run.go), and what it says is made fit for the student (messages.go).
package kit

import (
	"os"
	"path/filepath"
	"sort"

	"bergerie/board"
)

const errTaken board.Message = "%s already exists, and nothing is overwritten"

// Write puts the kit in a folder, which it makes if need be. If one of its files is
// there with another content, it writes nothing.
func Write(dir string) error {
	var missing []string
	for _, name := range sortedNames(files) {
		path := filepath.Join(dir, name)
		if _, err := os.Lstat(path); err != nil {
			missing = append(missing, name)
		} else if !holds(path, files[name]) {
			return errTaken.With(path)
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for _, name := range missing {
		if err := create(filepath.Join(dir, name), files[name]); err != nil {
			return err
		}
	}
	return nil
}

func holds(path, text string) bool {
	info, err := os.Stat(path)
	if err != nil || info.Size() != int64(len(text)) {
		return false
	}
	content, err := os.ReadFile(path)
	return err == nil && string(content) == text
}

// create writes a file that must be new, and the folders above it.
func create(path, text string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	closeErr := file.Close()
	if err != nil {
		return err
	}
	return closeErr
}

func sortedNames(texts map[string]string) []string {
	var names []string
	for name := range texts {
		names = append(names, name)
	}
	sort.Strings(names)
	return names
}
