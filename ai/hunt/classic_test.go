package hunt_test

import (
	"context"
	"math/bits"
	"testing"

	"bergerie/ai"
	"bergerie/ai/hunt"
	"bergerie/board"
	"bergerie/board/lamb"
)

// The measurements of the levels use this copy of the rules for 8×8. It is small enough to be a key of a map, and it shares
// no code, and so no blind spot, with the levels that it measures.

// classic is a position on 8×8. The square x, y is bit 8y+x.
type classic struct {
	wolves, lamb uint64
	turn         board.Side
}

// direction is a step of the lamb. The two upward ones come first, and direction^1 is the mirror image.
type direction uint8

const (
	upLeft direction = iota
	upRight
	downLeft
	downRight
	directions
)

const (
	leftFile  uint64 = 0x0101010101010101
	rightFile        = leftFile << 7
	topRow    uint64 = 0xff << 56
)

// from moves squares in a direction, and drops those that leave the board.
func (d direction) from(squares uint64) uint64 {
	switch d {
	case upLeft:
		return squares &^ leftFile << 7
	case upRight:
		return squares &^ rightFile << 9
	case downLeft:
		return squares &^ leftFile >> 9
	}
	return squares &^ rightFile >> 7
}

func around(squares uint64) uint64 {
	return upLeft.from(squares) | upRight.from(squares) | downLeft.from(squares) | downRight.from(squares)
}

func bitOf(c board.Cell) uint64 { return 1 << uint(8*c.Y+c.X) }

// cellOf returns the lowest of some squares.
func cellOf(squares uint64) board.Cell {
	index := bits.TrailingZeros64(squares)
	return board.Cell{X: index % 8, Y: index / 8}
}

// classicStarts holds the start with the lamb on each of its four squares.
func classicStarts() (starts []classic) {
	for x := 0; x < 8; x += 2 {
		starts = append(starts, classic{wolves: 0xaa << 56, lamb: bitOf(board.Cell{X: x})})
	}
	return starts
}

func (c classic) hash() uint64 { return board.Mix(board.Mix(c.wolves) + c.lamb + uint64(c.turn)<<1) }

// next appends the positions after each legal move.
func (c classic) next(positions []classic) []classic {
	if c.turn == lamb.Lamb {
		for free := around(c.lamb) &^ c.wolves; free != 0; free &= free - 1 {
			positions = append(positions, classic{c.wolves, free & -free, lamb.Wolves})
		}
		return positions
	}
	for rest := c.wolves; rest != 0; rest &= rest - 1 {
		wolf := rest & -rest
		for free := (downLeft.from(wolf) | downRight.from(wolf)) &^ c.wolves &^ c.lamb; free != 0; free &= free - 1 {
			positions = append(positions, classic{c.wolves ^ wolf | free&-free, c.lamb, lamb.Lamb})
		}
	}
	return positions
}

// winner returns the side that has won, and false if the game goes on.
func (c classic) winner() (board.Side, bool) {
	switch {
	case c.lamb&topRow != 0:
		return lamb.Lamb, true
	case c.turn == lamb.Lamb:
		return lamb.Wolves, around(c.lamb)&^c.wolves == 0
	}
	return lamb.Lamb, (downLeft.from(c.wolves)|downRight.from(c.wolves))&^c.wolves&^c.lamb == 0
}

// stepsToTop returns the length of the lamb's shortest way if the wolves stood still, and false if there is none.
func (c classic) stepsToTop() (steps int, open bool) {
	for reach := c.lamb; reach&topRow == 0; steps++ {
		grown := reach | around(reach)&^c.wolves
		if grown == reach {
			return 0, false
		}
		reach = grown
	}
	return steps, true
}

func (c classic) position(tb testing.TB) lamb.Position {
	var wolves []board.Cell
	for rest := c.wolves; rest != 0; rest &= rest - 1 {
		wolves = append(wolves, cellOf(rest))
	}
	position, err := lamb.NewPosition(board.Size{Width: 8, Height: 8}, wolves, cellOf(c.lamb), c.turn)
	if err != nil {
		tb.Fatal(err)
	}
	return position
}

// mover returns the position after its move.
type mover func(classic) classic

// entrant returns a player for the game of a seed.
type entrant func(seed uint64) mover

func moverOf(tb testing.TB, player ai.Player) mover {
	return func(c classic) classic {
		choice, err := player.Choose(context.Background(), ai.Request{State: lamb.NewState(c.position(tb)), Limit: ai.NoLimit})
		if err != nil {
			tb.Fatal(err)
		}
		move, err := lamb.ParseMove(choice.Move)
		if err != nil {
			tb.Fatal(err)
		}
		if c.turn == lamb.Lamb {
			return classic{c.wolves, bitOf(move.To), lamb.Wolves}
		}
		return classic{c.wolves ^ bitOf(move.From) | bitOf(move.To), c.lamb, lamb.Lamb}
	}
}

func levelEntrant(tb testing.TB, level int) entrant {
	return func(seed uint64) mover { return moverOf(tb, hunt.NewPlayer(level, seed)) }
}

// playClassic returns the winner of a game, and the squares that the lamb stepped to.
func playClassic(c classic, movers [2]mover) (winner board.Side, walk []uint64) {
	for {
		if winner, over := c.winner(); over {
			return winner, walk
		}
		c = movers[c.turn](c)
		if c.turn == lamb.Wolves {
			walk = append(walk, c.lamb)
		}
	}
}

// percentWon plays a game from the usual start for each seed from 1, and returns the share that the entrant on a side wins.
func percentWon(player entrant, side board.Side, opponent entrant, games int) float64 {
	wins := 0
	for seed := uint64(1); seed <= uint64(games); seed++ {
		var movers [2]mover
		movers[side], movers[side.Other()] = player(seed), opponent(seed)
		if winner, _ := playClassic(classicStarts()[2], movers); winner == side {
			wins++
		}
	}
	return 100 * float64(wins) / float64(games)
}
