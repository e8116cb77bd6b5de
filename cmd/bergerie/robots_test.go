package main

import "testing"

func TestRobotsRunPrintsTheFinalWorld(t *testing.T) {
	put := newHome(t)
	file := put("yard.txt", "size 3x2\npressé 1 2\nfixed 1 1 north")
	bergerie("", "robots run --steps 3", file).expect(t, 0, "#^. !^\n. . .\n", "Turns: 3.")
	bergerie("", "robots run --steps 3 --json", file).
		expect(t, 0, `"steps": 3`, "\"kind\": \"hurried\",\n      \"x\": 3,\n      \"y\": 1,\n      \"heading\": \"north\"")
	bergerie("", "robots run --steps 1", put("bad.txt", "size 3x2\nfixed 4 1")).expect(t, exitFailed, "bad.txt: line 2")
	bergerie("", "robots run", file).expect(t, exitUsage, "steps")
	first := bergerie("", "robots run square --steps 50 --seed 2").expect(t, 0)
	if first != bergerie("", "robots run square --steps 50 --seed 2") {
		t.Error("the seed does not repeat the run")
	}
}
