package record

import (
	"strings"
	"time"

	"bergerie/board"
)

const (
	warnDate     board.Message = "%q is not a date: write it like 2026-12-25"
	warnTwoDates board.Message = "the date %q can be read in two ways: write %s or %s"
)

const isoDate = "2006-01-02"

// dateMarks lets one layout stand for every way to part the fields of a date.
var dateMarks = strings.NewReplacer("/", " ", ".", " ", "-", " ", ",", " ")

var (
	plainDates = []string{"2006 1 2", "20060102", "2 January 2006", "2 Jan 2006", "January 2 2006", "Jan 2 2006"}
	clocks     = []string{"", " 15:04", " 15:04:05", "T15:04", "T15:04:05", " 3:04 PM", " 3:04:05 PM"}
	zonedDates = []string{time.RFC3339, "2006-01-02 15:04:05Z07:00", "2006-01-02T15:04Z07:00", "Mon, 2 Jan 2006 15:04:05 -0700"}
)

// parseDate takes the day first or the month first only if the other order gives no other date.
func parseDate(value string) (time.Time, error) {
	text := strings.ToUpper(value)
	for _, layout := range zonedDates {
		if date, err := time.Parse(layout, text); err == nil && isWritable(date) {
			return date, nil
		}
	}
	text = strings.Join(strings.Fields(dateMarks.Replace(frenchMonths.Replace(text))), " ")
	if strings.Trim(text, "? ") == "" {
		return time.Time{}, nil // This is how PGN writes an unknown date.
	}
	for _, layout := range plainDates {
		if date, ok := parseWithClock(layout, text); ok {
			return date, nil
		}
	}
	dayFirst, isDayFirst := parseWithClock("2 1 2006", text)
	monthFirst, isMonthFirst := parseWithClock("1 2 2006", text)
	switch {
	case isDayFirst && isMonthFirst && !dayFirst.Equal(monthFirst):
		return time.Time{}, warnTwoDates.With(board.Excerpt(value), dayFirst.Format(isoDate), monthFirst.Format(isoDate))
	case isDayFirst:
		return dayFirst, nil
	case isMonthFirst:
		return monthFirst, nil
	}
	return time.Time{}, warnDate.With(board.Excerpt(value))
}

// isWritable rules out a zone that package time reads, and then writes as one that it does not.
func isWritable(date time.Time) bool {
	const day = 24 * 60 * 60
	_, offset := date.Zone()
	return -day < offset && offset < day
}

func parseWithClock(layout, text string) (date time.Time, ok bool) {
	for _, clock := range clocks {
		if date, err := time.Parse(layout+clock, text); err == nil {
			return date, true
		}
	}
	return time.Time{}, false
}
