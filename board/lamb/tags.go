package lamb

import (
	"strconv"

	"bergerie/board"
)

// FromTags is the reverse of Game.Tags. Without the tags First and Start, those
// follow from the first moves.
func FromTags(tags []board.Tag, moves []string) (board.Game, error) {
	if text := board.Lookup(tags, "Position"); text != "" {
		start, err := ParsePosition(text)
		if err != nil {
			return nil, err
		}
		return GameFrom(start), nil
	}
	setup, err := setupFromTags(tags, moves)
	if err != nil {
		return nil, err
	}
	game, err := NewGame(setup)
	if err != nil {
		return nil, err
	}
	return game, nil
}

func setupFromTags(tags []board.Tag, moves []string) (setup Setup, err error) {
	size := board.Size{Width: 8, Height: 8}
	if text := board.Lookup(tags, "Size"); text != "" {
		if size, err = board.ParseSize(text); err != nil {
			return setup, err
		}
	}
	setup = DefaultSetup(size)
	if text := board.Lookup(tags, "Wolves"); text != "" {
		if setup.Wolves, err = strconv.Atoi(text); err != nil {
			return setup, ErrWolfNumber.With(board.Excerpt(text))
		}
	}
	setup.follow(moves)
	if text := board.Lookup(tags, "First"); text != "" {
		if setup.First, err = ParseSide(text); err != nil {
			return setup, err
		}
	}
	if text := board.Lookup(tags, "Start"); text != "" {
		setup.Start, err = ParseSquare(text)
	}
	return setup, err
}

// follow reads who starts, and from where, off the first two moves. Wolves never
// start on the two bottom rows. A move that fits neither side is left to be refused when played.
func (s *Setup) follow(moves []string) {
	for ply := 0; ply < 2 && ply < len(moves); ply++ {
		move, err := ParseMove(moves[ply])
		if err != nil || checkSquare(s.Size, move.From) != nil {
			return
		}
		if move.From.Y == 0 {
			s.Start = move.From
			return
		}
		if start, err := s.Position(); ply == 0 && err == nil && start.HasWolf(move.From) {
			s.First = Wolves
		}
	}
}
