package usage

import (
	"testing"
	"time"
)

// after returns a meter that has had some samples, each a period after the last.
func after(isStrict bool, period time.Duration, count int, sample func(step int) Sample) *Meter {
	m := NewMeter(0, nil)
	m.IsStrict = isStrict
	for step := 1; step <= count; step++ {
		m.add(sample(step), m.updated.Add(period))
	}
	return m
}

func ticks(count int) time.Duration { return time.Duration(count) * Tick }

func TestWhatAProgramIsCharged(t *testing.T) {
	one := func(state string, cpu func(step int) int) func(int) Sample {
		return func(step int) Sample { return Sample{{ID: 1, CPU: ticks(cpu(step)), states: state}} }
	}
	none := func(int) int { return 0 }
	fourCores := one("RRRR", func(step int) int { return 4 * step })
	for name, c := range map[string]struct {
		meter           *Meter
		charged, asleep int
	}{
		"a tenth of a core":         {after(false, Tick, 100, one("R", func(step int) int { return step / 10 })), 10, 0},
		"waiting for a core":        {after(false, Tick, 100, one("SR", none)), 0, 0},
		"asleep":                    {after(false, Tick, 100, one("S", none)), 0, 100},
		"waiting for a disk":        {after(false, Tick, 100, one("D", none)), 0, 10},
		"threads of a submission":   {after(true, Tick, 100, fourCores), 400, 0},
		"threads of another bot":    {after(false, Tick, 100, fourCores), 100, 0},
		"asleep in a suspension":    {after(false, time.Hour, 1, one("S", none)), 0, 1},
		"thinking in a suspension":  {after(true, time.Hour, 1, one("R", func(int) int { return 360000 })), 1, 0},
		"no samples":                {after(false, Tick, 100, func(int) Sample { return nil }), 100, 0},
		"no samples, and suspended": {after(false, time.Hour, 1, func(int) Sample { return nil }), 1, 0},
		"children that are too brief to be reported": {after(true, Tick, 100, func(step int) Sample {
			return Sample{{ID: 1, states: "S"}, {ID: 1 + step, states: "R"}}
		}), 100, 0},
		"children that nobody waits for": {after(true, Tick, 100, func(step int) Sample {
			return Sample{{ID: 1, states: "S"}, {ID: 2 + (step-1)/10, CPU: ticks(1 + (step-1)%10), states: "R"}}
		}), 100, 0},
		"a child that a sample misses": {after(false, ticks(10), 3, func(step int) Sample {
			return Sample{{ID: 1, states: "R"}, {ID: 2, CPU: ticks(5)}}[:1+step%2]
		}), 5, 0},
	} {
		if c.meter.Charged() != ticks(c.charged) || c.meter.Asleep() != ticks(c.asleep) {
			t.Errorf("%s: charged %v, asleep %v", name, c.meter.Charged(), c.meter.Asleep())
		}
	}
}
