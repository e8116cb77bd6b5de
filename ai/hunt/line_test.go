package hunt_test

import (
	"sort"
	"strings"

	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/lamb"
)

// This file searches for the memorised line of the lamb's that wins the most games against a level.
//
// The rules favour the lamb. It leaves its line, and counts as the winner, as soon as it can force its way to the top by upward
// steps alone. When a wolf stands in its way it plays on, by a detour. When its line has ended it takes the shortest way up.

// line is a start and the steps from it.
type line struct {
	start  classic
	steps  string // a direction in each byte
	detour detour
}

// detour says how the lamb goes on when its step is blocked.
type detour int

const (
	// sameSquares steps to the free square nearest to that of the line, and so rejoins it.
	sameSquares detour = iota
	// sameDirections takes the mirror image of the step, or else any, and then goes on with the directions of the line.
	sameDirections
	detours
)

func (l line) String() string {
	square := l.start.lamb
	names := []string{lamb.SquareName(cellOf(square))}
	for _, step := range []byte(l.steps) {
		square = direction(step).from(square)
		names = append(names, lamb.SquareName(cellOf(square)))
	}
	return strings.Join(names, " ") + [detours]string{" (by squares)", " (by directions)"}[l.detour]
}

// lineOf returns the line of a lamb that stepped to some squares.
func lineOf(start classic, walk []uint64) line {
	var steps []byte
	square := start.lamb
	for _, next := range walk {
		for d := upLeft; d < directions; d++ {
			if d.from(square) == next {
				steps = append(steps, byte(d))
			}
		}
		square = next
	}
	return line{start: start, steps: string(steps)}
}

// cheapestStep returns the position after the lamb's move of least cost. Ties go to the higher square.
func cheapestStep(c classic, cost func(after classic) int) (best classic) {
	for i, after := range c.next(nil) {
		if i == 0 || cost(after) <= cost(best) {
			best = after
		}
	}
	return best
}

func headForTop(c classic) classic {
	return cheapestStep(c, func(after classic) int {
		if steps, open := after.stepsToTop(); open {
			return steps
		}
		return 100 - cellOf(after.lamb).Y
	})
}

// follow plays the step of a line, which leads to a square if nothing has been in the way.
func (d detour) follow(c classic, step direction, square uint64) classic {
	return cheapestStep(c, func(after classic) int {
		if d == sameSquares {
			got, want := cellOf(after.lamb), cellOf(square)
			return ints.Abs(got.X-want.X) + ints.Abs(got.Y-want.Y)
		}
		change := direction(0)
		for (step ^ change).from(c.lamb) != after.lamb {
			change++
		}
		return int(change)
	})
}

// oracle knows the truth about positions.
type oracle struct {
	runs     map[classic]bool
	promises map[classic]int
}

func newOracle() *oracle { return &oracle{map[classic]bool{}, map[classic]int{}} }

// canRun reports whether the lamb can force its way to the top by upward steps alone.
func (o *oracle) canRun(c classic) bool {
	if winner, over := c.winner(); over {
		return winner == lamb.Lamb
	}
	if c.lamb > c.wolves {
		return true
	}
	runs, known := o.runs[c]
	if known {
		return runs
	}
	runs = c.turn == lamb.Wolves
	var room [8]classic
	for _, after := range c.next(room[:0]) {
		if c.turn == lamb.Lamb {
			runs = runs || after.lamb > c.lamb && o.canRun(after)
		} else {
			runs = runs && o.canRun(after)
		}
	}
	o.runs[c] = runs
	return runs
}

// The promise of a position that the lamb wins by force is from forcedWin to sureWin. Any other has less.
const (
	sureWin   = 1 << 12
	forcedWin = sureWin / 2
)

// promise guides the search. A forced win is worth more the shorter it is, and any other position more as the wolves have
// more ways to go wrong from it.
func (o *oracle) promise(c classic) int {
	if o.canRun(c) {
		return sureWin
	}
	promise, known := o.promises[c]
	if known {
		return promise
	}
	var room [8]classic
	moves := c.next(room[:0])
	least, sum := sureWin, 0
	for _, after := range moves {
		next := o.promise(after)
		promise, least, sum = ints.Max(promise, next), ints.Min(least, next), sum+ints.Min(next, forcedWin-1)
	}
	switch {
	case c.turn == lamb.Lamb:
	case least >= forcedWin:
		promise = forcedWin + (least-forcedWin)*7/8
	default:
		promise = (7*least + sum/len(moves)) / 8
	}
	o.promises[c] = promise
	return promise
}

// game is one seed's game, with the lamb to move.
type game struct {
	seed     uint64
	position classic
}

// attempt is a line, played in the games of all the seeds at once.
type attempt struct {
	line
	square  uint64 // where the line ends
	running []game
	wins    int
	promise int
}

// adversary searches for lines against the wolves of some seeds.
type adversary struct {
	*oracle
	wolves  entrant
	seeds   []uint64
	replies map[game]classic
}

func newAdversary(o *oracle, wolves entrant, firstSeed uint64, seeds int) *adversary {
	a := &adversary{oracle: o, wolves: wolves, replies: map[game]classic{}}
	for i := 0; i < seeds; i++ {
		a.seeds = append(a.seeds, firstSeed+uint64(i))
	}
	return a
}

func (a *adversary) reply(seed uint64, c classic) classic {
	after, known := a.replies[game{seed, c}]
	if !known {
		after = a.wolves(seed)(c)
		a.replies[game{seed, c}] = after
	}
	return after
}

// advance plays a move of each side in every running game.
func (a *adversary) advance(from attempt, move mover) attempt {
	to := from
	to.running, to.promise = nil, 0
	for _, g := range from.running {
		c := move(g.position)
		if !a.canRun(c) {
			c = a.reply(g.seed, c)
		}
		if a.canRun(c) {
			to.wins++
		} else if _, over := c.winner(); !over {
			to.running = append(to.running, game{g.seed, c})
			to.promise += a.promise(c)
		}
	}
	to.promise += to.wins * sureWin
	return to
}

func (a *adversary) extend(from attempt, step direction) attempt {
	from.steps += string(rune(step))
	from.square = step.from(from.square)
	return a.advance(from, func(c classic) classic { return from.detour.follow(c, step, from.square) })
}

// begin plays the steps of a line.
func (a *adversary) begin(l line, seeds []uint64) attempt {
	played := attempt{line: line{start: l.start, detour: l.detour}, square: l.start.lamb}
	for _, seed := range seeds {
		played.running = append(played.running, game{seed, l.start})
	}
	for _, step := range []byte(l.steps) {
		played = a.extend(played, direction(step))
	}
	return played
}

// replay plays a line and the rest of its games.
func (a *adversary) replay(l line, seeds []uint64) attempt {
	played := a.begin(l, seeds)
	for len(played.running) > 0 {
		played = a.advance(played, headForTop)
	}
	return played
}

// beamSearch goes on from the opening of a line, and keeps the most promising attempts at each step.
func (a *adversary) beamSearch(opening line, width int) line {
	best := a.begin(opening, a.seeds)
	for beam := []attempt{best}; len(beam) > 0; {
		var next []attempt
		seen := map[[2]uint64]bool{}
		for _, from := range beam {
			for step := upLeft; step < directions; step++ {
				if step.from(from.square) == 0 {
					continue
				}
				to := a.extend(from, step)
				if to.wins > best.wins {
					best = to
				}
				if key := [2]uint64{to.square, to.hash()}; !seen[key] && to.wins+len(to.running) > best.wins {
					seen[key] = true
					next = append(next, to)
				}
			}
		}
		sort.SliceStable(next, func(i, j int) bool { return next[i].promise > next[j].promise })
		beam = next[:ints.Min(width, len(next))]
	}
	return best.line
}

// hash is the same for two lines that have led to the same games.
func (t attempt) hash() uint64 {
	hash := uint64(t.wins)
	for _, g := range t.running {
		hash = board.Mix(hash+g.seed) + g.position.hash()
	}
	return hash
}

// winningLines returns the lines by which some lambs win a game, from each start and under each detour.
func (a *adversary) winningLines(lambs []entrant, seeds []uint64) (lines []line) {
	for _, start := range classicStarts() {
		for _, player := range lambs {
			for _, seed := range seeds {
				seed := seed
				wolves := func(c classic) classic { return a.reply(seed, c) }
				if winner, walk := playClassic(start, [2]mover{player(seed), wolves}); winner == lamb.Lamb {
					won := lineOf(start, walk)
					lines = append(lines, won, line{start, won.steps, sameDirections})
				}
			}
		}
	}
	return lines
}

// bestOf returns the lines that win the most games of some seeds, the best first.
func (a *adversary) bestOf(lines []line, seeds []uint64, count int) (best []line) {
	wins := map[line]int{}
	for _, l := range lines {
		if _, seen := wins[l]; !seen {
			wins[l] = a.replay(l, seeds).wins
			best = append(best, l)
		}
	}
	sort.SliceStable(best, func(i, j int) bool { return wins[best[i]] > wins[best[j]] })
	return best[:ints.Min(count, len(best))]
}

// thoroughness sets the cost of a search for a line.
type thoroughness struct {
	watched   int // the seeds in which each lamb's winning lines are collected
	screened  int // the seeds in which each of those lines is tried
	finalists int // the lines that are then tried in all seeds
	width     int // of the beam
	starts    int // the starts from which a beam sets out, beside those from the openings of the best line
}

// bestLine replays the winning lines of some lambs, searches from the starts, and then tries to improve the best line so far.
func (a *adversary) bestLine(lambs []entrant, t thoroughness) attempt {
	lines := a.bestOf(a.winningLines(lambs, a.seeds[:t.watched]), a.seeds[:t.screened], t.finalists)
	for _, start := range classicStarts()[4-t.starts:] {
		for d := sameSquares; d < detours; d++ {
			lines = append(lines, a.beamSearch(line{start: start, detour: d}, t.width))
		}
	}
	best := a.bestOf(lines, a.seeds, 1)[0]
	for kept := 4; kept < len(best.steps); kept += 4 {
		improved := a.beamSearch(line{best.start, best.steps[:kept], best.detour}, t.width)
		best = a.bestOf([]line{best, improved}, a.seeds, 1)[0]
	}
	return a.replay(best, a.seeds)
}
