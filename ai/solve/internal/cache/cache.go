// Package cache keeps the tables, proofs and escapes of the whole process within one budget of memory, and builds the missing
// ones. Every solver is a Client of the one cache, so level 5, the coach and the players of a tournament share what they need.
//
// It builds one thing at a time, in order of arrival, since a build may use every core and all the memory (jobs.go). No call
// cancels work that another is waiting for (client.go):
//
//   - What is built already is answered at once, whatever is being built.
//   - Calls that need the same thing share one job, and report its progress while they wait.
//   - When a call's context ends, work that has started goes on, and queued work that nobody else wants is dropped.
//   - Work that nobody waits for gives way to the next call that needs something else built and has time left. Dropped work is
//     never kept.
//   - Closing a client ends its calls, and drops the work and the results that no other client has asked for.
//
// A result is owned by the clients that have asked for it, and is only lent to a call, so the cache knows when its memory is
// free (cache.go). A build that would take its client over the client's own limit first gives up all that the client owns. One
// that would take the process over its budget frees the results of any client, oldest first. Either waits for the calls that
// are still reading them.
package cache

import (
	"sync"

	"bergerie/ai/internal/memory"
	"bergerie/ai/solve/table"
	"bergerie/board/ints"
)

// keptEscapes is the number of escapes that a client holds: one for each of several games at once.
const keptEscapes = 8

// Kind is a kind of result.
type Kind int

// The kinds of result.
const (
	Values Kind = iota + 1
	Winners
	Proof
	Escape
)

// Key identifies a result. The zero Key is for work that leaves none.
type Key struct {
	Kind Kind
	// Scope is that of a table. A proof has the scope of the whole board, and an escape has none.
	Scope table.Scope
	// Search describes the search for an escape in full, so that equal keys give equal results.
	Search string
}

// Result is something that has been built.
type Result interface {
	// Bytes returns about how much memory it takes. A result of no bytes records a failure, and is not shared.
	Bytes() int64
	// Free is called once nobody uses it. It must cut the result off from its pages, because gccgo's collector takes
	// any word on a stack for a pointer, and a stale one would keep them all.
	Free()
}

// Limits says how many bytes the results may take.
type Limits struct {
	// Wanted is for those of one client, on a machine with room to spare.
	Wanted int64
	// Process is for those of all clients together.
	Process int64
}

// Own returns the limit for one client on this machine.
func (l Limits) Own() int64 { return ints.Min64(l.Wanted, l.Process) }

// cache is the state of the one cache. Every method of it needs the mutex held, unless it says that it takes the mutex.
type cache struct {
	// The mutex also guards every entry, job and owner. It is never held during slow work, so it cannot make a caller miss
	// a deadline.
	sync.Mutex
	entries []*entry // oldest first
	// jobs[0] has been started. Each of the others has at least one waiter.
	jobs []*job
	// lastStarted and lastDropped, unless nil, are closed when the goroutines of those jobs have returned.
	lastStarted, lastDropped chan struct{}

	used    int64 // the bytes of all entries, and those granted to the build in progress
	garbage int64 // the bytes given back since the collector last had to make room
	// mustCollect is set when something large has been dropped but not yet collected.
	mustCollect bool
	// freed, unless nil, is closed when memory is given back.
	freed chan struct{}
}

var shared cache

// owner stands for a client from its first call until it is closed.
type owner struct{ closed chan struct{} }

// entry is a result in the cache. It is freed when it has neither owners nor readers.
type entry struct {
	key     Key
	result  Result
	bytes   int64
	owners  map[*owner]bool
	readers int
}

// UsedBytes returns the memory that the results and the build in progress count for.
func UsedBytes() int64 {
	shared.Lock()
	defer shared.Unlock()
	return shared.used
}

// find returns the entry that an owner may have in place of building a recipe, or nil. An entry with no owner is on its
// way out, and gains no readers, so that a build never waits long for its memory.
func (c *cache) find(o *owner, r *Recipe) *entry {
	for _, e := range c.entries {
		if e.key == r.Key && (e.owners[o] || len(e.owners) > 0 && 0 < e.bytes && e.bytes <= r.MaxBytes) {
			return e
		}
	}
	return nil
}

// own adds an owner to an entry. Every position may have its own escape, so the owner's oldest ones make way.
func (c *cache) own(o *owner, added *entry) {
	added.owners[o] = true
	if added.key.Kind != Escape {
		return
	}
	var others []*entry
	for _, e := range c.entries {
		if e != added && e.key.Kind == Escape && e.owners[o] {
			others = append(others, e)
		}
	}
	if len(others) >= keptEscapes {
		delete(others[0].owners, o)
		c.freeUnused()
	}
}

// ownedBytes returns the memory that an owner's entries take, and that of the entries which only readers still use.
func (c *cache) ownedBytes(o *owner) (owned, leaving int64) {
	for _, e := range c.entries {
		if e.owners[o] {
			owned += e.bytes
		} else if len(e.owners) == 0 {
			leaving += e.bytes
		}
	}
	return owned, leaving
}

// disown takes an owner off some of its entries.
func (c *cache) disown(o *owner, wanted func(*entry) bool) {
	for _, e := range c.entries {
		if e.owners[o] && wanted(e) {
			delete(e.owners, o)
			c.mustCollect = c.mustCollect || e.bytes > 0 && len(e.owners) == 0
		}
	}
	c.freeUnused()
}

// evictOldest takes every owner off the oldest entries, until those that stay take at most some bytes.
func (c *cache) evictOldest(maxBytes int64) {
	_, leaving := c.ownedBytes(nil)
	staying := c.used - leaving
	for _, e := range c.entries {
		if staying > maxBytes && e.bytes > 0 && len(e.owners) > 0 {
			e.owners = nil
			staying -= e.bytes
			c.mustCollect = true
		}
	}
	c.freeUnused()
}

// freeUnused frees the entries that have neither owners nor readers.
func (c *cache) freeUnused() {
	var kept []*entry
	for _, e := range c.entries {
		if len(e.owners) > 0 || e.readers > 0 {
			kept = append(kept, e)
			continue
		}
		e.result.Free()
		c.giveBack(e.bytes)
	}
	c.entries = kept
}

// giveBack returns some bytes to the budget, and wakes a build that waits for them.
func (c *cache) giveBack(bytes int64) {
	c.used -= bytes
	c.garbage += bytes
	memory.Expect(c.used)
	if c.freed != nil {
		close(c.freed)
		c.freed = nil
	}
}

// release says that a caller has finished reading an entry. It takes the mutex.
func (c *cache) release(e *entry) {
	c.Lock()
	defer c.Unlock()
	e.readers--
	if e.readers == 0 && len(e.owners) == 0 {
		c.freeUnused()
	}
}

// LargestTable returns the scope of the largest table that is built, or else asked for, among the allowed ones that hold
// all the positions of a key. If there is none, it returns the key's own scope. allowed must not use the cache.
func LargestTable(wanted Key, allowed func(table.Scope) bool) (largest table.Scope, built bool) {
	shared.Lock()
	defer shared.Unlock()
	largest = wanted.Scope
	serves := func(k Key) bool {
		sameGame := k.Kind == wanted.Kind && k.Scope.WholeBoard() == largest.WholeBoard()
		return sameGame && k.Scope.Squares >= largest.Squares && allowed(k.Scope)
	}
	for _, e := range shared.entries {
		if len(e.owners) > 0 && serves(e.key) {
			largest, built = e.key.Scope, true
		}
	}
	for _, j := range shared.jobs {
		if !built && serves(j.Key) {
			largest = j.Key.Scope
		}
	}
	return largest, built
}
