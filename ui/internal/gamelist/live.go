package gamelist

import (
	"sync"
	"time"

	"bergerie/ai/tournament"
	"bergerie/save/record"
	"bergerie/ui/internal/flow"
	"bergerie/ui/internal/task"
	"bergerie/ui/internal/text"
	"bergerie/ui/internal/widget"
	"bergerie/ui/internal/wording"
)

const (
	// liveStep is the least time between two moves shown, since machines can play faster than the eye follows.
	liveStep = 100 * time.Millisecond
	// liveEnd is how long a game's last position stays.
	liveEnd = 1500 * time.Millisecond
)

// inPlay holds the games that are being played. Referees write in it from their own goroutines.
type inPlay struct {
	mutex sync.Mutex
	games map[int]tournament.Result
}

func (p *inPlay) note(game tournament.Result) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.games[game.Number] = game
}

func (p *inPlay) forget(number int) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	delete(p.games, number)
}

// find returns a game by number or, given 0, the one that began last.
func (p *inPlay) find(number int) (tournament.Result, bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if number == 0 {
		for other := range p.games {
			if other > number {
				number = other
			}
		}
	}
	game, found := p.games[number]
	return game, found
}

// live is the showing of a tournament's games as they are played. Each is a replay, which is stepped as its moves come.
type live struct {
	next *task.Job
	// number is that of the game shown, or 0. id and ply tell whether the user has since gone elsewhere.
	number, ply int
	id          string
}

// IsLive reports whether the replay in front is a game that the tournament is playing.
func (t *Tournaments) IsLive() bool {
	c, l := t.controller, &t.live
	return l.next.Active() && c.Mode() == flow.Replay && c.Record().ID == l.id && len(c.Record().Moves) == l.ply && c.IsPaused()
}

func (t *Tournaments) goLive() {
	t.live.next.Cancel()
	t.live = live{id: record.NewID()}
	t.showLive(record.Record{Game: t.current.Deal(t.current.Seed)}, 0)
	t.live.next = t.shell.Runner.After(0, t.stepLive)
}

func (t *Tournaments) showLive(rec record.Record, ply int) {
	rec.ID, t.live.ply = t.live.id, ply
	t.controller.StartReplay(rec, ply)
}

// stepLive shows one more move, or goes on to another game.
func (t *Tournaments) stepLive() {
	l := &t.live
	l.next = t.shell.Runner.After(liveStep, t.stepLive)
	if !t.IsLive() {
		l.next.Cancel()
		return
	}
	rec, isKnown := t.recordOf(l.number)
	switch {
	case isKnown && l.ply < len(rec.Moves):
		t.showLive(rec, l.ply+1)
	case isKnown && rec.Outcome.Over:
		t.showLive(rec, l.ply)
		l.number = 0
		l.next.Cancel()
		l.next = t.shell.Runner.After(liveEnd, t.stepLive)
	case !isKnown:
		t.startLiveGame()
	}
}

// recordOf returns a game as far as it has been played.
func (t *Tournaments) recordOf(number int) (record.Record, bool) {
	for _, game := range t.played {
		if game.number == number {
			return game.record, true
		}
	}
	if game, found := t.inPlay.find(number); found && number > 0 {
		return game.Record(), true
	}
	return record.Record{}, false
}

func (t *Tournaments) startLiveGame() {
	if game, found := t.inPlay.find(0); found {
		t.live.number = game.Number
		t.showLive(game.Record(), 0)
	}
}

// endLive gives way to the results, unless the user has gone on to something else.
func (t *Tournaments) endLive() {
	wasLive := t.IsLive()
	t.live.next.Cancel()
	if !wasLive {
		return
	}
	t.controller.Leave()
	if t.shell.Dialogs.Top() == nil && t.shell.IsInFront(t.controller.Record().Game.Name()) {
		t.Open()
	}
}

// LivePanel returns the standings in brief, to stand beside a live game.
func (t *Tournaments) LivePanel() *widget.Panel {
	t.panel.Title = t.shell.T("Played: %d of %d", t.standings.Played(), t.current.Total())
	return t.panel
}

func (t *Tournaments) writeBrief(w *widget.Writer) {
	for _, row := range t.rankedRows() {
		score := wording.WonLostDrawn(row.Score)
		room := w.Width - len(score)
		w.Line(text.Pad(text.Cut(wording.ScreenName(w, row.Name), room-1), room)+score, widget.Plain)
	}
}

// LiveStatus says what is being shown.
func (t *Tournaments) LiveStatus() string {
	return t.shell.T("A game of the tournament, as it is played. T: the standings. Esc: your game.")
}
