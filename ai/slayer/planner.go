package slayer

import (
	"sort"

	"bergerie/board"
	"bergerie/board/buffy"
	"bergerie/board/ints"
)

const (
	// maxCandidates is the number of most urgent vampires that are tried as the target.
	maxCandidates = 16
	// playOutsPerRound is the number of simulated games for each candidate in a round.
	playOutsPerRound = 6
	// maxPlanTurns is the number of turns after which the target is chosen again.
	maxPlanTurns = 4
	// maxPlayOutTurns is the maximum length of a simulated game.
	maxPlayOutTurns = 150
	// maxPopulation is the population above which simulation is too slow, and the planner
	// intercepts.
	maxPopulation = 150
)

// pursuit goes after one vampire until Buffy has killed any, and then intercepts.
type pursuit struct {
	vampire int
	turn    int // the last turn in which Aim was called
	active  bool
}

// isActive reports whether the pursuit is still on. Buffy is not asked where to go in a
// turn in which she kills, and only a kill renumbers the vampires.
func (c *pursuit) isActive(f *buffy.Field) bool { return c.active && f.Turn() <= c.turn+1 }

func (c *pursuit) Aim(f *buffy.Field) board.Cell {
	c.active = c.isActive(f)
	if !c.active {
		return intercept{}.Aim(f)
	}
	c.turn = f.Turn()
	return meetingPoint(f, c.vampire)
}

// planner picks its target by simulating the rest of the game, with dice of its own.
type planner struct {
	dice        board.Dice
	plan, trial pursuit
	planTurn    int // the turn in which the plan was made
	future      buffy.Field
	futureDice  board.Dice
	candidates  []candidate
}

// candidate is a vampire, given by its rank, and the total score of its simulated games.
type candidate struct{ rank, score int }

// byScore sorts the best first.
type byScore []candidate

func (o byScore) Len() int      { return len(o) }
func (o byScore) Swap(i, j int) { o[i], o[j] = o[j], o[i] }
func (o byScore) Less(i, j int) bool {
	return o[i].score > o[j].score || o[i].score == o[j].score && o[i].rank < o[j].rank
}

func newPlanner(dice board.Dice) buffy.Strategy { return &planner{dice: dice} }

func (p *planner) Aim(f *buffy.Field) board.Cell {
	humans, vampires := f.Count(buffy.Human), f.Count(buffy.Vampire)
	if humans == 0 || vampires == 1 || humans+vampires > maxPopulation {
		return intercept{}.Aim(f)
	}
	if !p.plan.isActive(f) || f.Turn() >= p.planTurn+maxPlanTurns {
		p.plan = pursuit{vampire: p.chooseTarget(f), turn: f.Turn(), active: true}
		p.planTurn = f.Turn()
	}
	return p.plan.Aim(f)
}

// chooseTarget plays rounds of simulated games, and drops the worse half of the candidates after
// each.
func (p *planner) chooseTarget(f *buffy.Field) int {
	p.candidates = p.candidates[:0]
	for vampire := 0; vampire < f.Count(buffy.Vampire); vampire++ {
		p.candidates = append(p.candidates, candidate{rank: rank(f, vampire)})
	}
	sort.Sort(byScore(p.candidates))
	candidates := p.candidates[:ints.Min(len(p.candidates), maxCandidates)]
	for ; len(candidates) > 1; candidates = candidates[:(len(candidates)+1)/2] {
		for i := 0; i < playOutsPerRound; i++ {
			// All candidates get the same dice, so that luck does not decide between them.
			dice := board.NewDice(p.dice.Uint64(), 0)
			for j := 0; j < len(candidates) && !f.Abandoned(); j++ {
				candidates[j].score += p.playOut(f, candidates[j].rank&vampireMask, dice)
			}
		}
		sort.Sort(byScore(candidates))
	}
	return candidates[0].rank & vampireMask
}

// playOut simulates a game in which Buffy first chases a target, and scores it by the humans left.
func (p *planner) playOut(f *buffy.Field, target int, dice board.Dice) int {
	future := &p.future
	future.CopyFrom(f)
	p.trial = pursuit{vampire: target, turn: f.Turn(), active: true}
	p.futureDice = dice
	for !future.Over() && future.Count(buffy.Human) > 0 && future.Turn() < f.Turn()+maxPlayOutTurns {
		future.Step(&p.trial, &p.futureDice)
	}
	humans := future.Count(buffy.Human)
	return humans + ints.Sign(humans) // The first survivor counts double, since one is enough for a success.
}
