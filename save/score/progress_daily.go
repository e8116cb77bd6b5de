package score

import (
	"time"

	"bergerie/board/ints"
	"bergerie/save"
)

// day numbers the dates of the calendar, so that neither a time zone nor summer time can break a streak.
type day int64

func dayOf(date time.Time) day {
	const secondsPerDay = 24 * 60 * 60
	year, month, dayOfMonth := date.Date()
	return day(time.Date(year, month, dayOfMonth, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

// NoteDaily stores that someone has solved the puzzle of a date, on that date and without help.
func NoteDaily(store save.Store, name string, date time.Time) error {
	return store.AddExercise(save.Exercise{Name: human(name).DisplayName(), Daily: date.Format(save.DateLayout)})
}

// HasSolvedDaily reports whether the puzzle of a date was solved on that date.
func (p Progress) HasSolvedDaily(date time.Time) bool { return p.days[dayOf(date)] }

// DailyStreakOn counts the days in a row whose puzzles were solved, up to a date. The streak
// still stands while that date's own puzzle is yet to be solved.
func (p Progress) DailyStreakOn(date time.Time) int {
	last := dayOf(date)
	if !p.days[last] {
		last--
	}
	return p.streakUpTo(last)
}

func (p Progress) streakUpTo(last day) int {
	count := 0
	for ; p.days[last]; last-- {
		count++
	}
	return count
}

func (p *Progress) countDays(today time.Time) {
	p.Dailies = len(p.days)
	p.DailyStreak = p.DailyStreakOn(today)
	for last := range p.days {
		if !p.days[last+1] {
			p.BestDailyStreak = ints.Max(p.BestDailyStreak, p.streakUpTo(last))
		}
	}
}
