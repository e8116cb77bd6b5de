package slayer

import (
	"sort"

	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/ints"
)

const (
	// candidates is how many of the most pressing vampires are tried as the target.
	candidates = 16
	// rollOuts is the number of imagined futures for each candidate in a round.
	rollOuts = 6
	// planEvery is the most turns that a plan is kept.
	planEvery = 4
	// horizon is the most turns that a future is played for.
	horizon = 150
	// crowd is the population above which futures cost too much, and the planner intercepts.
	crowd = 150
)

// chase goes after one vampire until Buffy has killed any, and then intercepts.
type chase struct {
	vampire int
	turn    int // the last in which it was asked
	active  bool
}

// holds reports whether the chase is still on. Buffy is not asked where to go in a
// turn in which she kills, and only a kill renumbers the vampires.
func (c *chase) holds(f *buffy.Field) bool { return c.active && f.Turn() <= c.turn+1 }

func (c *chase) Aim(f *buffy.Field) board.Cell {
	if c.active = c.holds(f); !c.active {
		return intercept{}.Aim(f)
	}
	c.turn = f.Turn()
	return meetingPoint(f, c.vampire)
}

// planner picks its target by playing out futures with dice of its own.
type planner struct {
	dice        board.Dice
	plan, trial chase
	planned     int // the turn of the plan
	future      buffy.Field
	futureDice  board.Dice
	options     []option
}

type option struct{ rank, merit int }

// byMerit sorts the best first.
type byMerit []option

func (o byMerit) Len() int      { return len(o) }
func (o byMerit) Swap(i, j int) { o[i], o[j] = o[j], o[i] }
func (o byMerit) Less(i, j int) bool {
	return o[i].merit > o[j].merit || o[i].merit == o[j].merit && o[i].rank < o[j].rank
}

func newPlanner(dice board.Dice) buffy.Strategy { return &planner{dice: dice} }

func (p *planner) Aim(f *buffy.Field) board.Cell {
	humans, vampires := f.Count(buffy.Human), f.Count(buffy.Vampire)
	if humans == 0 || vampires == 1 || humans+vampires > crowd {
		return intercept{}.Aim(f)
	}
	if !p.plan.holds(f) || f.Turn() >= p.planned+planEvery {
		p.plan, p.planned = chase{vampire: p.chooseTarget(f), turn: f.Turn(), active: true}, f.Turn()
	}
	return p.plan.Aim(f)
}

// chooseTarget plays rounds of futures, and drops the worse half of the candidates after each.
func (p *planner) chooseTarget(f *buffy.Field) int {
	p.options = p.options[:0]
	for vampire := 0; vampire < f.Count(buffy.Vampire); vampire++ {
		p.options = append(p.options, option{rank: rank(f, vampire)})
	}
	sort.Sort(byMerit(p.options))
	options := p.options[:ints.Min(len(p.options), candidates)]
	for ; len(options) > 1; options = options[:(len(options)+1)/2] {
		for i := 0; i < rollOuts; i++ {
			// All candidates meet the same luck, so that it is they that are compared.
			luck := board.NewDice(p.dice.Uint64(), 0)
			for j := range options {
				options[j].merit += p.playOut(f, options[j].rank&vampireMask, luck)
			}
		}
		sort.Sort(byMerit(options))
	}
	return options[0].rank & vampireMask
}

func (p *planner) playOut(f *buffy.Field, target int, luck board.Dice) int {
	future := &p.future
	future.CopyFrom(f)
	p.trial, p.futureDice = chase{vampire: target, turn: f.Turn(), active: true}, luck
	for !future.Over() && future.Count(buffy.Human) > 0 && future.Turn() < f.Turn()+horizon {
		future.Step(&p.trial, &p.futureDice)
	}
	humans := future.Count(buffy.Human)
	return humans + ints.Sign(humans) // the first survivor counts double
}
