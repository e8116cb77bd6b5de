package save

import (
	"os"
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

// AddExercise stores an exercise after the others.
func (s Store) AddExercise(exercise Exercise) error {
	tags := exercise.tags()
	if _, err := exerciseOf(tags); err != nil {
		return err
	}
	return s.addNumbered(progressFolder, record.TagsText(tags...))
}

// Exercises lists everyone's exercises, earliest first, under their present names.
func (s Store) Exercises() []Exercise {
	renamings, _ := s.Renamings() // The archive reports any damage.
	var exercises []Exercise
	for _, file := range s.numbered(progressFolder) {
		exercise, err := readExercise(file.Path)
		exercise.Path = file.Path
		exercise.Name = renamings.nameAfter(exercise.Name, leadingNumber(file.Name))
		if file.Err != nil {
			exercise.Err = file.Err
		} else if err != nil {
			exercise.Err = errFile.With(file.Path, err)
		}
		exercises = append(exercises, exercise)
	}
	return exercises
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
