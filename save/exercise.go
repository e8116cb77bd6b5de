package save

import (
	"os"
	"strings"
	"time"

	"bergerie/board"
	"bergerie/save/internal/textfile"
	"bergerie/save/record"
)

// DateLayout is how the date of a daily puzzle is written.
const DateLayout = "2006-01-02"

const (
	errExerciseKind board.Message = "the file must have exactly one of the tags Lesson, Puzzle, Challenge and Daily"
	errDate         board.Message = "%q is not a date: write it like 2026-12-31"
)

// ParseDate reads the date of a daily puzzle. It gives that day's noon, since the first day's midnight would be the zero time.
func ParseDate(text string) (time.Time, error) {
	date, err := time.Parse(DateLayout, strings.TrimSpace(text))
	if err != nil {
		return time.Time{}, errDate.With(board.Excerpt(text))
	}
	return date.Add(12 * time.Hour), nil
}

// Exercise is a lesson that someone has done, an attempt at a puzzle, a challenge won, or a daily puzzle solved on its day.
type Exercise struct {
	Name string
	// All but one of these are empty. Daily is a date.
	Lesson, Puzzle, Challenge, Daily string
	// InPar is of a challenge, and Solved of a puzzle.
	InPar  bool
	Solved bool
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
		{Name: "Challenge", Value: strings.TrimSpace(e.Challenge)}, {Name: "Daily", Value: strings.TrimSpace(e.Daily)},
	}
	if e.Challenge != "" {
		tags = append(tags, record.YesOrNoTag("InPar", e.InPar))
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

func exerciseOf(tags []board.Tag) (exercise Exercise, err error) {
	exercise = Exercise{
		Name: board.Lookup(tags, "Name"), Lesson: board.Lookup(tags, "Lesson"), Puzzle: board.Lookup(tags, "Puzzle"),
		Challenge: board.Lookup(tags, "Challenge"), Daily: board.Lookup(tags, "Daily"),
	}
	switch {
	case exercise.Name == "":
		err = record.ErrNoTag.With("Name")
	case exercise.kinds() != 1:
		err = errExerciseKind
	case exercise.Challenge != "":
		exercise.InPar, err = record.ReadYesOrNo(tags, "InPar")
	case exercise.Daily != "":
		_, err = ParseDate(exercise.Daily)
	case exercise.Puzzle != "":
		exercise.Solved, err = record.ReadYesOrNo(tags, "Solved")
		if err == nil && board.Lookup(tags, "Helped") != "" {
			exercise.Helped, err = record.ReadYesOrNo(tags, "Helped")
		}
	}
	if err != nil {
		return Exercise{}, err
	}
	return exercise, nil
}

// kinds counts the kinds of exercise that the file claims to be.
func (e Exercise) kinds() int {
	count := 0
	for _, value := range []string{e.Lesson, e.Puzzle, e.Challenge, e.Daily} {
		if value != "" {
			count++
		}
	}
	return count
}
