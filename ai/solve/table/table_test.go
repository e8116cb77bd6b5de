package table

import (
	"context"
	"reflect"
	"runtime"
	"testing"

	"bergerie/ai/solve/internal/solvetest"
	"bergerie/ai/solve/internal/work"
	"bergerie/board"
	"bergerie/board/lamb"
)

func TestThreadsDoNotChangeATable(t *testing.T) {
	var tables [2]*Values
	scope := Scope{Size: board.Size{Width: 7, Height: 7}, Wolves: 4, Squares: 25}
	for i, threads := range []int{1, 7} {
		before := runtime.GOMAXPROCS(threads)
		tables[i] = BuildValues(context.Background(), scope, &work.Progress{})
		runtime.GOMAXPROCS(before)
	}
	if !reflect.DeepEqual(tables[0].entries, tables[1].entries) {
		t.Error("the tables differ")
	}
}

func TestThreadsDoNotChangeTheWinners(t *testing.T) {
	p := solvetest.Start(t, 7, 7, 4, lamb.Lamb)
	var found [2]*Winners
	for i, threads := range []int{1, 7} {
		before := runtime.GOMAXPROCS(threads)
		found[i] = BuildWinners(context.Background(), ScopeOf(&p), &work.Progress{})
		runtime.GOMAXPROCS(before)
	}
	if !reflect.DeepEqual(found[0].entries, found[1].entries) {
		t.Error("the winners differ")
	}
}

func TestSpansSurviveSplitsAndKeepToTheirMemory(t *testing.T) {
	const pages = 11
	spans := newSpanTable(pages * spanPageBytes)
	spanOf := func(n uint64) span { return span{int(n % maxSpan), int(n / 7 % maxSpan)} }
	count := uint64(0)
	for count <= pages*pageLength && spans.put(maxSpanKey-count, spanOf(count)) {
		count++
	}
	if spans.pages != pages || count < pages*pageLength/3 {
		t.Fatalf("%d spans in %d pages", count, spans.pages)
	}
	for n := uint64(0); n < count; n++ {
		if got := spans.get(maxSpanKey - n); got != spanOf(n) {
			t.Fatalf("span %d: got %v", n, got)
		}
	}
}
