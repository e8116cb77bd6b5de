package usage

import "time"

// maxGap is the longest time between two updates that is charged in full. After a longer one,
// this program was suspended or kept from running, and cannot tell what the other was doing.
const maxGap = 250 * time.Millisecond

// Meter adds up a program's time. It is to be updated about once a Tick, by one goroutine at a time.
type Meter struct {
	// IsStrict charges the time of all threads and processes. Otherwise the charge is at most the time that has passed.
	IsStrict bool

	processID int
	updated   time.Time
	// highest is the greatest total of a sample. A total can dip, since a sample is not taken in one instant.
	highest time.Duration
	// seen has the processor time of each process when it was last seen.
	seen map[int]time.Duration

	computing, asleep, elapsed time.Duration
}

// NewMeter returns the meter of a process. What it had used by an earlier sample, if there is one, is not charged.
func NewMeter(processID int, earlier Sample) *Meter {
	m := &Meter{processID: processID, updated: time.Now(), seen: map[int]time.Duration{}}
	m.spentSinceLast(earlier)
	return m
}

// IsOverdue reports whether an update has been missed.
func (m *Meter) IsOverdue() bool { return time.Since(m.updated) > 2*Tick }

// Update takes a sample, and charges what has been used since the last.
func (m *Meter) Update() Sample {
	sample := Read(m.processID)
	m.add(sample, time.Now())
	return sample
}

func (m *Meter) add(sample Sample, now time.Time) {
	gap, spent := now.Sub(m.updated), m.spentSinceLast(sample)
	m.updated = now
	if len(sample) == 0 {
		spent = gap
	}
	// A tick is still charged, so that a program that never answers is caught on the slowest machine too.
	if gap > maxGap {
		gap, spent = Tick, shorter(spent, Tick)
	}
	m.elapsed += gap
	m.computing += spent
	switch {
	case len(sample) == 0 || sample.IsRunning():
	case sample.hasState("D"):
		m.asleep += gap / 10 // It most likely waits for a busy disk, but may not do so for ever.
	default:
		m.asleep += gap
	}
}

func (m *Meter) spentSinceLast(sample Sample) time.Duration {
	var total, bySeen, forNew time.Duration
	for _, process := range sample {
		total += process.CPU + process.ReapedCPU
		before, wasSeen := m.seen[process.ID]
		if !wasSeen {
			forNew = Tick
		}
		bySeen += process.CPU - before
		m.seen[process.ID] = process.CPU
	}
	byTotal := longer(0, total-m.highest)
	m.highest = longer(m.highest, total)
	if !m.IsStrict {
		return byTotal
	}
	// The time of a child that nobody waits for leaves the total, and that of a brief one is never reported.
	return longer(byTotal, longer(bySeen, forNew))
}

// Reset forgets what has been charged.
func (m *Meter) Reset() { m.computing, m.asleep, m.elapsed = 0, 0, 0 }

// Continue is called when a program goes on after a pause, which is not charged as sleep.
func (m *Meter) Continue() {
	m.updated = time.Now()
	m.asleep, m.elapsed = 0, 0
}

// Charged returns the processor time since the last Reset.
func (m *Meter) Charged() time.Duration {
	if m.IsStrict {
		return m.computing
	}
	return shorter(m.computing, m.elapsed)
}

// Asleep returns the time since the last Reset in which the program has neither run nor waited for a processor.
func (m *Meter) Asleep() time.Duration { return m.asleep }

// SleepLimit returns how long a program may sleep when it is allowed some processor time.
func SleepLimit(allowed time.Duration) time.Duration { return 2*allowed + time.Second }

func shorter(a, b time.Duration) time.Duration {
	if a < b {
		return a
	}
	return b
}

func longer(a, b time.Duration) time.Duration {
	if a > b {
		return a
	}
	return b
}
