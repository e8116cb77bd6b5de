package lamb

import (
	"strconv"

	"bergerie/board"
)

// FromTags is the reverse of Game.Tags. If the tag First or Start is missing, its
// value is inferred from the first moves.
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
		size, err = board.ParseSize(text)
		if err != nil {
			return setup, err
		}
	}
	setup = DefaultSetup(size)
	if text := board.Lookup(tags, "Wolves"); text != "" {
		setup.Wolves, err = strconv.Atoi(text)
		if err != nil {
			return setup, ErrWolfNumber.With(board.Excerpt(text))
		}
	}
	setup.inferFromMoves(moves)
	if text := board.Lookup(tags, "First"); text != "" {
		setup.First, err = ParseSide(text)
		if err != nil {
			return setup, err
		}
	}
	if text := board.Lookup(tags, "Start"); text != "" {
		setup.Start, err = ParseSquare(text)
	}
	return setup, err
}

// inferFromMoves works out from the first two moves who starts, and where the lamb does. A move
// from the bottom row is the lamb's, since wolves never start there. A move that fits neither side
// is ignored here, and refused when it is played.
func (s *Setup) inferFromMoves(moves []string) {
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
