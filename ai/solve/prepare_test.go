package solve

import (
	"context"
	"testing"

	"bergerie/ai"
	"bergerie/ai/hunt"
	"bergerie/board"
	"bergerie/board/lamb"
)

// outOfTime is a player whose time is up before it is asked. Its moves must all be proved.
type outOfTime struct {
	t      *testing.T
	player ai.Player
}

func (o outOfTime) Choose(_ context.Context, request ai.Request) (ai.Choice, error) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	position := request.State.String()
	choice, err := o.player.Choose(ctx, request)
	if choice.Basis != ai.Proof {
		o.t.Fatalf("%s is not proved in %s", choice.Move, position)
	}
	return choice, err
}

func TestOncePreparedLevel5NeedsNoTimeToWin(t *testing.T) {
	for _, test := range []struct {
		width, height, wolves int
		first, winner         board.Side
	}{
		{8, 8, 0, lamb.Lamb, lamb.Wolves},
		{10, 10, 0, lamb.Wolves, lamb.Wolves},
		{12, 12, 0, lamb.Lamb, lamb.Wolves}, // A table comes within reach in the middle of the game.
		{20, 20, 0, lamb.Lamb, lamb.Wolves},
		{11, 12, 0, lamb.Lamb, lamb.Lamb},   // by a table of winners
		{24, 12, 5, lamb.Wolves, lamb.Lamb}, // by an escape
	} {
		if testing.Short() && test.width > 8 {
			break
		}
		level5, first := newLevel5(t), start(t, test.width, test.height, test.wolves, test.first)
		for seed := uint64(0); seed < 3; seed++ {
			state, player := lamb.NewState(first), level5.WithSeed(seed)
			ai.Prepare(context.Background(), player, state, ai.NoLimit)
			var players [2]ai.Player
			players[test.winner] = outOfTime{t, player}
			players[test.winner.Other()] = hunt.NewPlayer(4, seed)
			if _, err := ai.PlayOut(context.Background(), state, players, ai.NoLimit); err != nil || !state.Outcome().WonBy(test.winner) {
				t.Errorf("%v, seed %d: %v, %v", &first, seed, state.Outcome(), err)
			}
		}
		_ = level5.Close()
	}
}

func TestLevel5AsksTheProofBeforeEvenASmallTable(t *testing.T) {
	p := start(t, 8, 8, 0, lamb.Wolves)
	var reads []knowledge
	newLevel5(t).solver.consult(context.Background(), &p, proofBeforeAnyTable, nil, func(known knowledge) { reads = append(reads, known) })
	if len(reads) != 2 || reads[0].proof == nil || reads[1].table == nil {
		t.Errorf("got %+v", reads)
	}
}

// scatter plays random moves of the wolves, while the lamb stays in the bottom rows.
func scatter(p lamb.Position, moves int, dice *board.Dice) lamb.Position {
	for ply := 0; ply < 2*moves; ply++ {
		legal := p.Moves()
		move := legal[dice.Roll(len(legal))]
		if p.Turn() == lamb.Wolves || move.To.Y < 3 {
			p.Apply(move)
		} else {
			ply--
		}
	}
	return p
}

func TestATableOfWinnersAnswersWhereNoTableOfValuesFits(t *testing.T) {
	whole, small := newSolver(t), newSolver(t)
	small.Memory = reservedBytes + 4<<20
	first, dice := start(t, 8, 12, 0, lamb.Wolves), board.NewDice(1, 0)
	withoutDistance := 0
	for game := 0; game < 200; game++ {
		p := scatter(first, 3+game%5, &dice)
		got, want := analyse(small, p), analyse(whole, p)
		if !got.WonBy(want.Winner) {
			t.Fatalf("%v: got %+v, want %+v", &p, got.Value, want.Value)
		}
		if !got.Exact && got.Winner == lamb.Lamb {
			withoutDistance++
		}
	}
	if withoutDistance == 0 {
		t.Error("no win of the lamb's came from a table of winners")
	}
}

// rearmostLine has the highest wolf step down its own pair of files, again and again.
func rearmostLine(p lamb.Position) (line []lamb.Move) {
	pass := lamb.Move{From: p.Lamb(), To: p.Lamb()}
	for {
		wolf := p.Wolves()[0]
		move := lamb.Move{From: wolf, To: board.Cell{X: wolf.X ^ 1, Y: wolf.Y - 1}}
		if p.Check(move) != nil {
			return line
		}
		line = append(line, move)
		p.Apply(move)
		p.Apply(pass)
	}
}

func TestALineThatIsSaidToWinDoes(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the table of 8×16")
	}
	whole, prover := newSolver(t), newSolver(t)
	first, dice := start(t, 8, 16, 0, lamb.Wolves), board.NewDice(2, 0)
	analyse(whole, first)
	regrouped, lost := 0, 0
	for game := 0; game < 2000; game++ {
		p := scatter(first, 2+game%12, &dice)
		line := rearmostLine(p)
		if len(line) == 0 {
			continue
		}
		after := p
		after.Apply(line[0])
		wins := analyse(whole, after).WonBy(lamb.Wolves)
		confirmed := prover.WinsByLine(context.Background(), p, line)
		switch {
		case confirmed && !wins:
			t.Fatalf("%v loses in %v", line, &p)
		case confirmed && !prover.WinsByLine(context.Background(), p, line[:1]):
			regrouped++
		case !wins:
			lost++
		}
	}
	if regrouped < 100 || lost < 100 {
		t.Errorf("%d packs formed their line again, and %d lost", regrouped, lost)
	}
}
