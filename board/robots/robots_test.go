package robots

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"bergerie/board"
)

func newWorld(t testing.TB, width, height int, wraps bool) World {
	world, err := New(board.Size{Width: width, Height: height}, wraps)
	if err != nil {
		t.Fatal(err)
	}
	return world
}

// drawn reads a world from rows of glyphs, with spaces between the rows.
func drawn(t *testing.T, picture string, wraps bool) World {
	rows := strings.Fields(picture)
	world := newWorld(t, len(rows[0]), len(rows), wraps)
	for y, row := range rows {
		for x, glyph := range row {
			for _, kind := range kinds {
				if robot := kind.New(); kind.Glyph == glyph {
					robot.PutAt(board.Cell{X: x, Y: y})
					if world.Add(robot) != nil {
						t.Fatal("cannot add", kind.Name)
					}
				}
			}
		}
	}
	return world
}

func picture(world World) string {
	rows := make([]string, world.Size().Height)
	for y := range rows {
		for x := 0; x < world.Size().Width; x++ {
			glyph := '.'
			if id := world.At(board.Cell{X: x, Y: y}); id != 0 {
				glyph = kinds[KindOf(world.Robot(id))].Glyph
			}
			rows[y] += string(glyph)
		}
	}
	return strings.Join(rows, " ")
}

func TestEachKindOnDrawnWorlds(t *testing.T) {
	const closed, torus = false, true
	for _, c := range []struct {
		before  string
		wraps   bool
		turns   int
		after   string
		heading Heading // of the first robot that is not fixed
	}{
		{"P.. ... ...", closed, 3, "... ..P ...", South},
		{"... ... ..P", closed, 1, "... ... .P.", West},
		{"P.. ... ...", torus, 4, ".P. ... ...", East},
		{"P... ..#.", closed, 5, ".P.. ..#.", East},
		{"P... .... ...#", torus, 1, "P... .... ...#", East},
		{"P . .", torus, 2, "P . .", East},
		{"... ... ..!", closed, 1, "... ..! ...", North},
		{"..! ... ...", closed, 1, ".!. ... ...", West},
		{"... .!# ...", closed, 1, ".!. ..# ...", North},
		{"##. #!# .#.", closed, 1, "##! #.# .#.", East},
		{"### #!# ###", closed, 3, "### #!# ###", East},
		{"!!. ...", closed, 1, "..! !..", South},
		{"### #?# ##.", closed, 1, "### #.# ##?", East},
		{"?## ### ##.", torus, 1, ".## ### ##?", East},
		{"&.... ..... ....#", closed, 2, "..... ..... ..&.#", East},
		{"&.... ..... ...#.", torus, 1, "..... ..... ...#&", East},
		{"... &.# ...", closed, 2, "..& ..# ...", East},
		{"... .&. ...", closed, 2, "... .&. ...", East},
		{"?P !& ##", torus, 3, "?P !& ##", East},
	} {
		world := Run(drawn(t, c.before, c.wraps), c.turns, new(board.Dice), func(d Deed) {
			if d.Fault != nil || d.Why == "" {
				t.Errorf("%s: %+v", c.before, d)
			}
		})
		first := 0
		for world.Robots()[first].Kind() == "fixed" {
			first++
		}
		if got := world.Robots()[first].Heading(); picture(world) != c.after || got != c.heading {
			t.Errorf("%s: got %s facing %v, want %s facing %v", c.before, picture(world), got, c.after, c.heading)
		}
	}
}

func TestEveryKindStaysInAWorldOfOneCell(t *testing.T) {
	for _, kind := range kinds {
		for _, wraps := range []bool{false, true} {
			Run(drawn(t, string(kind.Glyph), wraps), 2, new(board.Dice), func(d Deed) {
				if d.Fault != nil || d.To != (board.Cell{}) {
					t.Errorf("%s: %+v", kind.Name, d)
				}
			})
		}
	}
}

func TestSpeedIsTheNumberOfActs(t *testing.T) {
	for speed, want := range map[int]int{0: 0, 3: 3, 50: MaxSpeed} {
		world := drawn(t, "!...........", false)
		world.Robot(1).SetSpeed(speed)
		if got := Run(world, 1, new(board.Dice), nil).Robot(1).Position().X; got != want {
			t.Errorf("speed %d: got to %d", speed, got)
		}
	}
}

func TestAFriendIsChangedWhenMetGivenUpOrRemoved(t *testing.T) {
	world, dice := drawn(t, "&#..#", false), new(board.Dice)
	visitor := world.Robot(1).(*friendly)
	visitor.friend = 2
	Run(world, 1+maxFailedSteps-1, dice, nil)
	if visitor.Friend() != 3 {
		t.Fatalf("after meeting 2 and seven more tries, the friend is %d", visitor.Friend())
	}
	Run(world, 1, dice, nil)
	if visitor.Friend() != 2 {
		t.Fatalf("after eight steps that got no closer, the friend is %d", visitor.Friend())
	}
	world.Remove(2)
	Run(world, 1, dice, nil)
	if visitor.Friend() != 3 || picture(world) != ".&..#" {
		t.Errorf("got %s, friend %d", picture(world), visitor.Friend())
	}
}

type rogue struct {
	fixed
	misbehave func(*rogue, Surroundings) board.Cell
}

func (r *rogue) Next(around Surroundings, _ *board.Dice) (board.Cell, board.Reason) {
	return r.misbehave(r, around), ""
}

func TestARobotThatMisbehavesIsReportedAndTheRestGoOn(t *testing.T) {
	ask := func(x int) func(*rogue, Surroundings) board.Cell {
		return func(*rogue, Surroundings) board.Cell { return board.Cell{X: x} }
	}
	for _, c := range []struct {
		misbehave func(*rogue, Surroundings) board.Cell
		fault     error
	}{
		{ask(-1), ErrOutside}, {ask(1), ErrTaken}, {ask(4), ErrTooFar},
		{func(r *rogue, _ Surroundings) board.Cell { r.MoveBy(board.Cell{X: 4}); return r.Position() }, ErrTooFar},
		{func(r *rogue, _ Surroundings) board.Cell { r.MoveBy(board.Cell{X: 4}); panic("oops") }, ErrPanic},
		{func(r *rogue, around Surroundings) board.Cell { around.(World).Remove(1); return r.Position() }, ErrPanic},
	} {
		world, bad := drawn(t, ".#!....", false), &rogue{misbehave: c.misbehave}
		var faults []error
		if err := world.Add(bad); err != nil {
			t.Fatal(err)
		}
		Run(world, 1, new(board.Dice), func(d Deed) { faults = append(faults, d.Fault) })
		if picture(world) != "##.!..." || bad.Position() != (board.Cell{}) || !errors.Is(faults[2], c.fault) {
			t.Errorf("got %s and %v, want %v", picture(world), faults, c.fault)
		}
	}
}

func TestNoRobotIsLostSharesACellOrLeavesTheWorld(t *testing.T) {
	seeds := 300
	if testing.Short() {
		seeds = 20
	}
	for seed := 0; seed < seeds; seed++ {
		dice := board.NewDice(uint64(seed), 0)
		width, height, counts := 1+dice.Roll(7), 1+dice.Roll(7), make([]int, len(kinds))
		world, err := NewShaped(board.Size{Width: width, Height: height}, shapes[seed%len(shapes)])
		if err != nil {
			t.Fatal(err)
		}
		total := dice.Roll(width*height + 1)
		for i := 0; i < total; i++ {
			counts[dice.Roll(len(kinds))]++
		}
		if err := Scatter(world, counts, &dice); err != nil {
			t.Fatal(err)
		}
		for _, robot := range world.Robots() {
			robot.SetSpeed(dice.Roll(4))
		}
		Run(world, 10, &dice, func(d Deed) {
			seen := map[board.Cell]bool{}
			for _, robot := range world.Robots() {
				if at := robot.Position(); world.Size().Contains(at) && world.Robot(world.At(at)) == robot {
					seen[at] = true
				}
			}
			if len(seen) != total || d.Fault != nil || !reflect.DeepEqual(world.FreeAround(d.To), plainFreeAround(world, d.To)) {
				t.Fatalf("seed %d: %s after %+v", seed, picture(world), d)
			}
		})
	}
}

func plainFreeAround(world World, centre board.Cell) []board.Cell {
	free, size := []board.Cell{}, world.Size()
	for i := 0; i < size.Width*size.Height; i++ {
		if cell := (board.Cell{X: i % size.Width, Y: i / size.Width}); world.At(cell) == 0 && world.Distance(centre, cell) <= 2 {
			free = append(free, cell)
		}
	}
	return free
}

func TestLimits(t *testing.T) {
	if _, err := New(board.Size{Width: 1001, Height: 1}, true); !errors.Is(err, ErrWorldSize) {
		t.Errorf("got %v", err)
	}
	for _, counts := range [][]int{{5, 5}, {-1}} {
		if world := newWorld(t, 3, 3, false); !errors.Is(Scatter(world, counts, new(board.Dice)), ErrCrowd) || world.Count() > 0 {
			t.Errorf("%v was taken", counts)
		}
	}
}

// example_test.go compiles and runs the files that the manual prints.
func TestTheManualPrintsWholeFiles(t *testing.T) {
	manual, err := os.ReadFile("../../docs/robots.md")
	if err != nil {
		t.Fatal(err)
	}
	files := []string{"testdata/bouncy/bouncy.go", "testdata/cylinder/cylinder.go"}
	blocks := strings.Split(string(manual), "```go\n")[1:]
	if len(blocks) != len(files) {
		t.Fatalf("the manual has %d examples", len(blocks))
	}
	for i, file := range files {
		code, err := os.ReadFile(file)
		if printed, _, _ := strings.Cut(blocks[i], "```"); err != nil || printed != string(code) {
			t.Errorf("example %d is not %s (%v)", i+1, file, err)
		}
	}
}

// BenchmarkTurn has equal numbers of the five kinds. The first case is the baseline.
func BenchmarkTurn(b *testing.B) {
	for _, c := range [][2]int{{316, 10_000}, {1000, 10_000}, {1000, MaxRobots}} {
		world, dice, each := newWorld(b, c[0], c[0], true), board.NewDice(1, 0), c[1]/5
		if err := Scatter(world, []int{each, each, each, each, each}, &dice); err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprintf("%d_on_%s", c[1], world.Size()), func(b *testing.B) { Run(world, b.N, &dice, nil) })
	}
}
