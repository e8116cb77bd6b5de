package duel

import (
	"bergerie/ai"
	"bergerie/ai/roster"
	"bergerie/ui/internal/score"
	"bergerie/ui/internal/task"
)

// learner is a machine whose tables are worth keeping from move to move, and for a rematch.
type learner struct {
	player     ai.Learner
	name, size string
}

func (t *Table) player(name string, seed uint64) (ai.Player, error) {
	if t.dismissLearner(); t.learner.name == name {
		return t.learner.player.WithSeed(seed), nil
	}
	player, err := roster.New(t.Match.Game().Name(), name, seed)
	if kept, ok := player.(ai.Learner); ok {
		t.learner = learner{kept, name, score.Size(t.Match.Game())}
	}
	return player, err
}

// dismissLearner stops its work and frees its memory, if this game has no use for them.
func (t *Table) dismissLearner() {
	old, seats := t.learner, t.Match.Seats()
	seated := seats[0].Machine == old.name || seats[1].Machine == old.name
	if old.player == nil || t.Match.IsReplay() || seated && old.size == score.Size(t.Match.Game()) {
		return
	}
	t.learner = learner{}
	t.Shell.Runner.Start(func(*task.Job) func() {
		old.close()
		return func() {}
	})
}

func (l learner) close() {
	if l.player != nil {
		_ = l.player.Close() // it holds nothing but memory
	}
}
