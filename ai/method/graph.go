package method

import (
	"context"

	"bergerie/board"
	"bergerie/board/lamb"
	"bergerie/board/yield"
)

// maxRows keeps the wolves close together, which keeps the graph small and the shapes easy to see.
const maxRows = 3

// graph holds the positions that the wolves win within maxRows, and the moves that win them.
type graph struct {
	nodes    []node
	openings []int
	shapes   []Shape
	moves    [][]lamb.Move // for each shape, the moves that win somewhere
	advance  map[int]int   // for each shape of the plain advance, its move

	nodeNumbers  map[placement]int
	shapeNumbers map[Shape]int
}

// placement is a position with the wolves to move, in a form that is quick to hash.
type placement struct {
	wolves [pack]board.Cell
	lamb   board.Cell
}

type node struct {
	shape int
	lamb  board.Cell // shifted like the shape
	wins  []edge
}

type edge struct {
	move    int // an index into the shape's moves
	replies []int
}

// none stands for no node, or no move.
const none = -1

func newGraph(ctx context.Context) (*graph, error) {
	g := &graph{nodeNumbers: map[placement]int{}, shapeNumbers: map[Shape]int{}, advance: map[int]int{}}
	g.openings, _ = g.addAll(ctx, openings())
	for number, shape := range g.shapes {
		if move, advancing := advanceMove(shape); advancing {
			g.advance[number] = g.moveNumber(number, move)
		}
	}
	return g, ctx.Err()
}

// addAll reports whether the wolves win all the positions.
func (g *graph) addAll(ctx context.Context, positions []lamb.Position) ([]int, bool) {
	var numbers []int
	for i := range positions {
		number := g.add(ctx, &positions[i])
		if number == none {
			return nil, false
		}
		numbers = append(numbers, number)
	}
	return numbers, true
}

// add returns the number of a position's node, or none if the wolves do not win it.
func (g *graph) add(ctx context.Context, p *lamb.Position) int {
	key := placement{lamb: p.Lamb()}
	copy(key.wolves[:], p.Wolves())
	if number, seen := g.nodeNumbers[key]; seen {
		return number
	}
	g.nodeNumbers[key] = none
	shape, by := shapeOf(key.wolves[:])
	n := node{lamb: by.cell(key.lamb)}
	passed := n.lamb.Y >= topRow
	if passed || shape.rows() > maxRows || yield.Err(ctx) != nil {
		return none
	}
	for _, move := range p.Moves() {
		next := *p
		next.Apply(move)
		if numbers, won := g.addAll(ctx, replies(next)); won {
			n.shape = g.shapeNumber(shape)
			n.wins = append(n.wins, edge{g.moveNumber(n.shape, by.move(move)), numbers})
		}
	}
	if len(n.wins) > 0 {
		g.nodeNumbers[key] = len(g.nodes)
		g.nodes = append(g.nodes, n)
	}
	return g.nodeNumbers[key]
}

func (g *graph) shapeNumber(s Shape) int {
	if _, seen := g.shapeNumbers[s]; !seen {
		g.shapeNumbers[s] = len(g.shapes)
		g.shapes = append(g.shapes, s)
		g.moves = append(g.moves, nil)
	}
	return g.shapeNumbers[s]
}

func (g *graph) moveNumber(shape int, move lamb.Move) int {
	for i, known := range g.moves[shape] {
		if known == move {
			return i
		}
	}
	g.moves[shape] = append(g.moves[shape], move)
	return len(g.moves[shape]) - 1
}
