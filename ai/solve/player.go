package solve

import (
	"context"
	"time"

	"bergerie/ai"
	"bergerie/ai/hunt"
	"bergerie/ai/solve/proof"
	"bergerie/board"
	"bergerie/board/lamb"
)

const (
	// defaultSearchTime is how long a search lasts when the request sets no limit.
	defaultSearchTime = 2 * time.Second
	// nodesPerMillisecond is more than a search visits, so that it is the clock that stops it.
	nodesPerMillisecond = 4000
)

// Player is level 5. It implements ai.Player, and any goroutine may use it. It keeps
// its tables and goes on proving between requests, until it is closed.
//
// With a table of values it plays the quickest win or, in a lost position, the best trap (traps.go). With a proof its wolves
// keep their line tight, and with an escape its lamb follows that (player_escape.go). Otherwise it searches, by package hunt.
type Player struct {
	solver     *Solver
	seed       uint64
	lastEscape lastEscape
}

// NewPlayer returns a player whose choice among equally good moves follows a seed.
func NewPlayer(seed uint64) *Player { return &Player{solver: &Solver{QuickOnly: true}, seed: seed} }

// WithSeed returns a player that shares this one's tables and proofs.
func (p *Player) WithSeed(seed uint64) ai.Player { return &Player{solver: p.solver, seed: seed} }

// Solver returns the solver that holds the player's tables and proofs.
func (p *Player) Solver() *Solver { return p.solver }

// Close stops all work and frees the tables, for every player that shares them.
func (p *Player) Close() error { return p.solver.Close() }

// Prepare implements ai.Preparer.
func (p *Player) Prepare(ctx context.Context, start board.State) {
	position, err := hunt.PositionOf(start)
	if err != nil {
		return // Choose will say what is wrong.
	}
	if !p.solver.prepare(p.solver.begin(ctx, nil), &position) {
		p.prepareEscape(ctx, &position)
	}
}

// Choose implements ai.Player. With no limit, it waits for its table or its proof however long that takes.
func (p *Player) Choose(ctx context.Context, request ai.Request) (ai.Choice, error) {
	position, err := hunt.PositionOf(request.State)
	if err != nil {
		return ai.Choice{}, err
	}
	ctx, cancel := request.Timed(ctx, ai.NoLimit)
	defer cancel()
	solverRequest := request
	solverRequest.Limit = request.Limit * 2 / 3 // The rest of the time is kept for a search.
	solverCtx, cancelSolver := solverRequest.Timed(ctx, ai.NoLimit)
	defer cancelSolver()

	var choice ai.Choice
	var found bool
	var isLost bool
	var open []lamb.Move
	order := proofBeforeAnyTable
	if position.Turn() == lamb.Lamb {
		order = proofBeforeWinners
	}
	short := p.solver.useBestMethods(p.solver.begin(solverCtx, request.Progress), &position, order, func(e evaluator) {
		analysis := e.analyse(&position)
		choice, found = p.chooseFrom(e, analysis, &position)
		isLost = analysis.WonBy(position.Turn().Other())
		open = openMoves(analysis, position.Turn())
	})
	if !found && !isLost {
		choice, found = p.chooseEscape(solverCtx, &position, request.Progress)
	}
	if !found {
		choice, err = p.search(ctx, request, &position, open)
	}
	choice.ShortOfMemory = short
	return choice, err
}

// chooseFrom picks a move without a search. It returns false if too little is known for that.
func (p *Player) chooseFrom(e evaluator, analysis Analysis, position *lamb.Position) (ai.Choice, bool) {
	side := position.Turn()
	var merit func(MoveValue) int
	basis := ai.Proof
	switch {
	case e.values != nil && analysis.WonBy(side):
		merit = func(m MoveValue) int { return m.Merit(side) }
	case e.values != nil:
		merit = newTrapSearch(e, position).merit
	case analysis.WonBy(side):
		merit = func(m MoveValue) int { return m.Merit(side)<<8 + positionalScore(position, m.Move) }
	case side == lamb.Wolves && proof.IsLambFar(position) && proof.IsLine(position):
		if e.proof != nil {
			if move, found := e.proof.RegroupingMove(position); found {
				return ai.Choice{Move: move.String(), Basis: ai.Proof}, true
			}
		}
		merit = func(m MoveValue) int { return positionalScore(position, m.Move) }
		basis = ai.Search
	default:
		return ai.Choice{}, false
	}
	dice := board.DiceFor(p.seed, position.String())
	return ai.Choice{Move: pick(analysis.Moves, merit, &dice).String(), Basis: basis}, true
}

// pick returns the move of greatest merit. The dice settle ties.
func pick(moves []MoveValue, merit func(MoveValue) int, dice *board.Dice) (best lamb.Move) {
	bestMerit, ties := 0, 0
	for i, move := range moves {
		m := merit(move)
		if i == 0 || m > bestMerit {
			bestMerit, ties = m, 0
		}
		if m == bestMerit {
			ties++
			if dice.Roll(ties) == 0 {
				best = move.Move
			}
		}
	}
	return best
}

// openMoves lists the moves that are not known to lose, if some others are. Otherwise it returns nil.
func openMoves(analysis Analysis, side board.Side) (open []lamb.Move) {
	for _, move := range analysis.Moves {
		if !move.WonBy(side.Other()) {
			open = append(open, move.Move)
		}
	}
	if len(open) == len(analysis.Moves) {
		return nil
	}
	return open
}

// search chooses a move by heuristics, when the solver has no answer. It may be cut short
// before it sees what the solver knows, so it is given only the open moves.
func (p *Player) search(ctx context.Context, request ai.Request, position *lamb.Position, open []lamb.Move) (ai.Choice, error) {
	if request.Limit == 0 && ctx.Err() != nil {
		// The player was told to move now, but no clock is running, so a short search is affordable.
		return hunt.NewPlayer(hunt.Levels, p.seed).ChooseAmong(context.Background(), request, open)
	}
	if proof.IsLambFar(position) {
		// No search sees that far, so a long one would only keep the opponent waiting.
		return hunt.NewPlayer(hunt.Levels, p.seed).ChooseAmong(ctx, request, open)
	}
	ctx, cancel := request.Timed(ctx, defaultSearchTime)
	defer cancel()
	allowed := request.Limit
	if allowed == 0 || allowed == ai.NoLimit {
		allowed = defaultSearchTime
	}
	effort := hunt.Effort{Nodes: nodesPerMillisecond * int(allowed.Milliseconds()+1), Depth: hunt.MaxDepth}
	return ai.Choice{Move: hunt.BestAmong(ctx, position, effort, p.seed, open).String(), Basis: ai.Search}, nil
}

// positionalScore ranks moves that the solver cannot tell apart. It prefers a lamb that climbs, and wolves that keep
// their line tight.
func positionalScore(p *lamb.Position, move lamb.Move) int {
	if p.Turn() == lamb.Lamb {
		return move.To.Y - move.From.Y
	}
	return proof.Tightness(p, move)
}
