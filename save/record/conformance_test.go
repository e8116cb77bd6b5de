package record

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"testing"

	"bergerie/board"
	"bergerie/board/games"
	"bergerie/board/ints"
	"bergerie/board/lamb"
	"bergerie/board/war"
)

// dealers makes a varied game of each kind from some dice.
var dealers = map[string]func(testing.TB, *board.Dice) board.Game{
	lamb.Name: func(t testing.TB, dice *board.Dice) board.Game {
		setup := lamb.DefaultSetup(board.Size{Width: 4 + dice.Roll(26), Height: 4 + dice.Roll(4)})
		setup.First, setup.Wolves = board.Side(dice.Roll(2)), 1+dice.Roll(4)
		game, err := lamb.NewGame(setup)
		must(t, err)
		return game
	},
	war.Name: func(_ testing.TB, dice *board.Dice) board.Game {
		return war.GameFrom(war.Deal(war.Rules{Losses: war.Losses(dice.Roll(2)), Tie: war.Tie(dice.Roll(3))}, dice.Uint64()))
	},
}

// TestEveryGameConforms checks what the screen, the files and the referee all count on.
func TestEveryGameConforms(t *testing.T) {
	rounds := 30
	if testing.Short() {
		rounds = 2
	}
	for _, name := range games.Names() {
		for seed := 0; seed < rounds; seed++ {
			dice := board.NewDice(uint64(seed), 0)
			game := dealers[name](t, &dice)
			t.Run(fmt.Sprint(name, seed), func(t *testing.T) { conform(t, game, &dice) })
		}
	}
}

func conform(t *testing.T, game board.Game, dice *board.Dice) {
	state, record, positions := game.Start(), Record{Game: game}, []string(nil)
	for !state.Outcome().Over {
		before, side, moves := state.String(), state.Turn(), state.Moves()
		twin, err := game.ParsePosition(before)
		must(t, err)
		if _, err := state.Play("nonsense"); err == nil || state.String() != before || !reflect.DeepEqual(twin.Moves(), moves) {
			t.Fatalf("at %s, nonsense changed the state, or its notation lost something", before)
		}
		clone, move := state.Clone(), moves[dice.Roll(len(moves))]
		played, err := state.Play(move)
		_, twinErr := twin.Play(move)
		if err != nil || twinErr != nil || played != move || state.Turn() == side || clone.String() != before ||
			twin.String() != state.String() {
			t.Fatalf("at %s, %s gives %s: %v", before, move, state, err)
		}
		record.Moves, positions = append(record.Moves, move), append(positions, before)
	}
	if _, err := state.Play(record.Moves[0]); len(state.Moves()) > 0 || !errors.Is(err, board.ErrGameOver) || state.Outcome().Why == "" {
		t.Errorf("after the end: %v", err)
	}
	record.Outcome = state.Outcome()
	if read := mustParse(t, record.Text()); !reflect.DeepEqual(read, record) {
		t.Errorf("got %+v, want %+v", read, record)
	}
	for winner := board.Side(0); winner < 2; winner++ {
		resigned := Record{Game: game, Moves: record.Moves[:len(record.Moves)-1], Outcome: resignationTo(winner)}
		if read := mustParse(t, resigned.Text()); !reflect.DeepEqual(read, resigned) {
			t.Errorf("got %+v, want %+v", read, resigned)
		}
	}
	for ply := len(positions) - 1; ply >= -1; ply-- {
		state.Undo()
		if state.String() != positions[ints.Max(0, ply)] {
			t.Fatalf("undoing move %d gives %s", ply, state)
		}
	}
}

func TestFormat1OfTheWarGameOpensWhole(t *testing.T) {
	record := mustParse(t, sample(t, "war"))
	if record.Text() != sample(t, "war") || record.Result() != "player1" || record.Outcome.Why != board.Forfeit ||
		record.Game.(*war.Game).Rules() != (war.Rules{Losses: war.NoLosses, Tie: war.BothFall}) {
		t.Errorf("got %+v", record)
	}
	typed := mustParse(t, "Friday\r\n[position “1 1 3 1 7 4 4 2 3 4 5 9 5 4 9”]\r\n1:4,5, 9:4,8")
	if !reflect.DeepEqual(typed.Moves, record.Moves) {
		t.Errorf("got %v", typed.Moves)
	}
}

func resignationTo(winner board.Side) board.Outcome {
	return board.Outcome{Over: true, Winner: winner, Why: board.Resignation}
}

func resignedSample(t testing.TB) string {
	data, err := os.ReadFile("../testdata/format1/resigned.txt")
	must(t, err)
	return string(data)
}

func TestFormat1WithAResignationOpensWhole(t *testing.T) {
	record := mustParse(t, resignedSample(t))
	if record.Text() != resignedSample(t) || record.Outcome != resignationTo(lamb.Wolves) || len(record.Warnings)+len(record.Extra) > 0 {
		t.Errorf("got %+v, written as %s", record, record.Text())
	}
}
