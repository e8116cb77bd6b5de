package main

import "testing"

func TestOpponentsAreCheckedBeforeTheScreenOpens(t *testing.T) {
	bergerie("", "--opponent mine=/no/such/bot").expect(t, 1, "cannot be started")
	bergerie("", "--opponent method --level 2").expect(t, 2, "not both")
	bergerie("", "--opponent ia1").expect(t, 2, "is not a player")
	bergerie("", "war --opponent ia1=true").expect(t, 2, "another name")
	bergerie("", "war --opponent =true").expect(t, 2, "write NAME=COMMAND")
	bergerie("", "war --against ia2").expect(t, 2, "with --play none")
	bergerie("", "war --move-time 0s").expect(t, 2, "1ms to 1h")
}

func TestReplayPrintsAFoldersGamesWithNoTerminal(t *testing.T) {
	dir := t.TempDir()
	bergerie("", "replay", dir).expect(t, 1, "holds no record")
	bergerie("", "tournament lamb random level1 --games 2 --records", dir).expect(t, 0)
	bergerie("", "replay", dir).expect(t, 0, "1  random - level1", "2  level1 - random")
	bergerie("", "tournament lamb a=false b=false --games 1 --records", dir).expect(t, 0)
	bergerie("", "replay", dir).expect(t, 0, "both forfeit")
}
