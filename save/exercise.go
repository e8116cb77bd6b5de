package save

import (
	"fmt"
	"os"
	"path/filepath"
	"sort"
	"strconv"
	"strings"

	"bergerie/board"
	"bergerie/save/internal/textfile"
	"bergerie/save/record"
)

const errLessonOrPuzzle board.Message = "the file must have either the tag Lesson or the tag Puzzle"

// Exercise is a lesson that someone has done, or an attempt at a puzzle.
type Exercise struct {
	Name string
	// One of Lesson and Puzzle is empty.
	Lesson, Puzzle string
	Solved         bool
	// Helped marks the moment at which help was taken with a puzzle.
	Helped bool
	// The rest is set by Exercises. Err says why the file is damaged, and names it.
	Path     string
	Err      error
	Warnings []error
}

// AddExercise stores an exercise in a new file, so that no two programs ever write to the same one.
// The file's number gives the order, since clocks can be coarse or set back.
func (s Store) AddExercise(exercise Exercise) error {
	tags := exercise.tags()
	if _, err := exerciseOf(tags); err != nil {
		return err
	}
	var last uint64
	for _, file := range s.files(progressFolder) {
		if number := leadingNumber(file.Name); number > last {
			last = number
		}
	}
	name := fmt.Sprintf("%06d-%s%s", last+1, record.NewID(), extension)
	return writeFile(filepath.Join(s.Dir, progressFolder, name), record.TagsText(tags...), false)
}

// Exercises lists everyone's exercises, earliest first.
func (s Store) Exercises() []Exercise {
	files := s.files(progressFolder)
	sort.SliceStable(files, func(i, j int) bool { return leadingNumber(files[i].Name) < leadingNumber(files[j].Name) })
	var exercises []Exercise
	for _, file := range files {
		exercise, err := readExercise(file.Path)
		exercise.Path = file.Path
		if file.Err != nil {
			exercise.Err = file.Err
		} else if err != nil {
			exercise.Err = errFile.With(file.Path, err)
		}
		exercises = append(exercises, exercise)
	}
	return exercises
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

func (e Exercise) tags() []board.Tag {
	tags := []board.Tag{
		{Name: "Name", Value: strings.TrimSpace(e.Name)},
		{Name: "Lesson", Value: strings.TrimSpace(e.Lesson)}, {Name: "Puzzle", Value: strings.TrimSpace(e.Puzzle)},
	}
	if e.Puzzle != "" {
		tags = append(tags, record.YesOrNoTag("Solved", e.Solved))
	}
	if e.Helped {
		tags = append(tags, record.YesOrNoTag("Helped", true))
	}
	return tags
}

func readExercise(path string) (Exercise, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return Exercise{}, textfile.ErrBinary // A pipe would never answer.
	}
	tags, warnings, err := readTags(path)
	if err != nil {
		return Exercise{}, err
	}
	exercise, err := exerciseOf(tags)
	if err != nil {
		return Exercise{}, textfile.Explain(err, warnings)
	}
	exercise.Warnings = warnings
	return exercise, nil
}

func exerciseOf(tags []board.Tag) (Exercise, error) {
	exercise := Exercise{Name: board.Lookup(tags, "Name"), Lesson: board.Lookup(tags, "Lesson"), Puzzle: board.Lookup(tags, "Puzzle")}
	switch {
	case exercise.Name == "":
		return Exercise{}, record.ErrNoTag.With("Name")
	case (exercise.Lesson == "") == (exercise.Puzzle == ""):
		return Exercise{}, errLessonOrPuzzle
	case exercise.Lesson != "":
		return exercise, nil
	}
	solved, err := record.ReadYesOrNo(tags, "Solved")
	if err != nil {
		return Exercise{}, err
	}
	exercise.Solved = solved
	if board.Lookup(tags, "Helped") != "" {
		exercise.Helped, err = record.ReadYesOrNo(tags, "Helped")
	}
	return exercise, err
}
