package main

import (
	"strings"
	"testing"
)

func TestStatsDependOnTheSeedAndNotOnThreads(t *testing.T) {
	one := bergerie("", "buffy stats --runs 200 --seed 3 --json --threads 1").
		expect(t, 0, `"runs": 200`, `"successes"`, `"rate"`, `"low"`, `"high"`, `"seed": 3`)
	if five := bergerie("", "buffy stats --runs 200 --seed 3 --json --threads 5"); five.out != one.out || one.out[0] != '{' {
		t.Errorf("%s\n%s", one.out, five.out)
	}
}

func TestStatsSweepEveryCombination(t *testing.T) {
	csv := bergerie("", "buffy stats --runs 5 --size 9 --vampires 0,2 --humans 10..35:10 --strategy nearest,intercept --csv --seed 1")
	csv.expect(t, 0, "\n9x9,0,30,intercept,5,5,1.000000,")
	if strings.Count(csv.out, "\n") != 1+2*3*2 {
		t.Errorf("got %s", csv.out)
	}
	bergerie("", "buffy stats --runs 5 --size 1x1 --humans 0").expect(t, 0, "0.0%")
}

func TestBuffyRefusesWhatIsBeyondItsLimits(t *testing.T) {
	for flags, cause := range map[string]string{
		"--size 1001x5": "1 to 1000", "--humans 99991": "100000", "--strategy luck": "planner", "stats --runs 0": "from 1",
		"stats --humans 5..1": "10..100:10", "stats --humans 0..9223372036854775807": "10000 combinations",
		"stats --vampires 1..200 --humans 1..200": "10000 combinations",
	} {
		bergerie("", "buffy "+flags).expect(t, exitUsage, cause)
	}
}
