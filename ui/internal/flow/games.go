package flow

import (
	"bergerie/ai/remote"
	"bergerie/board"
	"bergerie/board/games"
	"bergerie/save/record"
)

// Setup returns the setup and the players that a new game should offer. They are the real game's, in any mode.
func (c *Controller) Setup() (board.Game, [2]record.Seat) {
	return c.game().record.Game, c.game().nextSeats
}

// RealGameID returns the id of the real game, in any mode.
func (c *Controller) RealGameID() string { return c.game().record.ID }

// Remember stores the Setup and the Terms for the next start. A bot's seat is stored as a human's, since its command is not.
func (c *Controller) Remember() {
	game, seats := c.Setup()
	for side := range seats {
		if c.isBot(seats[side]) {
			seats[side].Machine = ""
		}
	}
	setup := c.terms.ApplyTo(record.Record{Game: game, Seats: seats})
	c.host.Runner.Write(func() error { return c.host.Store.RememberSetup(setup) }, c.host.Warn)
}

// Recall reads what Remember stored for a game. Its Game is nil if there is nothing.
func (c *Controller) Recall(name string) record.Record {
	last, err := c.host.Store.LastSetup(name)
	c.host.Warn(err)
	c.seatPlayer(last.Seats) // It notes the friend.
	return last
}

// Start begins a real game. deal makes it from the game's seed.
func (c *Controller) Start(deal func(seed uint64) board.Game, seats [2]record.Seat) {
	seed := c.host.NextSeed()
	c.replaceGame(Playing, c.newRecord(deal(seed), seats, seed), "")
}

// StartPlacing is Start for a game in which a human, on either side, first chooses where the first side stands.
func (c *Controller) StartPlacing(game board.Game, seats [2]record.Seat) {
	mode := Playing
	if seats[0].IsHuman() || seats[1].IsHuman() {
		mode = Placing
	}
	c.replaceGame(mode, c.newRecord(game, seats, c.host.NextSeed()), "")
}

func (c *Controller) newRecord(game board.Game, seats [2]record.Seat, seed uint64) record.Record {
	return c.completed(c.terms.ApplyTo(record.Record{Game: game, Seats: c.seatPlayer(seats), Seed: seed}))
}

// Open goes on with a record that was read from a file. One that is over stays so, and earns no score.
func (c *Controller) Open(rec record.Record, path string) {
	rec = rec.Identified()
	if rec.Seed == 0 && !rec.Outcome.Over {
		rec.Seed = c.host.NextSeed()
	}
	m := newMatch(Playing, c.completed(rec))
	// A clock waits until its player is ready.
	m.paused = rec.IsClockStarted()
	c.terms = TermsOf(rec)
	c.replaceMatch(m, path)
	c.changed()
}

// completed gives a record an id if it has none, and a name to each seat that has none.
func (c *Controller) completed(rec record.Record) record.Record {
	if rec.ID == "" {
		rec.ID = record.NewID()
	}
	usual := c.seatPlayer(c.seatsAfter(rec))
	for side := range rec.Seats {
		seat := &rec.Seats[side]
		if seat.Name == "" {
			seat.Name = usual[side].Name
		}
		// A name that the program gave follows the language in use.
		if given := record.DefaultNumber(seat.Name); given > 0 {
			seat.Name = c.host.DefaultName(given)
		}
	}
	return rec
}

func (c *Controller) replaceGame(mode *Mode, rec record.Record, origin string) {
	c.replaceMatch(newMatch(mode, rec), origin)
	c.changed()
}

// replaceMatch sets the real game aside, and drops all that stood in front of it.
func (c *Controller) replaceMatch(m *match, origin string) {
	c.host.Warn(c.Disconnect())
	m.analysing = len(c.matches) > 0 && c.game().analysing
	c.switchAutosave(m, origin)
	c.matches = []*match{m}
}

// Rematch starts another game with the same players, the second of a match, or the same exercise again.
func (c *Controller) Rematch() {
	switch m := c.front(); {
	case !c.allows(Rematch):
	case m.mode.IsExercise():
		c.StartExercise(m.mode, m.record.Game, m.record.Seats, m.script)
	case m.remote != nil:
		c.session.Ask(m.played(), remote.Rematch)
	case m.played().IsSecondGameDue():
		second := m.played().SecondGame()
		second.Seed = c.host.NextSeed()
		c.replaceGame(Playing, second, "")
	default:
		c.Start(games.Of(m.record.Game).Dealer(m.record.Game), c.game().nextSeats)
	}
}

// StartExercise puts an exercise in front of the real game. The machine plays its side's moves of the script first.
func (c *Controller) StartExercise(mode *Mode, game board.Game, seats [2]record.Seat, script []string) {
	c.showExercise(mode, c.completed(record.Record{Game: game, Seats: seats, Seed: c.host.NextSeed()}), script)
}

func (c *Controller) showExercise(mode *Mode, rec record.Record, script []string) {
	m := newMatch(mode, rec)
	m.script = script
	c.game().paused = true
	c.matches = append(c.matches[:1], m)
	c.changed()
}

// StartReplay puts a replay in front, paused after some number of moves.
func (c *Controller) StartReplay(rec record.Record, ply int) {
	m := newMatch(Replay, rec)
	m.seek(ply)
	m.paused = true
	m.analysing = c.front().analysing
	if c.Mode() == Replay {
		c.matches = c.matches[:len(c.matches)-1]
	}
	c.front().paused = true
	c.matches = append(c.matches, m)
	c.changed()
}

// Leave goes back from a replay or an exercise to what stood behind it.
func (c *Controller) Leave() {
	if c.allows(Leave) {
		c.matches = c.matches[:len(c.matches)-1]
		c.changed()
	}
}

// source returns the match that the one in front shows: itself or, for a replay
// of a match that waits behind, that one.
func (c *Controller) source() *match {
	for _, m := range c.matches {
		if m.record.ID == c.front().record.ID {
			return m
		}
	}
	return c.front()
}

// IsAssistedIn reports whether help was taken with what is in front, or with a replay of it, and that is of some mode.
func (c *Controller) IsAssistedIn(mode *Mode) bool {
	m := c.source()
	return m.mode == mode && m.record.Assisted
}

const errEndsHere board.Message = "The game ends here: step back to play on."

// TakeOver plays on from the position that a replay shows, as a new game. If no
// human was playing, one takes the side to move. An exercise stays one.
func (c *Controller) TakeOver() error {
	if !c.allows(TakeOver) {
		return c.Refusal(TakeOver)
	}
	if c.State().Outcome().Over {
		return errEndsHere
	}
	from := c.Record()
	if !from.Seats[0].IsHuman() && !from.Seats[1].IsHuman() {
		from.Seats[c.State().Turn()].Machine = ""
	}
	// A position that was handed over is no win of one's own.
	rec := c.completed(record.Record{
		Game: from.Game, Seats: c.seatPlayer(c.seatsAfter(from)), Seed: c.host.NextSeed(), Moves: from.Moves, Comments: from.Comments,
		Assisted: len(from.Moves) > 0,
	})
	if source := c.source(); source.mode.IsExercise() {
		// The replay may end on a move that was held, and not accepted.
		if source.isHeld() && len(rec.Moves) == source.ply {
			c.Leave()
			return nil
		}
		c.showExercise(source.mode, rec, source.script)
	} else {
		c.replaceGame(Playing, rec, "")
	}
	return nil
}
