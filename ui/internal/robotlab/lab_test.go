package robotlab

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/robots"
	"bergerie/save"
)

// counter moves by a count that only it knows.
type counter struct {
	robots.Body
	acts int
}

func (*counter) Kind() string { return "counter" }

func (r *counter) Next(around robots.Surroundings, _ *board.Dice) (board.Cell, board.Reason) {
	r.acts++
	if free := around.FreeAround(r.Position()); len(free) > 0 {
		return free[r.acts%len(free)], ""
	}
	return r.Position(), ""
}

func init() {
	robots.Register(robots.Kind{Name: "counter", Glyph: 'c', New: func() robots.Robot { return &counter{} }})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func replay(t *testing.T, lab Lab, turn int) *Run {
	lab.Turn = turn
	run, err := lab.Replay(context.Background(), false, func(int) {})
	must(t, err)
	return run
}

func TestGoingBackAndForwardGivesTheSameRun(t *testing.T) {
	world, err := save.ParseScenario([]byte("size 7x7\nfriendly 1 1\nfriendly 7 7\ncrazy 3 3\ncounter 5 2"))
	must(t, err)
	lab, run, dice := New(world, "", 5), NewRun(world, 5), board.NewDice(1, 0)
	var seen []string
	for turn := 0; turn < 40; turn++ {
		change := Change{
			Cell: board.Cell{X: dice.Roll(7), Y: dice.Roll(7)}, Kind: dice.Roll(len(robots.Kinds())+1) - 1, Speed: dice.Roll(3),
		}
		must(t, change.Apply(world))
		lab = lab.With(Edit{turn, []Change{change}})
		seen = append(seen, save.ScenarioText(world))
		must(t, lab.Step(run))
	}
	stored, _, err := Parse(lab.Text())
	must(t, err)
	for back := range seen {
		run := replay(t, stored, back)
		for _, want := range seen[back:] {
			if got := save.ScenarioText(run.World); got != want {
				t.Fatalf("from turn %d, turn %d is\n%s\nand was\n%s", back, run.Turn, got, want)
			}
			must(t, stored.Step(run))
		}
	}
}

func TestAReplayStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	lab := Lab{start: "size 3x3", Turn: 1000}
	if _, err := lab.Replay(ctx, false, func(int) { cancel() }); err == nil {
		t.Error("it went on")
	}
}

func TestTheSampleOfFormat1StillOpens(t *testing.T) {
	sample, err := os.ReadFile("../../../save/testdata/format1/worlds/yard.txt")
	must(t, err)
	lab, _, err := Parse(string(sample))
	must(t, err)
	const want = "size 6x4\nworld torus\nhurried 4 1 east 1\nfixed 3 2 east 1\npolite 6 4 north 0\n"
	if got := save.ScenarioText(replay(t, lab, lab.Turn).World); got != want || lab.Name != "la cour d'été" ||
		lab.Text() != string(sample) {
		t.Errorf("got\n%s\nfrom\n%s", got, lab.Text())
	}
	for _, c := range [][3]string{
		{"format 1", "format 2", "this version"}, {"turn 3", "turn -3", "this version"}, {"put fixed 2", "put lazy 2", "line 7"},
		{"clear 2 2", "clear 7 2", "line 10"}, {"north", "up", "line 12"}, {"edit 0\n", "", "line 6"},
		{"hurried 1", "hurried 9", "line 16"},
	} {
		if _, _, err := Parse(strings.Replace(string(sample), c[0], c[1], 1)); !strings.Contains(fmt.Sprint(err), c[2]) {
			t.Errorf("%q: got %v", c[1], err)
		}
	}
}

func TestARowHasNoGaps(t *testing.T) {
	for i := 0; i < 15*15; i++ {
		from, to := board.Cell{X: 7, Y: 7}, board.Cell{X: i % 15, Y: i / 15}
		row := Row(from, to)
		for j := 1; j < len(row); j++ {
			if ints.Abs(row[j].X-row[j-1].X)+ints.Abs(row[j].Y-row[j-1].Y) != 1 {
				t.Fatalf("%v has a gap", row)
			}
		}
		if row[0] != from || row[len(row)-1] != to {
			t.Fatalf("%v does not end at %v", row, to)
		}
	}
}
