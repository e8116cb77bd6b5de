// Package nim is a whole two-player game in one file. The tests build the program
// with it, to show that a game needs no other change. Players take one to three
// sticks from a heap, and whoever takes the last one wins.
package nim

import (
	"context"
	"fmt"
	"strconv"

	"bergerie/ai"
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/board/ints"
)

const (
	errSticks  board.Message = "%q is not a number of sticks from 1 to 99"
	errMove    board.Message = "%q is not a move: write it like x2"
	errTooMany board.Message = "there are only %d sticks left"
	tookLast   board.Message = "the last stick is taken"
)

func init() {
	games.Register(games.Descriptor{
		Name:  "nim",
		Title: "Nim",
		Rules: []board.Message{"Take one to three sticks. Whoever takes the last one wins."},
		Sides: [2]games.Side{
			{Name: "north", Title: "North", ToMove: "North to move", Wins: "North wins", Won: "north won"},
			{Name: "south", Title: "South", ToMove: "South to move", Wins: "South wins", Won: "south won"},
		},
		Example: "such as x2",
		Options: []games.Option{{Name: "sticks", Default: "10", Help: "the number `N` of sticks"}},
		Open:    func(tags []board.Tag, _ []string) (board.Game, error) { return open(tags) },
		Deal:    func(options []board.Tag, _ uint64) (board.Game, error) { return open(options) },
	})
	roster.Register("nim", "perfect", func(uint64) ai.Player { return perfect{} })
}

// game is the number of sticks at the start.
type game int

func open(tags []board.Tag) (board.Game, error) {
	text := board.Lookup(tags, "Sticks")
	if text == "" {
		return game(10), nil
	}
	sticks, err := strconv.Atoi(text)
	if err != nil || sticks < 1 || sticks > 99 {
		return nil, errSticks.With(board.Excerpt(text))
	}
	return game(sticks), nil
}

func (game) Name() string         { return "nim" }
func (game) Sides() [2]string     { return [2]string{"north", "south"} }
func (g game) Tags() []board.Tag  { return []board.Tag{{Name: "Sticks", Value: strconv.Itoa(int(g))}} }
func (g game) Start() board.State { return &state{sticks: int(g)} }

func (game) ParsePosition(text string) (board.State, error) {
	s := &state{}
	_, err := fmt.Sscanf(text, "%d/%d", &s.sticks, &s.turn)
	return s, err
}

type state struct {
	sticks int
	turn   board.Side
	taken  []int
}

func (s *state) Turn() board.Side   { return s.turn }
func (s *state) Clone() board.State { return &state{sticks: s.sticks, turn: s.turn} }
func (s *state) String() string     { return fmt.Sprintf("%d/%d", s.sticks, s.turn) }
func (s *state) Moves() []string    { return []string{"x1", "x2", "x3"}[:ints.Min(3, s.sticks)] }

func (s *state) Outcome() board.Outcome {
	if s.sticks > 0 {
		return board.Outcome{}
	}
	return board.Outcome{Over: true, Winner: s.turn.Other(), Why: tookLast}
}

func (s *state) Play(move string) (string, error) {
	count := map[string]int{"x1": 1, "x2": 2, "x3": 3}[move]
	switch {
	case s.sticks == 0:
		return "", board.ErrGameOver
	case count == 0:
		return "", errMove.With(board.Excerpt(move))
	case count > s.sticks:
		return "", errTooMany.With(s.sticks)
	}
	s.sticks -= count
	s.turn = s.turn.Other()
	s.taken = append(s.taken, count)
	return move, nil
}

func (s *state) Undo() {
	if last := len(s.taken) - 1; last >= 0 {
		s.sticks += s.taken[last]
		s.turn = s.turn.Other()
		s.taken = s.taken[:last]
	}
}

// perfect leaves a multiple of four sticks whenever it can.
type perfect struct{}

func (perfect) Choose(_ context.Context, request ai.Request) (ai.Choice, error) {
	s, ok := request.State.(*state)
	if !ok {
		return ai.Choice{}, ai.ErrWrongGame
	}
	return ai.Choice{Move: "x" + strconv.Itoa(ints.Max(1, s.sticks%4))}, nil
}
