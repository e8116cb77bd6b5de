package solve

import (
	"context"
	"sync"
	"sync/atomic"

	"bergerie/board/lamb"
)

// minSpanBytes is the least memory that is worth giving to the second pass.
const minSpanBytes = 1 << 20

// passes works out one position in two passes: every winner first, then the distances that it needs.
type passes struct {
	key      key
	position lamb.Position

	// The mutex lets a caller that is out of time take what is known so far.
	mutex    sync.Mutex
	analysis Analysis
}

// passesKey returns the key of the formations that a position may lead to.
func passesKey(p *lamb.Position) key {
	formation := formationOf(p)
	return key{size: p.Size(), wolves: len(formation), phase: phaseOf(p), squares: formation[len(formation)-1] + 1}
}

// fitsSpans reports whether a spanTable can hold the positions and the distances of a key.
func (k key) fitsSpans() bool {
	highest := (2*k.squares - 1) / k.size.Width
	return k.wolves*highest < maxSpan && k.formations()*float64(countSquares(k.size)) <= maxSpanKey
}

// passesJobs counts the jobs of two passes, to give each a key of its own.
var passesJobs int32

// inTwoPasses returns what two passes find within some bytes. They are a job of the cache, so they
// wait for their turn and their memory like any other, and Close stops them.
func (c *caller) inTwoPasses(p *lamb.Position, maxBytes int64) Analysis {
	work := &passes{key: passesKey(p), position: *p}
	r := recipe{key: work.key, maxBytes: maxBytes}
	r.key.squares = -1 - int(atomic.AddInt32(&passesJobs, 1)&(1<<30-1))
	r.build = func(ctx context.Context, bytes int64, progress *progressCounter) knowledge {
		work.run(ctx, bytes, progress)
		return knowledge{}
	}
	defer c.cache.forget(r.key)
	c.use(r, func(knowledge) {})
	return work.known()
}

// forget drops the job and the result of a key that nobody will ask for again.
func (c *cache) forget(k key) {
	store.Lock()
	defer store.Unlock()
	if j := c.findJob(k); j != nil {
		c.drop(j)
		c.schedule()
	}
	if r := c.results[k]; r != nil {
		delete(c.results, k)
		r.leave()
	}
}

// run makes both passes, and publishes each finding as it comes.
func (w *passes) run(ctx context.Context, bytes int64, progress *progressCounter) {
	p := &w.position
	moves := p.Moves()
	// The second pass has no known length, so each of its values counts for an equal share of a third.
	formations := int(w.key.formations())
	share := formations / 2 / (len(moves) + 1)
	progress.begin(formations + share*(len(moves)+1))
	first := findWinners(ctx, w.key, progress)
	if first == nil {
		return
	}
	defer first.dismantle()
	a := Analysis{Value: Value{Known: true, Winner: first.winnerOf(p)}}
	for _, move := range moves {
		p.Apply(move)
		a.Moves = append(a.Moves, MoveValue{move, Value{Known: true, Winner: first.winnerOf(p)}})
		p.Revert(move)
	}
	w.publish(a)

	second := newDistances(ctx, first, bytes-first.entries.bytes())
	defer second.spans.clear()
	a.Value = second.value(p)
	if !a.Exact {
		return
	}
	w.publish(a)
	// The moves that keep the winner come first, as they share most of their positions with the search just made.
	for _, keepsWinner := range [2]bool{true, false} {
		for i, move := range a.Moves {
			if (move.Winner == a.Winner) != keepsWinner || ctx.Err() != nil {
				continue
			}
			progress.add(share)
			a.Moves[i].Value = second.valueAfter(p, move.Move)
			w.publish(a)
		}
	}
}

// valueAfter returns the value of a move. Its plies count the move itself.
func (d *distances) valueAfter(p *lamb.Position, move lamb.Move) Value {
	p.Apply(move)
	defer p.Revert(move)
	crowded := d.spans.pages > 1
	value := d.value(p)
	if !value.Exact && crowded && d.ctx.Err() == nil {
		d.spans.clear() // The spans of other moves may be all that is in the way.
		value = d.value(p)
	}
	if !value.Exact {
		d.spans.clear()
		return value
	}
	value.Plies++
	return value
}

func (w *passes) publish(a Analysis) {
	a.Moves = append([]MoveValue(nil), a.Moves...)
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.analysis = a
}

func (w *passes) known() Analysis {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	return w.analysis
}
