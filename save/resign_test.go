package save

import (
	"os"
	"testing"

	"bergerie/board"
	"bergerie/board/lamb"
)

func resignationTo(winner board.Side) board.Outcome {
	return board.Outcome{Over: true, Winner: winner, Why: board.Resignation}
}

func resignedSample(t testing.TB) string {
	data, err := os.ReadFile("testdata/format1/resigned.txt")
	must(t, err)
	return string(data)
}

func TestFormat1WithAResignationOpensWhole(t *testing.T) {
	record := parse(t, resignedSample(t))
	if record.Text() != resignedSample(t) || record.Outcome != resignationTo(lamb.Wolves) || len(record.Warnings)+len(record.Extra) > 0 {
		t.Errorf("got %+v, written as %s", record, record.Text())
	}
}

func TestAResignationThatIsTakenBackIsScoredOnce(t *testing.T) {
	store := Store{t.TempDir()}
	keeper, record := store.Keeper(""), game(t, "a", "c1-b2")
	must(t, keeper.Keep(record))
	record.Outcome = resignationTo(lamb.Wolves)
	keeper.Write(record)
	if journal, err := Read(keeper.path()); err != nil || journal.Outcome != record.Outcome {
		t.Errorf("the journal holds %+v, %v", journal, err)
	}
	for _, ending := range []board.Outcome{resignationTo(lamb.Wolves), resignationTo(lamb.Lamb)} {
		record.Outcome = ending
		must(t, keeper.Keep(record))
		if unfinished := store.Unfinished(); len(unfinished) > 0 {
			t.Errorf("after resigning: %+v", unfinished)
		}
		record.Outcome = board.Outcome{}
		must(t, keeper.Keep(record))
		if unfinished := store.Unfinished(); len(unfinished) != 1 || unfinished[0].Outcome.Over || len(unfinished[0].Warnings) > 0 {
			t.Errorf("after taking it back: %+v", unfinished)
		}
	}
	must(t, keeper.Keep(game(t, "a", lambWins)))
	if archive := store.Archive(); len(archive) != 1 || archive[0].Outcome != resignationTo(lamb.Wolves) {
		t.Errorf("got %+v", archive)
	}
}
