package task

import (
	"time"

	"bergerie/board/ints"
)

var delayMilliseconds = [...]int{2000, 1000, 500, 250, 125, 60, 30, 10}

// Pace is how fast something runs by itself. Its zero value is two steps a second.
type Pace int

const defaultNotch = 2

// Delay returns the time between two steps.
func (p Pace) Delay() time.Duration {
	return time.Duration(delayMilliseconds[p+defaultNotch]) * time.Millisecond
}

// Change speeds up by some notches, or slows down if they are negative.
func (p *Pace) Change(notches int) {
	*p = Pace(ints.Clamp(int(*p)+notches, -defaultNotch, len(delayMilliseconds)-1-defaultNotch))
}

// Notch returns the pace as a number from 1 to max.
func (p Pace) Notch() (notch, max int) { return int(p) + defaultNotch + 1, len(delayMilliseconds) }
