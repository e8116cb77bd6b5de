// Package stopwatch measures the time of a game's clock, less any for which this program was suspended.
package stopwatch

import "time"

// Period is the longest that a stopwatch may be left unread.
const Period = 200 * time.Millisecond

// Stopwatch gives the time between its readings. Its zero value is ready.
type Stopwatch struct{ read time.Time }

// Lap returns the time since the last call. If that is far over a Period, the program was not running, and it returns a Period.
func (s *Stopwatch) Lap() time.Duration {
	now := time.Now()
	lap := now.Sub(s.read)
	s.read = now
	if lap > 3*Period {
		return Period
	}
	return lap
}
