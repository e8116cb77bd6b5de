package proof

import (
	"context"
	"runtime"
	"testing"

	"bergerie/ai/solve/internal/solvetest"
	"bergerie/ai/solve/internal/work"
	"bergerie/ai/solve/table"
	"bergerie/board"
	"bergerie/board/lamb"
)

func TestOneGraphHoldsTheShapesOfBothParities(t *testing.T) {
	ctx := context.Background()
	counted := TakeCensus(ctx, board.Size{Width: 12, Height: 12}, 6)
	g := newGraph(ctx, counted, 0)
	for parity, shapes := range counted.listings {
		shapes.each(ctx, func(s shape) {
			if parity == 1 {
				s = counted.family.mirrorShape(s)
			}
			if _, found := g[s.depths()].find(&s); !found {
				t.Fatalf("%b is missing, for parity %d", s, parity)
			}
		})
	}
}

func TestAWideProofIsSmallWithAnyNumberOfThreads(t *testing.T) {
	if testing.Short() {
		t.Skip("it proves a wide board twice")
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	p := solvetest.Start(t, 34, 34, 0, lamb.Lamb)
	prove := func() *Proof {
		ctx := context.Background()
		return Prove(ctx, TakeCensus(ctx, p.Size(), len(p.Wolves())), p.Size(), table.ScopeOf(&p).Phase, 1<<30, &work.Progress{})
	}
	alone := prove()
	runtime.GOMAXPROCS(4)
	shared := prove()
	if !alone.Covers(&p) || !shared.Covers(&p) || alone.Bytes() != shared.Bytes() || alone.Bytes() > 8<<20 {
		t.Errorf("got %v in %d bytes, and %v in %d", alone.Covers(&p), alone.Bytes(), shared.Covers(&p), shared.Bytes())
	}
}

func TestAColumnKeepsNumbersOfEveryWidth(t *testing.T) {
	for width := uint(0); width <= 32; width++ {
		numbers, unpacked := make([]uint32, 67), make([]uint32, 67)
		for i := range numbers {
			numbers[i] = uint32(board.Mix(uint64(i)) & (1<<width - 1))
		}
		c := newColumn(numbers)
		c.unpack(unpacked)
		for i, want := range numbers {
			if got := c.at(uint32(i)); got != want || unpacked[i] != want {
				t.Fatalf("width %d, number %d: got %d and %d, want %d", width, i, got, unpacked[i], want)
			}
		}
	}
}
