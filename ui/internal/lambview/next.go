package lambview

import (
	"bergerie/ai/roster"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/board/lamb"
	"bergerie/save/record"
	"bergerie/save/score"
	"bergerie/ui/internal/shell"
)

// Suggestions returns what a player might do next in wolf and lamb. Each one brings the game to the front.
func Suggestions(s *shell.Shell, learner score.Learner) []Suggestion {
	v := s.ViewOf(lamb.Name).(*view)
	all := []Suggestion{v.nextLevel(learner.Player)}
	for _, m := range v.modes {
		all = append(all, m.suggestions(learner.Progress)...)
	}
	all = append(all, Suggestion{Key: "2", Text: s.T("A game with a friend at this keyboard"), Start: v.playFriend})
	for i := range all {
		start := all[i].Start
		all[i].Start = func() {
			s.Show(lamb.Name)
			start()
		}
	}
	return all
}

// nextLevel offers the level above the best one beaten, on the side last played. Once that side has none left, it offers the other.
func (v *view) nextLevel(player score.Player) Suggestion {
	_, seats := v.Flow.Setup()
	side := v.Flow.PlayersSide(seats)
	// Level 5's wolves cannot be beaten from the usual start.
	tops := [2]int{lamb.Lamb: roster.Levels - 1, lamb.Wolves: roster.Levels}
	beaten := [2]int{lamb.Lamb: highest(player.BeatenAsLamb), lamb.Wolves: highest(player.BeatenAsWolves)}
	if beaten[side] >= tops[side] && beaten[side.Other()] < tops[side.Other()] {
		side = side.Other()
	}
	level := beaten[side] + 1
	if level > tops[side] {
		level = tops[side]
	}
	texts := [2]board.Message{"Play level %d, as the lamb", "Play level %d, as the wolves"}
	if player.AssistedWins > 0 {
		// Such a win beats no level, which the player may not expect.
		texts = [2]board.Message{"Beat level %d without help, as the lamb", "Beat level %d without help, as the wolves"}
	}
	return Suggestion{Key: "U", Text: v.Shell.T(texts[side], level), Start: func() { v.playLevel(side, level) }}
}

func highest(levels score.Levels) int {
	all := append([]int{0}, levels.List()...)
	return all[len(all)-1]
}

// playLevel keeps the board in hand only if a level beaten on it counts.
func (v *view) playLevel(side board.Side, level int) {
	game, _ := v.Flow.Setup()
	setup := setupOf(game)
	if !games.Of(game).IsStandard(game) {
		setup = lamb.DefaultSetup(defaultSize)
	}
	var seats [2]record.Seat
	seats[side.Other()].Machine = roster.LevelName(level)
	v.Shell.Warn(v.startGame(setup, seats))
	v.Flow.Begin()
	v.Remember()
}

func (v *view) playFriend() {
	game, _ := v.Flow.Setup()
	v.HasChosenFriend = true
	v.Shell.Warn(v.startGame(setupOf(game), [2]record.Seat{}))
	v.Remember()
	v.Shell.Say("Place the lamb to begin. t names your friend.")
}
