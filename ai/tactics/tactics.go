// Package tactics holds the players of the war game.
//
// Fusion, Attack, Flee and Mixed score each legal move without looking ahead, and play the best
// (scores.go). Search looks ahead by alpha-beta (search.go). It plays moves on a position of its own (field.go),
// tries the likeliest first (moves.go), remembers what it has found (table.go), and estimates the positions where it
// stops (evaluate.go). docs/war.md compares the players.
package tactics

import (
	"context"

	"bergerie/ai"
	"bergerie/board"
	"bergerie/board/ints"
	"bergerie/board/war"
)

// moveScorer scores a move for one strategy, without looking ahead. Higher is better.
type moveScorer func(p *war.Position, m war.Move) int

// greedy plays the move with the highest score. The seed settles ties.
type greedy struct {
	score moveScorer
	seed  uint64
}

// Fusion returns the player that gathers its army into one unit, and then attacks with it.
func Fusion(seed uint64) ai.Player { return greedy{fusionScore, seed} }

// Attack returns the player that strikes whatever it can beat, and otherwise closes in.
func Attack(seed uint64) ai.Player { return greedy{attackScore, seed} }

// Flee returns the player that keeps its units as far from the enemy as it can.
func Flee(seed uint64) ai.Player { return greedy{fleeScore, seed} }

// Mixed returns the player that picks one of those three for each unit.
func Mixed(seed uint64) ai.Player { return greedy{mixedScore, seed} }

func positionOf(state board.State) (war.Position, error) {
	game, ok := state.(*war.State)
	switch {
	case !ok:
		return war.Position{}, ai.ErrWrongGame
	case game.Outcome().Over:
		return war.Position{}, board.ErrGameOver
	}
	return game.Position(), nil
}

// shuffledMoves returns the legal moves in an order that follows from the seed and the position.
func shuffledMoves(p *war.Position, seed uint64) []war.Move {
	moves := p.AppendMoves(nil)
	dice := board.DiceFor(seed, p.String())
	for i := range moves {
		j := dice.Roll(i + 1)
		moves[i], moves[j] = moves[j], moves[i]
	}
	return moves
}

func (g greedy) Choose(_ context.Context, request ai.Request) (ai.Choice, error) {
	p, err := positionOf(request.State)
	if err != nil {
		return ai.Choice{}, err
	}
	var best war.Move
	bestScore := 0
	for i, move := range shuffledMoves(&p, g.seed) {
		if score := g.score(&p, move); i == 0 || score > bestScore {
			best, bestScore = move, score
		}
	}
	return ai.Choice{Move: best.String()}, nil
}

// distance is about four times the number of moves between two cells.
func distance(a, b board.Cell) int {
	return int(distances[ints.Abs(a.Y-b.Y)][ints.Abs(a.X-b.X)])
}

// distances is indexed by the rows and the columns between two cells. It counts 4 for each move on
// an empty board, and a little for each cell between them, to settle ties.
var distances = func() (table [war.Rows][war.Columns]int8) {
	moves := map[board.Cell]int{{}: 0}
	for queue := []board.Cell{{}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		table[from.Y][from.X] = int8(4*moves[from] + (from.X+from.Y)/5)
		for cell := 0; cell < war.Rows*war.Columns; cell++ {
			to := board.Cell{X: cell % war.Columns, Y: cell / war.Columns}
			if _, seen := moves[to]; !seen && war.Reaches(from, to) {
				moves[to] = moves[from] + 1
				queue = append(queue, to)
			}
		}
	}
	return table
}()
