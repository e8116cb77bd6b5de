package memory

import "testing"

func TestTheBudgetIsNeverAboveTheCeiling(t *testing.T) {
	if got, allowed := Set(unlimited), Set(0); got != allowed || allowed != systemCeiling().bytes {
		t.Errorf("got %d, and %d by default", got, allowed)
	}
}

func TestSearchesShareTheirPart(t *testing.T) {
	defer Set(0)
	Set(160 * mib)
	if !TakeForSearch(6*mib) || TakeForSearch(6*mib) {
		t.Error("want room for one table of 6 MiB, and not two")
	}
	ReturnFromSearch(6 * mib)
	if !TakeForSearch(10 * mib) {
		t.Error("the table was not given back")
	}
	ReturnFromSearch(10 * mib)
	if alone, searching := ForSolvers(false), ForSolvers(true); alone != 136*mib || searching != 116*mib {
		t.Errorf("solvers get %d, and %d beside searches", alone, searching)
	}
}

func TestTheHeapGrowsLessAsItFills(t *testing.T) {
	for _, c := range []struct {
		held        int64
		usual, want int
	}{{0, 100, 100}, {0, 50, 50}, {168, -1, 57}, {168, 100, 57}, {296, 100, 5}} {
		if got := growthPercent(320*mib, c.held*mib, c.usual); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
