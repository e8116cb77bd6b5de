package record

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"bergerie/board"
)

// ErrTimeControl is the reason why a text is not a time control.
const ErrTimeControl board.Message = "%q is not a clock: write the minutes (0.1 to 180), then the seconds added for each move (0 to 180), as in 3+2"

// TimeControl is the time that each side has. Its zero value is no clock.
type TimeControl struct{ Base, Increment time.Duration }

var timeControlText = regexp.MustCompile(`^(\d{0,3}(?:\.\d{1,3})?) ?(?:\+ ?(\d{1,3}(?:\.\d{1,3})?))?$`)

// ParseTimeControl reads "3+2", "0.5+1", "0,5+1" or "10". An empty text, and "off", are no clock.
func ParseTimeControl(text string) (TimeControl, error) {
	plain := strings.ReplaceAll(strings.Join(strings.Fields(text), " "), ",", ".")
	if plain == "" || strings.EqualFold(plain, "off") {
		return TimeControl{}, nil
	}
	var control TimeControl
	if parts := timeControlText.FindStringSubmatch(plain); parts != nil {
		control.Base, _ = time.ParseDuration("0" + parts[1] + "m") // These are numbers.
		control.Increment, _ = time.ParseDuration("0" + parts[2] + "s")
	}
	if control.Base < time.Minute/10 || control.Base > 180*time.Minute || control.Increment > 180*time.Second {
		return TimeControl{}, ErrTimeControl.With(board.Excerpt(text))
	}
	return control, nil
}

// IsOn reports whether there is a clock.
func (c TimeControl) IsOn() bool { return c.Base > 0 }

// String returns what ParseTimeControl reads, and "" for no clock.
func (c TimeControl) String() string {
	if !c.IsOn() {
		return ""
	}
	return thousandths(c.Base, time.Minute) + "+" + thousandths(c.Increment, time.Second)
}

// thousandths writes a time in some unit, with as few decimals as it needs, and three at most.
func thousandths(duration, unit time.Duration) string {
	count := duration / (unit / 1000)
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%03d", count/1000, count%1000), "0"), ".")
}

// freePlies are each side's first move, for which the clock does not run.
const freePlies = 2

// IsClockStarted reports whether the time of the side to move is being counted.
func (r Record) IsClockStarted() bool {
	return r.Clock.IsOn() && len(r.Moves) >= freePlies && !r.Outcome.Over
}

// TimeLeft returns the time of the side to move, and that of the other.
func (r Record) TimeLeft() (toMove, other time.Duration) {
	toMove, other = r.Clock.Base, r.Clock.Base
	if count := len(r.Times); count >= freePlies {
		toMove, other = r.Times[count-2], r.Times[count-1]
	}
	if toMove < r.Spent || r.Outcome.Why == board.OutOfTime {
		return 0, other
	}
	return toMove - r.Spent, other
}

// HasFlagFallen reports whether the side to move has used all its time.
func (r Record) HasFlagFallen() bool {
	left, _ := r.TimeLeft()
	return r.IsClockStarted() && left == 0
}

// WithMove returns the record with one more move, and the time that it leaves. It appends to the list of moves, which
// may be shared, and the caller sets the outcome.
func (r Record) WithMove(move string) Record {
	if left, _ := r.TimeLeft(); r.Clock.IsOn() {
		if len(r.Moves) >= freePlies {
			left += r.Clock.Increment
		}
		r.Times = append(r.Times[:len(r.Times):len(r.Times)], left.Truncate(time.Millisecond))
	}
	r.Moves, r.Spent = append(r.Moves, move), 0
	return r
}

// UpTo returns the record of the first moves, with their times and comments. It shares memory, and the caller sets the outcome.
func (r Record) UpTo(plies int) Record {
	r.Moves = r.Moves[:plies]
	if len(r.Times) > plies {
		r.Times = r.Times[:plies]
	}
	for n := len(r.Comments); n > 0 && r.Comments[n-1].Ply > plies; n-- {
		r.Comments = r.Comments[:n-1]
	}
	return r
}

// timeComment is PGN's form for the time that a move leaves.
var timeComment = regexp.MustCompile(`^\[%clk (\d{1,4}):(\d\d):(\d\d(?:\.\d{1,3})?)\]$`)

// StoredComments returns the comments as a file holds them: each move's time comes first.
func (r Record) StoredComments() []Comment {
	if !r.Clock.IsOn() {
		return r.Comments
	}
	var all []Comment
	comments := r.Comments
	for i, left := range r.UpTo(len(r.Moves)).Times {
		for ; len(comments) > 0 && comments[0].Ply <= i; comments = comments[1:] {
			all = append(all, comments[0])
		}
		text := fmt.Sprintf("[%%clk %d:%02d:%02d.%03d]", left/time.Hour, left/time.Minute%60, left/time.Second%60, left.Milliseconds()%1000)
		all = append(all, Comment{Ply: i + 1, Text: text})
	}
	return append(all, comments...)
}

// The tags of a clock. They are read from among the extra ones, since a record of an
// earlier release may use the same names for something else, and then keeps them.
const (
	clockTag     = "Clock"
	spentTag     = "ClockSpent"
	outOfTimeTag = "OutOfTime"
)

func (r Record) clockTags() []board.Tag {
	tags := []board.Tag{{Name: clockTag, Value: r.Clock.String()}}
	if r.Spent > 0 && r.Clock.IsOn() {
		tags = append(tags, board.Tag{Name: spentTag, Value: thousandths(r.Spent, time.Second)})
	}
	if r.Outcome.Why == board.OutOfTime {
		tags = append(tags, board.Tag{Name: outOfTimeTag, Value: r.Game.Sides()[r.Outcome.Winner.Other()]})
	}
	return tags
}

// readClockTags returns a warning, or nil.
func (r *Record) readClockTags() error {
	clock, err := ParseTimeControl(board.Lookup(r.Extra, clockTag))
	if err != nil || !clock.IsOn() {
		return nil //nolint:nilerr // the tag stays among the extra ones
	}
	r.Clock = clock
	r.takeExtra(clockTag)
	if text := r.takeExtra(spentTag); text != "" {
		r.Spent, err = time.ParseDuration(text + "s")
		if err != nil || r.Spent < 0 {
			r.Spent, err = 0, errTagValue.With(board.Excerpt(text), spentTag)
		}
	}
	if loser := r.takeExtra(outOfTimeTag); loser != "" && err == nil {
		err = r.readLoser(outOfTimeTag, loser, board.OutOfTime)
	}
	return err
}

// takeExtra removes a tag from the extra ones, and returns its value.
func (r *Record) takeExtra(name string) string {
	value := board.Lookup(r.Extra, name)
	var kept []board.Tag
	for _, tag := range r.Extra {
		if !strings.EqualFold(tag.Name, name) {
			kept = append(kept, tag)
		}
	}
	r.Extra = kept
	return value
}

// readTimes takes the times out of the comments. A move that has none has taken no time.
func (r *Record) readTimes() {
	if !r.Clock.IsOn() {
		return
	}
	given := map[int]time.Duration{}
	var others []Comment
	for _, comment := range r.Comments {
		parts := timeComment.FindStringSubmatch(comment.Text)
		if parts == nil || comment.Ply == 0 {
			others = append(others, comment)
			continue
		}
		given[comment.Ply], _ = time.ParseDuration(parts[1] + "h" + parts[2] + "m" + parts[3] + "s") // These are numbers.
	}
	r.Comments = others
	for ply := 1; ply <= len(r.Moves); ply++ {
		left, isGiven := given[ply]
		if !isGiven && ply > freePlies {
			left = r.Times[ply-3]
		} else if !isGiven {
			left = r.Clock.Base
		}
		r.Times = append(r.Times, left)
	}
}
