package games

import (
	"bergerie/board"
	"bergerie/board/lamb"
)

const errEmptyOption board.Message = "%s is given no value"

var lambDescriptor = Descriptor{
	Name:  lamb.Name,
	Title: "Wolf and lamb",
	Rules: []board.Message{
		"Play is on the dark squares. The lamb (@) steps one square diagonally, any way. One wolf (W) steps one square diagonally, downwards only. Nothing is taken or jumped.",
		"The lamb wins on reaching the top row. Otherwise a side that cannot move loses.",
	},
	Sides: [2]Side{
		{Name: lamb.SideName(lamb.Lamb), Title: "Lamb", ToMove: "Lamb to move", Wins: "The lamb wins", Won: "lamb won"},
		{Name: lamb.SideName(lamb.Wolves), Title: "Wolves", ToMove: "Wolves to move", Wins: "The wolves win", Won: "wolves won"},
	},
	Example:       "such as e1-d2",
	LooseNotation: true,
	MoveLength:    lambMoveLength,
	ResemblesMove: resemblesLambMove,
	Options: []Option{
		{Name: "size", Default: "8x8", Help: "the board's `WIDTHxHEIGHT`, each from 4 to 100", Suggestions: []string{"6x6", "8x8", "10x10", "12x12"}},
		{Name: "wolves", Help: "the number `N` of wolves (default: a full top row)"},
		{Name: "start", Help: "the lamb's start `SQUARE`, such as e1 (default: the middle)"},
		{Name: "first", Default: "lamb", Help: "the `SIDE` that moves first: lamb or wolves", Suggestions: []string{"lamb", "wolves"}},
	},
	Machines: []Machine{
		{"method", "méthode"}, {"level1", "niveau 1"}, {"level2", "niveau 2"}, {"level3", "niveau 3"}, {"level4", "niveau 4"}, {"level5", "niveau 5"},
	},
	Tags: []string{"Position"},
	Open: lamb.FromTags,
	Deal: dealLamb,

	Contradicts: contradictsLamb,
	IsStandard:  isStandardLamb,
}

// isStandardLamb asks for a full top row of wolves on 8×8 or more. Less can be won in a few moves.
func isStandardLamb(game board.Game) bool {
	const minSide = 8
	own, ok := game.(*lamb.Game)
	if !ok {
		return false
	}
	setup, hasSetup := own.Setup()
	return hasSetup && setup.Wolves == lamb.DefaultSetup(setup.Size).Wolves && setup.Size.Width >= minSide && setup.Size.Height >= minSide
}

func dealLamb(options []board.Tag, _ uint64) (board.Game, error) {
	// An empty value is most often a script's unset variable, so the default would hide a mistake.
	for _, option := range options {
		if option.Value == "" {
			return nil, errEmptyOption.With(option.Name)
		}
	}
	return lamb.FromTags(options, nil)
}
